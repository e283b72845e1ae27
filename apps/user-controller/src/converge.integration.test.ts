/** Roles and grants against a real PostgreSQL, with every statement run as the User itself. */
import { identifier, literal, systemRole } from '@howdah/postgres';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { addDatabase, admin, as, converge, grant, login, target, usePostgres } from './postgres.fixture.ts';
import { postgres as plane } from './postgres/role-store.ts';

usePostgres();

const objectsIn = (schema, age) => `
  CREATE TABLE ${schema}.${age} (id serial, note text); INSERT INTO ${schema}.${age} DEFAULT VALUES;
  CREATE VIEW ${schema}.${age}_view AS SELECT id FROM ${schema}.${age};
  CREATE FUNCTION ${schema}.${age}_count() RETURNS bigint LANGUAGE sql AS 'SELECT count(*) FROM ${schema}.${age}';
  CREATE PROCEDURE ${schema}.${age}_add() LANGUAGE sql AS 'INSERT INTO ${schema}.${age} DEFAULT VALUES';`;

const LEVELS = {
  owner: grant('Owner'),
  writer: grant('ReadWrite'),
  reader: grant('ReadOnly'),
  salesWriter: grant('ReadWrite', ['sales']),
  salesReader: grant('ReadOnly', ['sales']),
};

beforeAll(async () => {
  await converge('owner', LEVELS.owner);
  await as('owner', `CREATE SCHEMA sales; ${objectsIn('sales', 'old')} ${objectsIn('public', 'old')}`);
  for (const [name, spec] of Object.entries(LEVELS)) await converge(name, spec);
  await as(
    'owner',
    `CREATE SCHEMA later; ${objectsIn('sales', 'new')} ${objectsIn('public', 'new')} ${objectsIn('later', 'new')}`,
  );
});

const [READ, WRITE, OWN, NEVER] = [/owner|writer|reader/i, /owner|writer/i, /owner/, /^$/];
const STATEMENTS = [
  ['SELECT * FROM $t', READ],
  ['SELECT * FROM $t_view', READ],
  ['SELECT last_value FROM $t_id_seq', READ],
  ['SELECT $t_count()', READ],
  ['INSERT INTO $t DEFAULT VALUES', WRITE],
  [`UPDATE $t SET note = ''`, WRITE],
  ['DELETE FROM $t', WRITE],
  ['MERGE INTO $t USING (SELECT) s ON true WHEN MATCHED THEN DELETE', WRITE],
  ['SELECT FROM $t FOR UPDATE', WRITE],
  [`SELECT nextval('$t_id_seq')`, WRITE],
  ['CALL $t_add()', WRITE],
  ['CREATE TEMPORARY TABLE scratch AS SELECT * FROM $t', WRITE],
  ['TRUNCATE $t', OWN],
  ['ALTER TABLE $t ADD more int', OWN],
  ['CREATE INDEX ON $t (id)', OWN],
  ['DROP TABLE $t CASCADE', OWN],
  ['CREATE TABLE $t_twin ()', OWN],
  [`CREATE FUNCTION $t_twin() RETURNS int LANGUAGE sql AS 'SELECT 1'`, OWN],
  ['CREATE SCHEMA another', OWN],
  ['SET ROLE howdah_owner_app', OWN],
  ['CREATE ROLE friend', NEVER],
  ['SET ROLE postgres', NEVER],
  ['SELECT FROM pg_authid', NEVER],
  [`SELECT pg_read_file('PG_VERSION')`, NEVER],
  [`COPY $t TO PROGRAM 'true'`, NEVER],
  [`SELECT pg_create_physical_replication_slot('s')`, NEVER],
];

test.each(Object.keys(LEVELS))('what the %s may do, to objects from before its grant and after', async (level) => {
  await using client = await login(level);
  for (const table of ['sales.old', 'sales.new', 'public.old', 'public.new', 'later.new']) {
    for (const [statement, who] of STATEMENTS) {
      const sql = statement.replace('$t', table);
      const done = await client.query(`BEGIN; ${sql}`).then(
        () => 'allowed',
        ({ code }) => code,
      );
      await client.query('ROLLBACK');
      const inScope = !level.startsWith('sales') || table.startsWith('sales');
      expect(done, sql).toBe(who.test(level) && inScope ? 'allowed' : '42501');
    }
  }
  await expect(login(level, { database: 'other' })).rejects.toThrow('permission denied for database');
});

