/** What an owner has closed stays closed, and ReadOnly cannot write. Each test has a logical database of its own. */
import { systemRole } from '@howdah/postgres';
import { expect, test, vi } from 'vitest';
import { addDatabase, admin, as, converge, usePostgres } from './postgres.fixture.ts';

usePostgres();

const DENIED = '42501';
const LEVELS = {
  owner: ['Owner'],
  writer: ['ReadWrite'],
  reader: ['ReadOnly'],
  salesWriter: ['ReadWrite', ['sales']],
  salesReader: ['ReadOnly', ['sales']],
};
let count = 0;

async function newDatabase() {
  const database = `d${++count}`;
  await addDatabase(database);
  const named = (sql) =>
    sql.replaceAll(/\$(owner|reader|writer)s\b/g, `howdah_$1_${database}`).replaceAll('$d', database);
  const db = {
    /** A pass for each, late enough to look at its group again. */
    async pass(...levels) {
      vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
      for (const level of levels) {
        const [access, schemas] = LEVELS[level];
        const { fault } = await converge(`${database}_${level}`, { grants: [{ database, access, schemas }] });
        expect(fault).toBeUndefined();
      }
    },
    run: (level, sql) => as(`${database}_${level}`, named(sql), { database }),
    /** `allowed`, or the SQLSTATE. */
    tries: (level, sql) =>
      db.run(level, sql).then(
        () => 'allowed',
        ({ code }) => code,
      ),
    admin: (sql) => admin(named(sql), database),
  };
  await db.pass('owner');
  await db.run('owner', 'CREATE SCHEMA sales; CREATE TABLE sales.old (id serial); CREATE TABLE sales.open ()');
  return db;
}

const NEW = 'CREATE TABLE sales.new (id serial)';
const FUNCTION = `CREATE FUNCTION sales.f() RETURNS int LANGUAGE sql AS 'SELECT 1'`;

test.each([
  ['REVOKE SELECT ON sales.old FROM $readers', 'Reader', 'SELECT FROM sales.old'],
  [`${NEW}; REVOKE ALL ON sales.new FROM $readers`, 'Reader', 'SELECT FROM sales.new'],
  ['REVOKE ALL ON sales.old FROM $readers; ALTER TABLE sales.old RENAME TO new', 'Reader', 'SELECT FROM sales.new'],
  [
    'REVOKE ALL ON sales.old FROM $readers; GRANT SELECT (id) ON sales.old TO $readers',
    'Reader',
    'SELECT ctid FROM sales.old',
  ],
  ['REVOKE SELECT ON sales.old_id_seq FROM $readers', 'Reader', 'SELECT FROM sales.old_id_seq'],
  ['REVOKE USAGE ON SCHEMA sales FROM $readers', 'Reader', 'SELECT FROM sales.old'],
  ['REVOKE CONNECT ON DATABASE $d FROM $readers', 'Reader', 'SELECT'],
  [`${FUNCTION}; REVOKE ALL ON FUNCTION sales.f FROM PUBLIC`, 'Reader', 'SELECT sales.f()'],
  [`${FUNCTION}; REVOKE ALL ON FUNCTION sales.f FROM PUBLIC`, 'Writer', 'SELECT sales.f()'],
  ['REVOKE DELETE ON sales.old FROM $writers', 'Writer', 'DELETE FROM sales.old'],
  ['REVOKE USAGE, UPDATE ON sales.old_id_seq FROM $writers', 'Writer', `SELECT nextval('sales.old_id_seq')`],
  ['REVOKE TEMPORARY ON DATABASE $d FROM $writers', 'Writer', 'CREATE TEMPORARY TABLE t ()'],
  [`SET ROLE NONE; ${NEW}; REVOKE SELECT ON sales.new FROM $readers`, 'Reader', 'SELECT FROM sales.new'],
])('%s holds for the %s, and for a later one of that schema alone', async (revocation, kind, statement) => {
  const db = await newDatabase();
  const [whole, part] = [kind.toLowerCase(), `sales${kind}`];
  await db.pass('reader', 'writer');
  await db.run('owner', revocation);
  await db.pass('reader', 'writer', part);
  await db.pass(part, 'writer', 'reader');
  expect([await db.tries(whole, statement), await db.tries(part, statement)]).toEqual([DENIED, DENIED]);
  if (!/SCHEMA|CONNECT/.test(revocation)) await db.run(part, 'SELECT FROM sales.open');
});

