/** An import from a plain server of version 15, and then schema changes on what was imported. Each test goes on from the one before. */
import { readFileSync } from 'node:fs';
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { database, eventually, Namespace, user } from '../cluster.ts';
import { longTest } from '../long.ts';

const moving = new Namespace('moving');
const PASSWORD = 'a-password-of-the-source';

const inSource = (sql) =>
  moving.kubectl(['exec', '--stdin', 'source', '--', 'psql', '-qAt', '-vON_ERROR_STOP=1', '-h/tmp', 'legacy'], sql);
const files = (data) => moving.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'files' }, data });
const app = {
  name: 'app',
  extensions: ['cube'],
  importFrom: { uriFrom: { name: 'source', key: 'uri' }, database: 'legacy' },
};
const first = {
  '0_ran_on_the_source.sql': 'SELECT 1 / 0',
  '1_notes.sql': "CREATE TABLE notes (body text); INSERT INTO notes VALUES ('100% $$ \\ sure');",
  '1_settings.sql': 'ALTER DATABASE app SET role = howdah_owner_app',
  '1_zone.up.sql': "ALTER DATABASE app SET search_path = public, sales; ALTER DATABASE app SET DateStyle = 'ISO, DMY'",
  '1_zone.down.sql': 'DELETE FROM notes',
  '2_who.SQL': `\uFEFF-- migrate:up\r
    CREATE TABLE who AS SELECT current_user::text, '01/02/2030'::date FROM counted; ALTER DATABASE app RESET role;\r
    -- migrate:down\r
    DROP TABLE who`,
};
const ignored = ['1_zone.down.sql'];

beforeAll(async () => {
  await moving.create();
  const serve = `initdb -D /tmp/data --auth-host=scram-sha-256 --auth-local=trust --no-sync >/dev/null
    echo 'host all all all scram-sha-256' >>/tmp/data/pg_hba.conf
    postgres --single -D /tmp/data postgres <<<"CREATE DATABASE legacy TEMPLATE template0 LOCALE 'en_US.UTF-8'" >/dev/null
    exec postgres -D /tmp/data -k /tmp -h '*'`;
  await Promise.all([
    moving.startPod('source', { args: ['bash', '-c', serve] }),
    moving.startClient(),
    moving.apply(
      database('db', { databases: [app, { name: 'other' }], archive: { volume: {} }, deletionPolicy: 'Delete' }),
      user('owner', 'db', { grants: [{ database: 'app', access: 'Owner' }] }),
      user('writer', 'db', { grants: [{ database: 'app', access: 'ReadWrite' }] }),
    ),
  ]);
  await eventually(() => inSource('SELECT 1'));
  await inSource(
    `${readFileSync('e2e/scripts/legacy.sql', 'utf8')} CREATE ROLE reader BYPASSRLS LOGIN PASSWORD '${PASSWORD}';
     CREATE EXTENSION pg_stat_statements`,
  );
});
afterAll(() => moving.remove());

test('an import waits for its Secret, lets no User in, and says what the source refuses', async () => {
  await moving.until('pgdb/db', 'ImportSecretMissing');
  await moving.until('pguser/owner', 'UnknownDatabase');

  const secret = (uri) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'source' }, stringData: { uri } });
  await moving.apply({ ...secret(), stringData: { url: 'under another key' } });
  expect((await moving.until('pgdb/db', 'ImportKeyMissing')).message).toContain('no key "uri"');
  await moving.apply(secret(`postgresql://reader:${PASSWORD}/more@source/postgres`));
  expect((await moving.until('pgdb/db', 'ImportFailed')).message).toContain('percent-encoded');

  const uri = `postgresql://reader:${PASSWORD}@${(await moving.get('pod/source')).status.podIP}/postgres?schema=public`;
  await moving.apply(secret(uri));
  const failed = await eventually(async () => {
    const found = await moving.until('pgdb/db', 'ImportFailed');
    expect(found.message).toContain('permission denied');
    return found;
  });
  expect(current(failed, 'Writable').status).toBe('True');
  expect(failed.status.imports[0].totalBytes).toBeGreaterThan(5e6);
});

