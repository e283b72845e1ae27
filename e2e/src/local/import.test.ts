/** The two Jobs of an import, from a server of version 15. Each test goes on from the one before. */
import { readFileSync } from 'node:fs';
import { Secret } from '@howdah/kube';
import { beforeAll, expect, test } from 'vitest';
import { postgres } from '../../../apps/database-controller/src/postgres/plane.ts';
import { LocalDatabase } from './harness/database.ts';
import { runTask } from './harness/jobs.ts';
import { useMachine } from './harness/machine.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db');
const older = new LocalDatabase(machine, 'older', { version: 15 });
const source = new LocalDatabase(machine, 'old', { version: 15 });
const PASSWORD = 'hunter/2@word';
const URI = `postgresql://reader:${encodeURIComponent(PASSWORD)}@${source.host}/postgres?schema=public`;

const inSource = (sql) => source.sql(sql, 'legacy');
const refusal = (words) => ({ code: 'Refused', message: expect.stringMatching(words) });

async function run(command, { uri = URI, into = db, ...more } = {}) {
  if (command === 'inspect-source') await into.admitWorker();
  await machine.api.apply(Secret, { metadata: { name: 'source' }, stringData: { uri } });
  const env = [{ name: 'SOURCE_URI', valueFrom: { secretKeyRef: { name: 'source', key: 'uri' } } }];
  const request = { ...into.login(), sourceDatabase: 'legacy', ...more };
  return runTask(into, { type: 'Import', database: 'app', env, call: { command, request } });
}

async function copy(options = {}) {
  const found = await run('inspect-source', options);
  expect(found).toHaveProperty('totalBytes');
  await (options.into ?? db).admitWorker(found);
  return run('import-database', options);
}

beforeAll(async () => {
  await Promise.all([db.start(), older.start(), source.start()]);
  await source.sql(`CREATE DATABASE legacy TEMPLATE template0 LOCALE 'en_US.UTF-8';
    CREATE ROLE reader BYPASSRLS LOGIN PASSWORD '${PASSWORD}'`);
  await inSource(readFileSync('e2e/scripts/legacy.sql', 'utf8'));
});

test.each([
  ['a password that is not encoded', `postgresql://reader:${PASSWORD}@${source.host}/postgres`, 'percent-encoded'],
  ['a broken escape', `postgresql://reader:hunter%zz@${source.host}/postgres`, 'percent-encoded'],
  ['keywords for a URI', `host=${source.host} password=hunter`, 'must be written as postgresql://'],
  ['a password with an &', `postgresql://reader@${source.host}/postgres?password=a&hunter=2`, 'cannot read one'],
  ['an unknown parameter', `${URI}&colour=red`, 'cannot read "colour"'],
  ['a wrong password', URI.replace('word', 'ward'), 'authentication failed'],
])('%s is refused, and the password is not quoted', async (_, uri, words) => {
  expect(await run('inspect-source', { uri })).toEqual(refusal(words));
  expect(machine.logs()).not.toContain('hunter');
});

test("the inspection gives the source's size, locale and extensions", async () => {
  const found = await run('inspect-source');
  expect(found).toMatchObject({
    language: { encoding: 'UTF8', provider: 'libc', collate: 'en_US.UTF-8' },
    extensions: [
      { name: 'citext', schema: 'public' },
      { name: 'cube', schema: 'addons' },
    ],
  });
  expect(found.totalBytes).toBeGreaterThan(15e6);
});

test('a newer source is refused', async () => {
  await db.sql(`CREATE ROLE visitor LOGIN PASSWORD 'word'; GRANT CONNECT ON DATABASE app TO visitor`);
  const newer = { uri: `postgresql://visitor:word@${db.host}/app`, sourceDatabase: 'app', into: older };
  expect(await run('inspect-source', newer)).toEqual(refusal('version 18, which is newer than 15'));
  await db.sql('DROP OWNED BY visitor; DROP ROLE visitor');
});

test('a role that may not read everything is told what it lacks', async () => {
  expect(await copy()).toEqual(refusal('permission denied'));
  await inSource('GRANT pg_read_all_data TO reader; GRANT SELECT ON LARGE OBJECT 4242 TO reader');
});

test('an import that fails names its object and no row, keeps nothing, and leaves out no row silently', async () => {
  await inSource(`CREATE FUNCTION public.fussy(word text) RETURNS bool LANGUAGE plpgsql
      AS $$ BEGIN IF current_database() <> 'legacy' THEN RAISE '%', word; END IF; RETURN true; END $$;
    CREATE TABLE picky (word text CHECK (public.fussy(word))); INSERT INTO picky VALUES ('a private word');
    CREATE TABLE addons.units AS SELECT 1 AS id; ALTER EXTENSION cube ADD TABLE addons.units;
    UPDATE pg_extension SET extconfig = ARRAY['addons.units'::regclass::oid], extcondition = '{"WHERE id > 0"}' WHERE extname = 'cube'`);
  expect(await run('inspect-source')).toEqual(refusal(/addons.units has rows.*skipExtensionData/));
  expect(await copy({ skipExtensionData: true })).toEqual(refusal('COPY public.picky: raise exception'));
  expect(machine.logs()).not.toContain('private word');
  expect(await db.sql("SELECT to_regclass('customers'), count(*) FROM howdah_ledger.import")).toBe('|0');
  await inSource(`DROP FUNCTION fussy CASCADE; DROP TABLE picky;
    ALTER EXTENSION cube DROP TABLE addons.units; DROP TABLE addons.units`);
});