test('revoked default privileges stay revoked, whoever creates the table', async () => {
  const db = await newDatabase();
  await db.pass('reader', 'writer');
  await db.run('owner', 'ALTER DEFAULT PRIVILEGES REVOKE SELECT ON TABLES FROM $readers');
  await db.pass('reader', 'salesReader');
  await db.run('owner', NEW);
  await db.admin('CREATE TABLE sales.theirs ()');
  await db.pass('reader', 'salesReader', 'writer');
  for (const level of ['reader', 'salesReader']) {
    const tries = ['old', 'new', 'theirs'].map((table) => db.tries(level, `SELECT FROM sales.${table}`));
    expect(await Promise.all(tries), level).toEqual(['allowed', DENIED, DENIED]);
  }
  await db.run('writer', 'SELECT FROM sales.new, sales.theirs');
});

test('what others create, or move into a schema, comes to be covered, and can then be closed', async () => {
  const db = await newDatabase();
  const levels = ['reader', 'writer', 'salesReader'];
  await db.pass(...levels);
  await db.admin(
    'CREATE TABLE sales.theirs (id serial); CREATE TABLE sales.shared (); GRANT SELECT ON sales.shared TO pg_monitor',
  );
  await db.admin('CREATE SCHEMA more; CREATE TABLE more.t ()');
  await db.run('owner', `CREATE TABLE moved (); ALTER TABLE moved SET SCHEMA sales; SET ROLE NONE; ${NEW}`);
  await db.pass(...levels);
  for (const level of levels) await db.run(level, 'SELECT FROM sales.theirs, sales.shared, sales.new, sales.moved');
  await db.run('writer', 'INSERT INTO sales.theirs DEFAULT VALUES; SELECT FROM more.t');

  await db.admin('REVOKE SELECT ON sales.theirs FROM $readers');
  await db.pass(...levels);
  expect(await db.tries('reader', 'SELECT FROM sales.theirs')).toBe(DENIED);
});

test('a table that leaves a schema is covered again when it comes back, unless it had been closed', async () => {
  const db = await newDatabase();
  const move = async (from, to) => {
    await db.run('owner', `ALTER TABLE ${from}.old SET SCHEMA ${to}; ALTER TABLE ${from}.open SET SCHEMA ${to}`);
    await db.pass('salesReader');
    await db.pass('salesReader');
    return Promise.all(['old', 'open'].map((table) => db.tries('salesReader', `SELECT FROM ${to}.${table}`)));
  };
  await db.pass('salesReader');
  await db.run('owner', `REVOKE SELECT ON sales.old FROM "${systemRole('reader', `d${count}`, 'sales')}"`);
  expect(await move('sales', 'public')).toEqual([DENIED, DENIED]);
  expect(await move('public', 'sales')).toEqual([DENIED, 'allowed']);
});

test('a schema that is made anew, or gets its name back, is covered again', async () => {
  const db = await newDatabase();
  const after = async (sql) => {
    await db.run('owner', sql);
    await db.pass('salesReader');
  };
  await db.pass('salesReader');
  await after(`DROP SCHEMA sales CASCADE; CREATE SCHEMA sales; ${NEW}`);
  await db.run('salesReader', 'SELECT FROM sales.new');
  await after('ALTER SCHEMA sales RENAME TO hidden');
  expect(await db.tries('salesReader', 'SELECT FROM hidden.new')).toBe(DENIED);
  await after('ALTER SCHEMA hidden RENAME TO sales');
  await db.run('salesReader', 'SELECT FROM sales.new');
});

test('a group that 0.1.0 made keeps what it has, and is not given back what it has lost', async () => {
  const db = await newDatabase();
  await db.admin(`
    CREATE ROLE $readers; GRANT CONNECT ON DATABASE $d TO $readers;
    ALTER DEFAULT PRIVILEGES FOR ROLE $owners GRANT USAGE ON SCHEMAS TO $readers;
    ALTER DEFAULT PRIVILEGES FOR ROLE $owners GRANT SELECT ON TABLES TO $readers;
    ALTER DEFAULT PRIVILEGES FOR ROLE $owners GRANT SELECT ON SEQUENCES TO $readers;
    GRANT USAGE ON SCHEMA public, sales TO $readers; GRANT SELECT ON ALL TABLES IN SCHEMA sales TO $readers;
    GRANT SELECT ON sales.old TO pg_monitor; REVOKE SELECT ON sales.old FROM $readers; CREATE TABLE sales.theirs ()`);
  await db.pass('reader');
  await db.run('owner', `${NEW}; REVOKE SELECT ON sales.new_id_seq FROM $readers`);
  await db.pass('reader');
  await db.run('reader', 'SELECT FROM sales.open, sales.theirs, sales.new');
  for (const name of ['old', 'new_id_seq']) expect(await db.tries('reader', `SELECT FROM sales.${name}`)).toBe(DENIED);
});

const definer = (name, kind = 'FUNCTION') =>
  `CREATE OR REPLACE ${kind} sales.${name}() ${kind === 'FUNCTION' ? 'RETURNS void' : ''} LANGUAGE sql SECURITY DEFINER
   AS 'INSERT INTO sales.old DEFAULT VALUES'`;

