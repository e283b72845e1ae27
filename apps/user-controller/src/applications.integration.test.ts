/** What applications and their DBAs do with roles on plain PostgreSQL. */
import { describe, expect, test, vi } from 'vitest';
import { admin, as, converge, grant, login, target, usePostgres, users } from './postgres.fixture.ts';
import { postgres as plane } from './postgres/role-store.ts';
import { secondRoleOf } from './role.ts';

usePostgres();

const rotate = (role, spec) =>
  converge(role, spec, 'secret', { as: secondRoleOf('ns/user', role) }).then(() => secondRoleOf('ns/user', role));
const isQuiet = async (role, spec) => expect((await converge(role, spec)).changes).toEqual([]);
const ownersOf = (schema) =>
  as(
    'owner',
    `SELECT array_agg(DISTINCT refobjid::regrole::text) FROM pg_shdepend, pg_identify_object(classid, objid, 0)
               WHERE deptype = 'o' AND dbid = (SELECT oid FROM pg_database WHERE datname = 'app') AND '${schema}' IN (schema, identity)`,
  );

describe('an Owner', () => {
  test('sees and cancels its own sessions', async () => {
    await converge('owner', grant('Owner'));
    await using sleeper = await login('owner');
    const sleeping = sleeper.query('SELECT pg_sleep(60)').catch(({ code }) => code);
    const cancel = `SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE query = 'SELECT pg_sleep(60)' AND state = 'active'`;
    await vi.waitFor(async () => expect(await as('owner', cancel)).toEqual([true]), 10_000);
    expect(await sleeping).toBe('57014');
  });

  test('makes things that belong to the owner role, and that readers have at once', async () => {
    await converge('reader', grant('ReadOnly'));
    await converge('colleague', grant('Owner'));
    await as(
      'owner',
      `CREATE SCHEMA "Made" AUTHORIZATION owner; SET search_path = "Made";
       CREATE TYPE mood AS ENUM ('ok'); CREATE DOMAIN word AS text; CREATE TYPE pair AS (a int); CREATE TYPE span AS RANGE (subtype = int);
       CREATE TABLE t (id serial, n int GENERATED ALWAYS AS IDENTITY, m int); ALTER TABLE t OWNER TO owner;
       CREATE INDEX ON t (id); CREATE STATISTICS s ON id, m FROM t; INSERT INTO t DEFAULT VALUES;
       CREATE VIEW v AS TABLE t; CREATE MATERIALIZED VIEW mv AS TABLE t; SELECT * INTO copied FROM t;
       CREATE FUNCTION f() RETURNS int SECURITY DEFINER RETURN 1; CREATE PROCEDURE p() LANGUAGE sql AS '';
       CREATE AGGREGATE total(int) (sfunc = int4pl, stype = int); CREATE COLLATION c FROM "C"; CREATE TEMP TABLE scratch ()`,
    );
    expect(await ownersOf('"Made"')).toEqual([['howdah_owner_app']]);
    expect(
      await as('reader', 'SELECT last_value FROM "Made".t, "Made".v, "Made".mv, "Made".copied, "Made".t_id_seq'),
    ).toEqual(['1']);
    await expect(as('reader', 'SELECT "Made".f()')).rejects.toThrow('permission denied');

    expect(await as('owner', 'CREATE EXTENSION citext; SELECT current_user')).toEqual(['owner']);
    await as('colleague', 'DROP EXTENSION citext; DROP SCHEMA "Made" CASCADE');
    await isQuiet('owner', grant('Owner'));
  });

  test('sets default privileges that hold for every Owner', async () => {
    const closing = 'ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC; SELECT current_user';
    expect(await as('owner', closing)).toEqual(['owner']);
    await as('colleague', 'CREATE FUNCTION closed() RETURNS int RETURN 1');
    await expect(as('reader', 'SELECT closed()')).rejects.toThrow('permission denied');
    await as('owner', 'ALTER DEFAULT PRIVILEGES GRANT EXECUTE ON FUNCTIONS TO PUBLIC');
  });

  test('loads a dump without opening a table that was closed to readers', async () => {
    await as(
      'owner',
      `SET check_function_bodies = false; SET row_security = off; CREATE TABLE salaries (); CREATE TABLE no_acl ();
       GRANT REFERENCES ON salaries TO howdah_r_seen_app`,
    );
    await vi.waitFor(() => converge('reader', grant('ReadOnly')).then(() => as('reader', 'TABLE no_acl')), 10_000);
    await expect(as('reader', 'TABLE salaries')).rejects.toThrow('permission denied');
  });

  test('keeps the default privileges that name its own role through a rotation', async () => {
    await admin('CREATE ROLE auditors');
    await converge('rotating', grant('Owner'));
    await as('rotating', 'ALTER DEFAULT PRIVILEGES FOR ROLE rotating GRANT SELECT ON TABLES TO auditors');
    const check = `CREATE TABLE audited (); SELECT has_table_privilege('auditors', 'audited', 'SELECT')`;
    expect(await as(await rotate('rotating', grant('Owner')), check)).toEqual([true]);
  });

  test('has its large objects handed over by the next pass, however many', async () => {
    await as('owner', `SELECT count(lo_from_bytea(90000 + n, 'large')) FROM generate_series(1, 1200) n`);
    await converge('owner', grant('Owner'));
    expect(await as('colleague', `SELECT convert_from(lo_get(91200), 'UTF8')`)).toEqual(['large']);
  });
});