test('a further pass changes nothing', async () => {
  const full = { ...grant('Owner'), connectionLimit: 9, replication: true, inRoles: ['pg_monitor'] };
  const parameters = {
    statement_timeout: 5000,
    search_path: '"$user", Sales, "A, b"',
    TimeZone: 'UTC',
    jit: false,
    'my.own': "it's",
  };
  await converge('full', { ...full, parameters });
  expect(await converge('full', { ...full, parameters })).toMatchObject({ changes: [], fault: undefined });
  const shown = `SELECT current_setting('statement_timeout'), current_setting('search_path'), current_setting('my.own')`;
  expect(await as('full', shown)).toEqual(['5s', '"$user", sales, "A, b"', "it's"]);
});

test('what is taken out of the spec is taken from the role, and from its open sessions', async () => {
  await converge('shrinking', {
    ...grant('ReadWrite'),
    replication: true,
    inRoles: ['pg_monitor'],
    parameters: { work_mem: '9MB' },
  });
  await as('shrinking', 'CREATE_REPLICATION_SLOT changes TEMPORARY LOGICAL pgoutput', { replication: 'database' });
  await as('shrinking', 'SELECT FROM pg_ls_waldir()');
  await using open = await login('shrinking');

  await converge('shrinking', { ...grant('ReadOnly', ['sales']), connectionLimit: 1 });
  await expect(open.query('SELECT 1')).rejects.toThrow(/terminat|not queryable/);
  await expect(login('shrinking', { replication: 'database' })).rejects.toThrow('WAL sender');
  await using only = await login('shrinking');
  await expect(login('shrinking')).rejects.toThrow('too many connections');
  expect((await only.query('SHOW work_mem')).rows).toEqual([{ work_mem: '4MB' }]);
  for (const sql of ['SELECT FROM pg_ls_waldir()', 'SELECT FROM public.old', 'DELETE FROM sales.old'])
    await expect(only.query(sql)).rejects.toThrow('permission denied');
});

test('a grant on a schema that is not there applies once it is, and does not follow it to another name', async () => {
  const spec = grant('ReadOnly', ['soon']);
  expect((await converge('early', spec)).missingSchemas).toEqual(['soon']);
  const reads = async (table) =>
    converge('early', spec).then(() => as('early', `SELECT 1 FROM ${table}`).catch(({ code }) => code));
  await as('owner', `CREATE SCHEMA soon; ${objectsIn('soon', 'new')}`);
  await expect.poll(() => reads('soon.new'), { timeout: 30_000 }).toEqual([1]);
  await as('owner', 'ALTER SCHEMA soon RENAME TO hidden');
  await expect.poll(() => reads('hidden.new'), { timeout: 30_000 }).toBe('42501');
});

test.each([
  ['session_preload_libraries', 'evil', 'permission denied'],
  ['log_statement', 'none', 'permission denied'],
  ['plpgsql.variable_conflict', 'use_column', 'not preloaded'],
  ['ROLE', 'postgres', 'cannot be set'],
  ['statement_timeout', 'soon', 'invalid value'],
  ['statment_timeout', '1s', 'unrecognized'],
  ['a; b', '1', 'not the name'],
])('the parameter %s: %s is refused, and the rest applies', async (name, value, cause) => {
  await converge('tuned', { parameters: { work_mem: '9MB' } });
  const { fault } = await converge('tuned', { ...grant('ReadOnly'), parameters: { [name]: value } });
  expect(fault.message).toMatch(new RegExp(`spec.parameters.${name.toLowerCase()} .*${cause}`));
  expect(await as('tuned', 'SHOW work_mem')).toEqual(['9MB']);
});

test.each([
  ['ALTER ROLE meddled SUPERUSER CREATEDB', 'it was given SUPERUSER and CREATEDB'],
  [`ALTER ROLE meddled PASSWORD 'other'`, 'its password'],
  [`ALTER ROLE meddled VALID UNTIL '2000-01-01'`, 'VALID UNTIL'],
  ['ALTER ROLE meddled CONNECTION LIMIT 0', 'its attributes'],
  ['GRANT pg_write_all_data TO meddled', 'granted "pg_write_all_data"'],
  ['GRANT howdah_reader_app TO meddled WITH ADMIN OPTION', 'granted "howdah_reader_app"'],
  ['REVOKE howdah_reader_app FROM meddled', 'taken out of "howdah_reader_app"'],
  ['GRANT DELETE ON sales.old TO meddled', 'privileges directly'],
  ['GRANT CONNECT ON DATABASE other TO meddled', 'privileges directly'],
  ['ALTER ROLE meddled IN DATABASE app SET work_mem = 9999', 'its setting work_mem'],
  ['CREATE ROLE by_hand IN ROLE meddled', 'granted to "by_hand"'],
  ['GRANT meddled TO reader WITH ADMIN OPTION', 'granted to "reader"'],
  ['GRANT UPDATE (note) ON sales.old TO meddled; GRANT ALL ON SCHEMA sales TO meddled', 'privileges directly'],
  ['ALTER DEFAULT PRIVILEGES IN SCHEMA sales GRANT ALL ON TABLES TO meddled', 'privileges directly'],
  ['GRANT ALL ON FUNCTION sales.old_count TO meddled; GRANT ALL ON sales.old_id_seq TO meddled', 'privileges directly'],
  ['DROP ROLE meddled', 'it was dropped'],
])('%s is undone, with an Event', async (statement, cause) => {
  await converge('meddled', grant('ReadOnly'));
  await admin(statement);
  expect((await converge('meddled', grant('ReadOnly'))).events).toEqual([expect.stringContaining(cause)]);
  expect((await converge('meddled', grant('ReadOnly'))).changes).toEqual([]);
  await expect(as('meddled', 'DELETE FROM sales.old')).rejects.toThrow('permission denied for table');
  await expect(login('meddled', { database: 'other' })).rejects.toThrow('permission denied for database');
});