test('only ReadOnly is kept from routines that run with their owner’s rights, and from writing large objects', async () => {
  const db = await newDatabase();
  await db.admin(`CREATE ROLE $d_handmade LOGIN PASSWORD 'secret'; GRANT CONNECT ON DATABASE $d TO $d_handmade`);
  await db.run('owner', `${definer('before')}; GRANT USAGE ON SCHEMA sales TO $d_handmade`);
  await db.pass('writer', 'reader', 'salesReader', 'salesWriter');
  await db.run('owner', `${definer('later')}; ${definer('procedure', 'PROCEDURE')}; ${FUNCTION}`);
  await db.run(
    'owner',
    `${definer('altered').replace('DEFINER', 'INVOKER')}; GRANT ALL ON FUNCTION sales.altered TO $readers`,
  );
  await db.run('owner', 'ALTER FUNCTION sales.altered SECURITY DEFINER');
  await db.admin(definer('superusers'));

  const writes = [
    ...['before', 'later', 'altered', 'superusers'].map((name) => `SELECT sales.${name}()`),
    'CALL sales.procedure()',
    'SELECT lo_create(0)',
    'SELECT lo_creat(-1)',
    `SELECT lo_put(lo_from_bytea(0, 'a'), 0, 'b')`,
    `SELECT pg_logical_emit_message(true, 'a', 'b')`,
  ];
  for (const level of [...Object.keys(LEVELS), 'handmade']) {
    const expected = /reader/i.test(level) ? DENIED : 'allowed';
    for (const sql of writes) expect(await db.tries(level, sql), `${level}: ${sql}`).toBe(expected);
    await db.run(level, 'SELECT sales.f()');
  }
});

test.each([
  ['GRANT EXECUTE ON FUNCTION sales.f TO $readers', 'allowed', 'allowed'],
  ['GRANT EXECUTE ON FUNCTION sales.f TO PUBLIC', 'allowed', 'allowed'],
  [`GRANT EXECUTE ON FUNCTION sales.f TO $readers; ${definer('f')}`, 'allowed', 'allowed'],
  ['GRANT EXECUTE ON FUNCTION sales.f TO $readers; REVOKE ALL ON FUNCTION sales.f FROM $readers', DENIED, 'allowed'],
  ['REVOKE ALL ON FUNCTION sales.f FROM PUBLIC', DENIED, DENIED],
  ['REVOKE ALL ON ALL FUNCTIONS IN SCHEMA sales FROM PUBLIC', DENIED, DENIED],
  [`REVOKE ALL ON FUNCTION sales.f FROM PUBLIC; ${definer('f')}`, DENIED, DENIED],
  ['GRANT EXECUTE ON FUNCTION sales.f TO PUBLIC; REVOKE ALL ON FUNCTION sales.f FROM PUBLIC', DENIED, DENIED],
  [
    'GRANT EXECUTE ON FUNCTION sales.f TO $readers; REVOKE ALL ON FUNCTION sales.f FROM $readers, PUBLIC',
    DENIED,
    DENIED,
  ],
  ['REVOKE ALL ON FUNCTION sales.f FROM PUBLIC; GRANT EXECUTE ON FUNCTION sales.f TO $writers', DENIED, 'allowed'],
  [
    `${definer('g')}; REVOKE ALL ON FUNCTION sales.g FROM PUBLIC; REVOKE ALL ON sales.old FROM PUBLIC`,
    DENIED,
    'allowed',
  ],
  [`CREATE OR REPLACE FUNCTION sales.f() RETURNS void LANGUAGE sql AS 'SELECT'`, 'allowed', 'allowed'],
])('after a new SECURITY DEFINER routine and %s, a reader gets %s and a writer %s', async (sql, ...expected) => {
  const db = await newDatabase();
  const calls = () => Promise.all(['reader', 'writer'].map((level) => db.tries(level, 'SELECT sales.f()')));
  await db.pass('reader', 'writer');
  await db.run('owner', `${definer('f')}; ${sql}`);
  expect(await calls()).toEqual(expected);
  await db.pass('reader', 'writer');
  expect(await calls()).toEqual(expected);
});

test('a reader cannot close a routine to others, and an extension’s own REVOKE holds', async () => {
  const db = await newDatabase();
  await db.pass('reader', 'writer');
  await db.run('owner', `${definer('f')}; GRANT EXECUTE ON FUNCTION sales.f TO $readers`);
  await db.run('reader', 'REVOKE ALL ON FUNCTION sales.f FROM PUBLIC');
  await db.run('writer', 'SELECT sales.f()');

  await db.admin('CREATE EXTENSION dblink SCHEMA public');
  const may = (name) => `has_function_privilege('${name}(text)', 'EXECUTE')`;
  expect(await db.run('writer', `SELECT ${may('dblink_connect')}, ${may('dblink_connect_u')}`)).toEqual([true, false]);
});