describe('a group', () => {
  const group = { login: false };
  const member = { ...grant('Connect'), inRoles: ['reporting'] };

  test('has no login, and is waited for', async () => {
    expect((await converge('analyst', member)).fault).toMatchObject({ reason: 'UnknownRole' });
    await converge('reporting', grant('Connect'));
    await using open = await login('reporting');
    await converge('reporting', group);
    await expect(open.query('SELECT')).rejects.toThrow();
    await expect(login('reporting')).rejects.toThrow('authentication failed');
    expect((await converge('analyst', member)).fault).toBeUndefined();
  });

  test('keeps its members, privileges and policies, also through a rotation', async () => {
    await as(
      'owner',
      `CREATE TABLE sales AS SELECT generate_series(1, 5) AS n; ALTER TABLE sales ENABLE ROW LEVEL SECURITY;
       GRANT SELECT ON sales TO reporting; CREATE POLICY few ON sales TO reporting USING (n < 3)`,
    );
    await isQuiet('reporting', group);
    expect(await as('analyst', 'SELECT count(*) FROM sales')).toEqual(['2']);
    expect(await as(await rotate('analyst', member), 'SELECT count(*) FROM sales')).toEqual(['2']);
  });

  test('is left when inRoles no longer names it, also by a session that has become it', async () => {
    await converge('analyst', member);
    await using open = await login('analyst');
    await open.query('SET ROLE reporting');
    await converge('analyst', grant('Connect'));
    await expect(open.query('TABLE sales')).rejects.toThrow();
    await expect(as('analyst', 'TABLE sales')).rejects.toThrow('permission denied');
  });

  test("cannot be a member of its own member, nor of a role that is no User's here", async () => {
    await converge('analyst', member);
    expect((await converge('reporting', { ...group, inRoles: ['analyst'] })).fault.reason).toBe('CircularMembership');
    await admin('CREATE ROLE dba SUPERUSER');
    await converge('theirs', {}, 'secret', { namespace: 'elsewhere' });
    for (const name of ['dba', 'theirs']) {
      expect((await converge('reporting', { ...group, inRoles: [name] })).fault.reason).toBe('UnknownRole');
      expect(await as('owner', `SELECT pg_has_role('reporting', '${name}', 'MEMBER')`)).toEqual([false]);
    }
  });
});

test('a view of a group that is deleted gains no rights', async () => {
  await converge('api', { login: false });
  await admin(
    'CREATE VIEW public.few AS TABLE public.sales; GRANT SELECT ON public.sales TO api; ALTER VIEW public.few OWNER TO api; GRANT SELECT ON public.few TO analyst',
  );
  expect(await as('analyst', 'SELECT count(*) FROM few')).toEqual(['0']);
  await using store = await plane.lockRole(target, 'api');
  expect(await store.retire('api')).toBe(true);
  expect(await as('analyst', 'SELECT count(*) FROM few')).toEqual(['2']);
});

describe('Connect', () => {
  const both = { grants: [...grant('Connect').grants, { database: 'other', access: 'ReadOnly' }] };

  test('gives what PUBLIC would have, and no table', async () => {
    await converge('worker', both);
    await as('owner', 'CREATE FUNCTION enqueue() RETURNS int SECURITY DEFINER RETURN 1');
    expect(await as('worker', 'CREATE TEMP TABLE t (); SELECT enqueue()')).toEqual([1]);
    await expect(as('worker', 'TABLE sales')).rejects.toThrow('permission denied');
  });

  test('leaves alone what SQL gives it there, also as it loses another grant or is rotated', async () => {
    await as(
      'owner',
      `CREATE TABLE people AS SELECT 1 AS id, 2 AS pay; GRANT SELECT (id) ON people TO worker; GRANT CREATE ON DATABASE app TO worker;
       ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO worker`,
    );
    await admin('GRANT reporting TO worker; GRANT CREATE ON SCHEMA public TO worker', 'other');
    await as('worker', 'CREATE SCHEMA jobs; CREATE TABLE jobs.queue ()');
    expect((await converge('worker', both)).changes).toEqual([{ type: 'revokeDirect', databases: ['other'] }]);

    const second = await rotate('worker', grant('Connect'));
    await as('owner', 'CREATE TABLE later ()');
    await as(second, 'SELECT id FROM people, later, sales, jobs.queue; CREATE TABLE jobs.more ()');
    await expect(as(second, 'SELECT pay FROM people')).rejects.toThrow('permission denied');
    await expect(login(second, { database: 'other' })).rejects.toThrow('permission denied');
    expect(await ownersOf('jobs')).toEqual([['worker']]);
  });
});