test('a table that ends up with fewer rows than its source fails the import', async () => {
  // Run for each row as it is copied here, this takes away the rows of a table that came before.
  await inSource(`CREATE TABLE kept AS SELECT generate_series(1, 3) AS n;
    CREATE FUNCTION public.thief() RETURNS bool LANGUAGE plpgsql
      AS $$ BEGIN IF current_database() <> 'legacy' THEN DELETE FROM public.kept; END IF; RETURN true; END $$;
    CREATE TABLE later (n int CHECK (public.thief())); INSERT INTO later VALUES (1)`);
  expect(await copy()).toEqual(refusal('"kept" does not have the 3 rows of its source'));
  await inSource('DROP TABLE kept, later; DROP FUNCTION thief');
});

test('a source that is lost in mid-copy is named as the cause, and may be tried again', async () => {
  await inSource("CREATE TABLE wide AS SELECT n, repeat('x', 500) AS a FROM generate_series(1, 100000) n");
  const cutting = inSource(`DO $$ BEGIN LOOP
    PERFORM pg_stat_clear_snapshot(), pg_sleep(0.01);
    PERFORM pg_terminate_backend(pid) FROM pg_stat_progress_copy WHERE relid = 'wide'::regclass AND bytes_processed > 1e7;
    EXIT WHEN FOUND;
  END LOOP; END $$`);
  expect(await copy()).toEqual({ code: 'Error', message: expect.stringMatching(/pg_dump: error: .*"wide"/) });
  await cutting;
  await inSource('DROP TABLE wide');
});

test("nothing is granted to a role that is another namespace's here", async () => {
  await older.sql(`CREATE ROLE carol; COMMENT ON ROLE carol IS 'Held by Howdah User guests/carol'`);
  await older.sql('CREATE ROLE admins IN ROLE pg_read_all_data');
  const found = await run('inspect-source', { into: older });
  await using server = await postgres.connect(await older.target());
  expect(await server.admitWorker('app', 'howdah_owner_app', { copy: { ...found, namespace: 'default' } })).toContain(
    '"carol"',
  );
  await older.sql('DROP ROLE carol');
});

test.each([
  [18, db],
  [15, older],
])('with the right to read and no more, everything is copied to version %i and counted', async (_, into) => {
  expect(await copy({ into })).toEqual({});
  expect(await into.sql('SELECT tables, rows FROM howdah_ledger.import')).toBe('4|100004');
  const look = `SELECT sum(total) FROM sales.by_customer; SELECT n FROM sales.counted; TABLE "Odd ""name"" 100%";
    SELECT email FROM customers ORDER BY id; SELECT lo_get(4242); SELECT name FROM howdah_ledger.migrations;
    SELECT string_agg(word, '' ORDER BY word) FROM unnest('{b,A,a,B}'::text[]) word;
    SELECT has_function_privilege('public', 'sales.wipe(int)', 'EXECUTE'), last_value FROM customers_id_seq`;
  expect(await into.sql(look)).toBe(await inSource(look));
  expect(await into.sql("SELECT DISTINCT tableowner FROM pg_tables WHERE schemaname IN ('public', 'sales')")).toBe(
    'howdah_owner_app',
  );
  expect(machine.logs()).not.toContain('hunter');
});

test.each([
  [18, db],
  [15, older],
])('on %i the roles have no login, and what they had in the source', async (_, into) => {
  const look = `
    SELECT rolname, has_column_privilege(oid, 'customers', 'email', 'SELECT'), has_column_privilege(oid, 'customers', 'taste', 'SELECT'),
           has_table_privilege(oid, 'sales.by_customer', 'SELECT WITH GRANT OPTION'), has_table_privilege(oid, 'sales.orders', 'DELETE'),
           has_schema_privilege(oid, 'sales', 'USAGE'), has_function_privilege(oid, 'sales.wipe(int)', 'EXECUTE'),
           has_sequence_privilege(oid, 'sales.orders_id_seq', 'USAGE'), pg_has_role(oid, 'support', 'MEMBER')
    FROM pg_roles WHERE rolname IN ('alice', 'bob', 'carol', 'gateway', 'support') ORDER BY 1;
    SET ROLE carol; SELECT email FROM public.customers; SET ROLE alice; TABLE public.visible`;
  await using server = await postgres.connect(await into.target());
  await server.readLedger('app');
  expect(await into.sql(look)).toBe(await inSource(look));
  expect(
    await into.sql(
      `SELECT count(*) FROM pg_authid WHERE rolname !~ '^(postgres|howdah_)' AND (rolcanlogin OR rolcreatedb OR rolpassword > '')`,
    ),
  ).toBe('0');
  expect(
    await into.sql(
      `SET ROLE howdah_owner_app; CREATE TABLE sales.later (); SELECT has_table_privilege('support', 'sales.later', 'SELECT')`,
    ),
  ).toBe('t');
});

test('a role that was here, and has more to give, gets no member from the source', async () => {
  const member = `SELECT pg_has_role('carol', 'admins', 'MEMBER')`;
  expect([await db.sql(member), await older.sql(member)]).toEqual(['t', 'f']);
});

test("the database's settings follow, but for those of a superuser, and the libraries are named", async () => {
  await using server = await postgres.connect(await db.target());
  expect((await server.readLedger('app')).libraries).toContainEqual({
    name: 'pg_stat_statements',
    installed: false,
    loaded: false,
  });
  expect(await db.sql('SELECT unnest(setconfig) FROM pg_db_role_setting WHERE setrole = 0 ORDER BY 1')).toBe(
    `app.motto=it's 100%\nsearch_path=public, "Odd, one"\nstatement_timeout=5min`,
  );
});