test('with the right to read, and no more, it copies everything and compares the rows', async () => {
  await inSource(`GRANT pg_read_all_data TO reader; GRANT SELECT ON LARGE OBJECT 4242 TO reader`);
  await moving.kubectl(['annotate', 'pgdb/db', 'howdah.dev/reconcile-requested-at=1']);
  const { status } = await eventually(async () => {
    const found = await moving.until('pgdb/db');
    expect(found.status.imports).toMatchObject([{ database: 'app', tables: 4, rows: 100_004 }]);
    return found;
  });
  const said = [
    JSON.stringify(status),
    await moving.kubectl(['events']),
    await moving.kubectl(['logs', '--selector=howdah.dev/task']),
  ];
  expect(said.join()).not.toContain(PASSWORD);

  for (const name of ['owner', 'writer']) await moving.until(`pguser/${name}`);
  const sorted = "SELECT string_agg(word, '' ORDER BY word) FROM unnest('{b,A,a,B}'::text[]) word";
  expect(await moving.as('writer', sorted)).toBe('aAbB');
  const look = `SELECT (SELECT sum(total) FROM sales.by_customer), (SELECT n FROM sales.counted), (SELECT count(*) FROM customers WHERE email = 'ANN@example.com')`;
  expect(await moving.as('owner', look)).toBe(await inSource(look));
  // A User of an imported role's name has what that role had, and the source's settings apply.
  await moving.apply(user('carol', 'db', { grants: [{ database: 'app', access: 'Connect' }] }));
  await moving.until('pguser/carol');
  expect(await moving.as('carol', "SELECT email, current_setting('app.motto') FROM customers")).toBe(
    "ann@example.com|it's 100%",
  );
  expect(await moving.admin('db', 'SHOW shared_preload_libraries')).toMatch(/^pg_stat_statements,/);
  expect(await moving.as('owner', "INSERT INTO customers (email) VALUES ('new@example.com') RETURNING id")).toBe('3');
  expect(
    await moving.as('owner', "ALTER TABLE sales.orders ADD note text; SELECT convert_from(lo_get(4242), 'UTF8')"),
  ).toBe('large');
  await expect(moving.as('writer', 'SELECT sales.wipe(1)')).rejects.toThrow('permission denied for function');
  await expect(moving.as('writer', 'DROP TABLE sales.orders')).rejects.toThrow('must be owner');
  await expect(moving.as('writer', 'DELETE FROM howdah_ledger.import')).rejects.toThrow('permission denied');
});

longTest('a source that is lost in mid-copy is named as the cause, and tried again', async () => {
  await inSource("CREATE TABLE wide AS SELECT n, repeat('x', 500) AS a, n AS b FROM generate_series(1, 200000) n");
  const cutting = inSource(`DO $$ BEGIN LOOP
    PERFORM pg_stat_clear_snapshot(), pg_sleep(0.01);
    PERFORM pg_terminate_backend(pid) FROM pg_stat_progress_copy WHERE relid = 'wide'::regclass AND bytes_processed > 3e7;
    EXIT WHEN FOUND;
  END LOOP; END $$`);
  await moving.apply(database('cut', { databases: [app], deletionPolicy: 'Delete' }));
  await cutting;
  expect((await moving.until('pgdb/cut', 'ImportInterrupted')).message).toMatch(/pg_dump: error: .*"wide"/);
  expect((await moving.until('pgdb/cut')).status.imports).toMatchObject([{ tables: 5, rows: 300_004 }]);
  await moving.kubectl(['delete', 'pgdb/cut', '--wait=false']);
});

test('migrations run in order, as the owner, after a backup', async () => {
  const { lastBackup } = (await moving.get('pgdb/db')).status.archive;
  await files(first);
  await moving.patch('pgdb/db', {
    spec: { databases: [{ ...app, migrations: { configMap: 'files', lockTimeoutSeconds: 1 } }, { name: 'other' }] },
  });
  const { status } = await moving.until('pgdb/db');
  expect(status.migrations).toEqual([{ database: 'app', version: '2_who.SQL', pending: 0, ignored }]);
  expect(await moving.as('writer', 'SELECT * FROM notes, who')).toBe('100% $$ \\ sure|howdah_owner_app|2030-02-01');

  expect(status.archive.lastBackup.backupId).not.toBe(lastBackup?.backupId);
  const after = `SELECT min(applied_at) > '${status.archive.lastBackup.completionTime}' FROM howdah_ledger.migrations WHERE name > '1'`;
  expect(await moving.as('writer', after)).toBe('t');
});