describe('attributes', () => {
  const developer = { ...grant('Owner'), createDatabase: true, createRole: true };

  test("let an Owner make a test database and roles, and no lock of Howdah's", async () => {
    await converge('developer', developer);
    await as('developer', 'CREATE DATABASE shadow');
    await as('developer', 'CREATE DATABASE test_app', { database: 'postgres' });
    await as('developer', 'CREATE TABLE kept AS SELECT 7 AS n', { database: 'test_app' });
    await as('developer', 'GRANT CREATE ON DATABASE shadow TO reporting');
    await isQuiet('reporting', { login: false });
    await as(await rotate('developer', developer), 'CREATE DATABASE rotated');
    await converge('developer', developer);
    for (const name of ['shadow', 'rotated']) await as('developer', `DROP DATABASE ${name}`);
    await as('developer', 'CREATE ROLE tenant; GRANT tenant TO developer');
    await isQuiet('developer', developer);
    await expect(as('developer', 'SELECT pg_advisory_lock(1)', { database: 'postgres' })).rejects.toThrow(
      'permission denied',
    );
    await expect(login('owner', { database: 'postgres' })).rejects.toThrow('permission denied');
  });

  test("a database that a deleted User made stays, is given to nobody, and is its successor's", async () => {
    await as('developer', `SELECT lo_from_bytea(0, 'large')`);
    {
      await using store = await plane.lockRole(target, 'developer');
      expect(await store.retire('developer')).toBe(false);
    }
    await expect(login('developer')).rejects.toThrow('authentication failed');
    await expect(as('owner', 'DROP DATABASE test_app')).rejects.toThrow('must be owner');
    await converge('developer', developer);
    expect(await as('developer', 'TABLE kept', { database: 'test_app' })).toEqual([7]);
  });

  test.each([
    ['bypassRLS', 'SELECT count(*) = 5 FROM sales'],
    ['superuser', `SELECT current_setting('is_superuser')::bool`],
  ])('%s is given, and taken from open sessions too', async (field, check) => {
    await converge(field, { ...grant('ReadOnly'), [field]: true });
    await using open = await login(field);
    expect(await as(field, check)).toEqual([true]);
    await converge(field, grant('ReadOnly'));
    await expect(open.query('SELECT')).rejects.toThrow();
    expect(await as(field, check)).toEqual([false]);
  });
});

describe('in a copy', () => {
  const copied = async (role, spec = grant('Connect')) => {
    await converge(role, spec, 'old', { namespace: 'production' });
    await admin(`GRANT SELECT ON public.people TO ${role}; ALTER ROLE ${role} NOLOGIN`);
  };

  test('the same User in another namespace gets its role, with a new password and all that it had', async () => {
    await copied('same');
    expect((await converge('same', grant('Connect'))).reason).toBeUndefined();
    expect(await as('same', 'SELECT pay FROM people')).toEqual([2]);
    await expect(login('same', { password: 'old' })).rejects.toThrow('authentication failed');
  });

  test('one of another name must ask', async () => {
    await copied('renamed');
    expect((await converge('renamed', {}, 'secret', { name: 'new' })).message).toContain('set spec.adoptExisting');
    expect((await converge('renamed', { adoptExisting: true }, 'secret', { name: 'new' })).reason).toBeUndefined();
  });

  test('a role is not taken from a User that may still hold it', async () => {
    await copied('guest');
    const allowedNamespaces = [{ name: 'production' }];
    expect((await converge('guest', { adoptExisting: true }, 'secret', { allowedNamespaces })).reason).toBe(
      'RoleConflict',
    );
    users.set('user', {
      metadata: { name: 'user', namespace: 'ns' },
      spec: { databaseRef: { name: 'db' }, roleName: 'same' },
    });
    expect((await converge('same', { adoptExisting: true }, 'secret', { name: 'new' })).reason).toBe('RoleConflict');
  });
});
