import { loadPostgres } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { database, eventually, kubectl, Namespace, sandbox, user } from '../cluster.ts';
import { longTest } from '../long.ts';

const team = new Namespace('team');
const grant = (access, name = 'My-App') => ({ grants: [{ database: name, access }] });
const passwordSecret = (password) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'mine', labels: { 'howdah.dev/password-source': 'true' } },
  stringData: { password: `${password}\n` },
});

async function add(name, spec) {
  await team.apply(user(name, 'db', spec));
  return team.until(`pguser/${name}`);
}

beforeAll(async () => {
  await team.create();
  await team.apply(database('db', { databases: [{ name: 'My-App' }, { name: `it's "ø"/other` }] }));
  await Promise.all([team.startClient(), add('owner', { roleName: 'user', ...grant('Owner') })]);
  await team.as('owner', 'CREATE TABLE old (id serial, note text); INSERT INTO old DEFAULT VALUES');
});
afterAll(() => team.remove());

test('roles and databases get exactly the names that were asked for', async () => {
  await add('odd', { roleName: `Report-Reader"; --`, ...grant('Owner', `it's "ø"/other`) });
  expect(await team.as('odd', 'SELECT session_user, current_database()')).toBe(`Report-Reader"; --|it's "ø"/other`);
  expect(await team.as('owner', 'SELECT session_user, current_database()')).toBe('user|My-App');
});

test('a User cannot connect to a database that it has no grant on', async () => {
  const { uri } = await team.secret('odd');
  for (const name of ['My-App', 'postgres', 'template1']) {
    await expect(team.psql(uri.replace(/\/[^/]*\?/, `/${name}?`), 'SELECT 1')).rejects.toThrow(
      'permission denied for database',
    );
  }
});

test('access covers present and future tables, and what is taken away is gone', async () => {
  await add('worker', grant('Owner'));
  await team.as('worker', 'CREATE TABLE own (n int)');
  await add('worker', grant('ReadWrite'));
  await expect(team.as('worker', 'DROP TABLE own')).rejects.toThrow('must be owner');
  await team.as('owner', 'CREATE SCHEMA later; CREATE TABLE later.fresh (id serial)');
  await team.as('worker', 'INSERT INTO old DEFAULT VALUES; INSERT INTO later.fresh DEFAULT VALUES');
  await expect(team.as('worker', 'CREATE TABLE mine ()')).rejects.toThrow('permission denied');
  await expect(team.as('worker', 'DROP TABLE old')).rejects.toThrow('must be owner');

  await add('worker', grant('ReadOnly'));
  await team.as('owner', 'CREATE TABLE newest AS SELECT 7 AS n');
  expect(await team.as('worker', 'SELECT n, (SELECT count(*) FROM later.fresh) FROM newest')).toBe('7|1');
  await expect(team.as('worker', 'DELETE FROM old')).rejects.toThrow('permission denied');

  await add('worker', { grants: [] });
  await expect(team.as('worker', 'SELECT 1')).rejects.toThrow('permission denied for database');
});

test('a grant on an unknown database says so', async () => {
  await team.apply(user('lost', 'db', grant('ReadOnly', 'typo')));
  expect((await team.until('pguser/lost', 'UnknownDatabase')).message).toContain('spec.grants names "typo"');
});

test("a role that is another User's, or was made by hand, is left alone", async () => {
  await team.admin('db', `CREATE ROLE handmade LOGIN PASSWORD 'kept'`);
  const roles = () =>
    team.admin('db', `SELECT rolname, rolpassword FROM pg_authid WHERE rolname IN ('user', 'handmade') ORDER BY 1`);
  const before = await roles();
  await team.apply(user('twin', 'db', { roleName: 'user' }), user('handmade', 'db'));
  expect((await team.until('pguser/twin', 'RoleConflict')).message).toContain('is held by User "team/owner"');
  expect((await team.until('pguser/handmade', 'RoleConflict')).message).toContain('was not made by a User');
  await team.kubectl(['delete', 'pguser', 'twin', 'handmade']);
  expect(await roles()).toBe(before);
});

test("somebody else's Secret is never written over", async () => {
  await team.kubectl(['create', 'secret', 'generic', 'taken', '--from-literal=key=value']);
  await team.apply(user('taken', 'db'));
  expect((await team.until('pguser/taken', 'NameConflict')).message).toContain('Secret "taken" exists already');
  expect(await team.secret('taken')).toEqual({ key: 'value' });
});