test('lowering a grant keeps the policies that restrict the role', async () => {
  await converge('fenced', grant('ReadWrite'));
  await as(
    'owner',
    `CREATE TABLE guarded AS SELECT generate_series(1, 3) AS n; ALTER TABLE guarded ENABLE ROW LEVEL SECURITY;
     CREATE POLICY everyone ON guarded USING (true); CREATE POLICY few ON guarded AS RESTRICTIVE TO fenced USING (n = 1)`,
  );
  await converge('fenced', grant('ReadOnly'));
  expect(await as('fenced', 'SELECT count(*)::int FROM guarded')).toEqual([1]);
});

test.each(['lockOut', 'retire'])('an open transaction does not hold up %s, which leaves no membership', async (act) => {
  await converge('stubborn', grant('Owner'));
  await using open = await login('stubborn');
  await open.query(`SET ROLE NONE; BEGIN; ALTER ROLE stubborn PASSWORD 'mine'`);
  await using store = await plane.lockRole(target, 'stubborn');
  await store[act]('stubborn');
  expect((await store.read('stubborn'))?.groups).toEqual(act === 'retire' ? undefined : []);
  await expect(login('stubborn')).rejects.toThrow('authentication failed');
});

test('a role made by hand is taken over only when asked, never as a superuser, and loses no table', async () => {
  await admin(
    'CREATE ROLE legacy CREATEDB; CREATE ROLE boss SUPERUSER; CREATE TABLE public.heirloom (); ALTER TABLE public.heirloom OWNER TO legacy',
  );
  expect((await converge('legacy', grant('Owner'))).message).toContain('spec.adoptExisting');
  expect((await converge('boss', { adoptExisting: true })).message).toContain('superuser');
  await converge('legacy', { ...grant('Owner'), adoptExisting: true });
  const sql = `SELECT tableowner, rolcreatedb FROM pg_tables, pg_roles WHERE tablename = 'heirloom' AND rolname = session_user`;
  expect(await as('legacy', sql)).toEqual(['howdah_owner_app', false]);
});

test('awkward names and passwords arrive exactly, or are refused with the cause', async () => {
  const pieces = [
    ...`"'\\$%;.,-=/ *?#@:øß表😀`,
    '--',
    '/*',
    '$$',
    '$1',
    '%I',
    '%s',
    'E',
    'user',
    'Select',
    'x'.repeat(29),
  ];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }).map((parts) => parts.join(''));
  const tooLong = (...names) => names.some((name) => Buffer.byteLength(name) > 63);
  const names = await fc.sample(
    text.filter((name) => !tooLong(name)),
    { seed: 7, numRuns: 5 },
  );
  for (const name of names) await addDatabase(name);
  let refused = 0;

  const property = fc.property(
    text,
    fc.constantFrom(...names),
    text,
    text,
    async (role, database, schema, password) => {
      fc.pre(!tooLong(schema));
      const table = `${identifier(schema)}.t`;
      await admin(
        `SET ROLE ${identifier(systemRole('owner', database))}; CREATE SCHEMA IF NOT EXISTS ${identifier(schema)};
       CREATE TABLE IF NOT EXISTS ${table} AS SELECT ${literal(schema)} AS name`,
        database,
      );
      const pass = converge(role, { grants: [{ database, access: 'ReadOnly', schemas: [schema] }] }, password);
      if (tooLong(role)) {
        refused++;
        await expect(pass).rejects.toThrow('1 to 63 bytes');
        return;
      }
      await pass;
      const seen = await as(role, `SELECT session_user, current_database(), name FROM ${table}`, {
        database,
        password,
      });
      expect(seen).toEqual([role, database, schema]);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 60, examples: [['ø'.repeat(32), names[0], 's', 'p']] });
  expect(refused).toBeGreaterThan(0);
});