longTest('a restore from before them does not run them again, until it is asked to', async () => {
  const restoreFrom = { backup: (await moving.get('pgdb/db')).status.archive.lastBackup.name };
  const databases = [{ ...app, migrations: { configMap: 'files' } }];
  await moving.apply(database('back', { restoreFrom, databases, deletionPolicy: 'Delete' }));
  const held = await moving.until('pgdb/back', 'MigrationsHeld');
  expect([current(held, 'Writable').status, held.message]).toEqual(['True', expect.stringContaining('"1_notes.sql"')]);
  expect(await moving.admin('back', "SELECT to_regclass('notes')", 'app')).toBe('');

  await moving.kubectl(['annotate', 'pgdb/back', 'howdah.dev/reconcile-requested-at=1']);
  expect((await moving.until('pgdb/back')).status.migrations).toMatchObject([{ version: '2_who.SQL', pending: 0 }]);
  await moving.kubectl(['delete', 'pgdb/back', '--wait=false']);
});

async function expectReported(data, reason, words) {
  // From here on, no file needs to wait for a backup.
  await moving.patch('pgdb/db', { spec: { archive: null } });
  await files({ ...first, ...data });
  await eventually(async () =>
    expect(current(await moving.get('pgdb/db'), 'Ready')).toMatchObject({
      reason,
      message: expect.stringMatching(words),
    }),
  );
  expect(await moving.as('writer', "SELECT count(*), to_regclass('half') FROM notes")).toBe('1|');
}

test('a file that fails is undone whole, is named with no row, and leaves the Database serving', async () => {
  const sql = "CREATE TABLE half (); DO $$ BEGIN RAISE '%', (SELECT body FROM notes); END $$";
  await expectReported({ '3_bad.sql': sql }, 'MigrationFailed', '"3_bad.sql".* raise exception');
  const said = [await moving.kubectl(['get', 'pgdb/db', '--output=json']), await moving.kubectl(['events'])];
  expect(said.join()).not.toContain(' sure');
});

test('an edit to a file that has run is named', async () => {
  await expectReported({ '1_notes.sql': 'DROP TABLE notes' }, 'MigrationEdited', '"1_notes.sql"');
});

longTest('one that cannot have its lock gives way, and runs once it can', async () => {
  const holding = moving.as('writer', 'BEGIN; SELECT FROM notes; SELECT pg_sleep(400)').catch(() => undefined);
  await eventually(async () =>
    expect(await moving.admin('db', "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'")).toBe('1'),
  );
  await expectReported(
    { '3_wide.sql': 'ALTER TABLE notes ADD author text' },
    'MigrationInterrupted',
    'lock not available',
  );
  await moving.admin('db', "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'");
  await holding;
  expect((await moving.until('pgdb/db')).status.migrations).toEqual([
    { database: 'app', version: '3_wide.sql', pending: 0, ignored },
  ]);
});

test("a function that one database's file leaves behind gains nothing from another's migration", async () => {
  const memberships = `SELECT string_agg(rolname, ' ') FROM pg_roles WHERE rolname LIKE 'howdah_owner_%' AND pg_has_role(oid, 'MEMBER')`;
  const leave = `GRANT CREATE ON SCHEMA public TO howdah_worker; SET ROLE NONE;
    CREATE FUNCTION public.left_behind() RETURNS text LANGUAGE sql SECURITY DEFINER AS $$ ${memberships} $$`;
  const ran = { ...first, '3_wide.sql': 'ALTER TABLE notes ADD author text', '4_leave.sql': leave };
  await files(ran);
  await moving.apply({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'others' },
    data: { '1.sql': 'SELECT' },
  });
  const databases = [
    { ...app, migrations: { configMap: 'files', lockTimeoutSeconds: 1 } },
    { name: 'other', migrations: { configMap: 'others' } },
  ];
  await moving.patch('pgdb/db', { spec: { databases } });
  const versions = async () => (await moving.until('pgdb/db')).status.migrations.map(({ version }) => version);
  await eventually(async () => expect(await versions()).toEqual(['4_leave.sql', '1.sql']));
  expect(await moving.admin('db', 'SELECT public.left_behind()', 'app')).toBe('howdah_owner_app');

  await files({ ...ran, '5_again.sql': 'SET ROLE NONE; DROP FUNCTION public.left_behind' });
  await eventually(async () => expect(await versions()).toEqual(['5_again.sql', '1.sql']));
  await eventually(async () =>
    expect((await moving.get('configmaps', '--selector=howdah.dev/task')).items).toEqual([]),
  );
});