test('passwordFrom is waited for, followed when edited, and never logged', async () => {
  const passwords = [`p@ss/w:rd#%?'`, 'zwei Wörter ﬁ'];
  await team.apply(user('chosen', 'db', { ...grant('ReadOnly'), passwordFrom: { name: 'mine', key: 'password' } }));
  await team.until('pguser/chosen', 'PasswordMissing');

  const uris = [];
  for (const password of passwords) {
    await team.apply(passwordSecret(password));
    const secret = await eventually(async () => {
      const secret = await team.secret('chosen');
      expect(secret.password).toBe(password);
      return secret;
    });
    expect(await team.psql(secret.uri, 'SELECT session_user')).toBe('chosen');
    uris.push(secret.uri);
  }
  await expect(team.psql(uris[0], 'SELECT 1')).rejects.toThrow('password authentication failed');

  await team.kubectl(['delete', 'secret/mine']);
  await team.until('pguser/chosen', 'PasswordMissing');
  expect(await team.as('chosen', 'SELECT 1')).toBe('1');
  await team.patch('pguser/chosen', { spec: { grants: [] } });
  await team.until('pguser/chosen', 'PasswordMissing');
  await expect(team.as('chosen', 'SELECT 1')).rejects.toThrow('permission denied for database');

  const said = [
    await kubectl(['logs', '--namespace=howdah-system', 'deployment/user-controller']),
    await team.kubectl(['logs', 'db-0', '--container=postgres']),
    JSON.stringify(await team.get('events,howdah')),
  ].join('\n');
  expect(said).toContain('PasswordMissing');
  for (const secret of [...passwords, 'SCRAM-SHA-256$']) expect(said).not.toContain(secret);
});

const definer = (name) => `CREATE FUNCTION ${name}() RETURNS int LANGUAGE sql SECURITY DEFINER AS 'SELECT 1'`;

test("what keeps readers from SECURITY DEFINER routines is in no Owner's dump", async () => {
  await add('reader', grant('ReadOnly'));
  await team.as('owner', definer('mighty'));
  await expect(team.as('reader', 'SELECT mighty()')).rejects.toThrow('permission denied for function');
  const dump = await team.kubectl(['exec', 'db-0', '--container=postgres', '--', 'pg_dump', '--schema-only', 'My-App']);
  expect(dump).toContain('mighty');
  expect(dump).not.toMatch(/EVENT TRIGGER|howdah_guard/);
});

test('a deleted or edited binding comes back with the same password', async () => {
  const before = await team.secret('owner');
  await team.patch('secret/owner', { stringData: { password: 'edited' } });
  await eventually(async () => expect(await team.secret('owner')).toEqual(before));
  await team.kubectl(['delete', 'secret/owner', '--wait=false']);
  await eventually(async () => expect(await team.secret('owner')).toEqual(before));
});

test('deleting a User ends its login and loses no table', async () => {
  const { uri } = await team.secret('owner');
  await team.psql(uri, 'CREATE TABLE personal AS SELECT 1 AS n');
  await team.kubectl(['delete', 'pguser/owner']);
  await expect(team.psql(uri, 'SELECT 1')).rejects.toThrow('authentication failed');
  expect(await team.admin('db', `SELECT count(*) FROM pg_roles WHERE rolname = 'user'`)).toBe('0');
  expect(await team.admin('db', 'SELECT n, (SELECT count(*) > 0 FROM old) FROM personal', 'My-App')).toBe('1|t');
});

test('a User that was deleted while its Database was gone cannot log in to the data that comes back', async () => {
  await add('leaver', grant('ReadOnly'));
  await add('kept', { ...grant('ReadOnly'), deletionPolicy: 'Retain' });
  const [leaver, kept] = [await team.secret('leaver'), await team.secret('kept')];
  const { spec } = await team.get('pgdb/db');
  await team.kubectl(['delete', 'pgdb/db', '--cascade=foreground']);
  await team.kubectl(['delete', 'pguser', 'leaver', 'kept']);
  await team.apply(database('db', spec));
  await team.until('pgdb/db');
  await eventually(() => expect(team.psql(leaver.uri, 'SELECT 1')).rejects.toThrow('authentication failed'), 20_000);
  expect(await team.psql(kept.uri, 'SELECT 1')).toBe('1');
});

longTest('what is closed to readers stays closed through a major upgrade', async () => {
  await loadPostgres(sandbox, 15);
  await team.apply(
    database('older', { version: 15, deletionPolicy: 'Delete' }),
    ...['Owner', 'ReadWrite', 'ReadOnly'].map((access) => user(access.toLowerCase(), 'older', grant(access, 'app'))),
  );
  const passes = async (connectionLimit) => {
    for (const name of ['pguser/owner', 'pguser/readwrite', 'pguser/readonly']) {
      await team.patch(name, { spec: { connectionLimit } });
      await team.until(name);
    }
  };
  await passes(10);
  await team.as(
    'owner',
    `CREATE TABLE open (); CREATE TABLE closed (); REVOKE SELECT ON closed FROM howdah_reader_app;
     ${definer('before')}; ${definer('nobodys')}; REVOKE ALL ON FUNCTION nobodys FROM PUBLIC`,
  );
  await team.patch('pgdb/older', { spec: { version: 18 } });
  await eventually(async () => expect((await team.until('pgdb/older')).status.version).toBe(18));
  await passes(11);
  await team.as('owner', definer('after'));

  await team.as('readonly', 'TABLE open');
  for (const sql of ['TABLE closed', 'SELECT before()', 'SELECT after()', 'SELECT lo_create(0)']) {
    await expect(team.as('readonly', sql), sql).rejects.toThrow('permission denied');
    await team.as('readwrite', sql);
  }
  await expect(team.as('readwrite', 'SELECT nobodys()')).rejects.toThrow('permission denied');
});
