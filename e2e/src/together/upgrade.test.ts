/** One Database of three, from version 15 to 18 in place. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { loadPostgres } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backup, database, eventually, Namespace, sandbox, user } from '../cluster.ts';
import { longTest } from '../long.ts';

const aging = new Namespace('aging');

const sql = (statement, name = 'db') => aging.admin(name, statement, 'app');
const status = async () => (await aging.get('pgdb/db')).status;
const retry = () =>
  aging.kubectl(['annotate', '--overwrite', 'pgdb/db', `howdah.dev/reconcile-requested-at=${Date.now()}`]);
const failure = (words) =>
  eventually(async () =>
    expect(current(await aging.get('pgdb/db'), 'Ready')).toMatchObject({
      reason: 'UpgradeFailed',
      message: expect.stringMatching(words),
    }),
  );
const VERSION = `SELECT current_setting('server_version_num')::int / 10000`;
const LOOK = `${VERSION}, count(*) FROM words`;
let before;

beforeAll(async () => {
  await Promise.all([aging.create(), loadPostgres(sandbox, 15)]);
  const app = { name: 'app', extensions: ['pg_stat_statements'], localeProvider: 'icu', locale: 'de-DE' };
  await Promise.all([
    aging.startClient(),
    aging.apply(
      database('db', {
        version: 15,
        upgrade: { inPlace: 'Always' },
        replicas: 3,
        databases: [app],
        archive: { volume: {} },
        deletionPolicy: 'Delete',
      }),
      user('owner', 'db', { grants: [{ database: 'app', access: 'Owner' }] }),
      user('reader', 'db', { grants: [{ database: 'app', access: 'ReadOnly' }] }),
    ),
  ]);
});
afterAll(() => aging.remove());

test('version 15 serves Users and takes Backups, and a version that there is not is refused', async () => {
  for (const object of ['pgdb/db', 'pguser/owner', 'pguser/reader']) await aging.until(object);
  await aging.as(
    'owner',
    `CREATE TABLE words (word text PRIMARY KEY) WITH (autovacuum_enabled = off);
     INSERT INTO words SELECT md5(n::text) FROM generate_series(1, 1000) n`,
  );
  expect(await aging.as('reader', LOOK)).toBe('15|1000');
  await aging.apply(backup('old', 'db'));
  await aging.until('pgbackup/old');

  await aging.patch('pgdb/db', { spec: { version: 19 } });
  expect((await aging.until('pgdb/db', 'UnknownVersion')).message).toContain('one of 15, 16, 17, 18');
});

test('a failed check says why, and the old version has not stopped serving', async () => {
  const began = await sql('SELECT pg_postmaster_start_time()');
  await aging.as('owner', 'CREATE VIEW checkpoints AS SELECT checkpoints_timed FROM pg_stat_bgwriter');
  await aging.patch('pgdb/db', { spec: { version: 18 } });
  await failure(/VIEW checkpoints: column .*checkpoints_timed.* does not exist.* keeps version 15/);
  expect(await sql('SELECT pg_postmaster_start_time()')).toBe(began);
  await aging.as('owner', 'DROP VIEW checkpoints');
});

longTest('a parameter that the new version lacks fails the check', async () => {
  await aging.patch('pgdb/db', { spec: { parameters: { vacuum_defer_cleanup_age: 1 } } });
  await failure(/lacks spec.parameters.vacuum_defer_cleanup_age/);
  await aging.patch('pgdb/db', { spec: { version: 15, parameters: null } });
  await aging.until('pgdb/db');
});

longTest('a conversion that fails starts the old version again, and is not repeated unless asked', async () => {
  // A copy of the schema does not have this, so only the real pg_upgrade meets it.
  await sql('ALTER DATABASE template0 ALLOW_CONNECTIONS true');
  await aging.patch('pgdb/db', { spec: { version: 18 } });
  await failure(/The upgrade to 18 failed: .*template0/);
  await eventually(async () => expect(await status()).toMatchObject({ version: 15, readyReplicas: 3 }));
  expect(await aging.as('reader', LOOK)).toBe('15|1000');
  expect((await status()).operation).toBeUndefined();
  await sql('ALTER DATABASE template0 ALLOW_CONNECTIONS false');
  // A later test restores to the end of the window, and upgrades that.
  const mended = Date.now();
  await eventually(async () => expect(Date.parse((await status()).archive.window.to)).toBeGreaterThan(mended));
});

test('with its Job killed on the way, an upgrade keeps every row and brings the replicas along', async () => {
  before = await status();
  await aging.as('owner', `INSERT INTO words VALUES ('last')`);
  // Version 18 will not find the inner function as it rebuilds this index. What an owner sets must not get in the way.
  await aging.as(
    'owner',
    `CREATE FUNCTION tidy(text) RETURNS text IMMUTABLE LANGUAGE sql RETURN lower($1);
     CREATE FUNCTION norm(text) RETURNS text IMMUTABLE LANGUAGE plpgsql AS 'BEGIN RETURN tidy($1); END';
     CREATE INDEX normal ON words (norm(word));
     ALTER DATABASE app SET role = howdah_owner_app`,
  );
  const index = await sql(`SELECT pg_relation_filenode('words_pkey')`);
  await retry();

  const converting = await eventually(async () => {
    const { operation } = await status();
    expect(operation?.offline).toBe(true);
    const [pod] = (await aging.get('pods', `--selector=job-name=db-upgrade-${operation.id}`)).items;
    await aging.kubectl(['exec', pod.metadata.name, '--', 'test', '-e', '/var/lib/howdah/pgdata.converting']);
    return pod.metadata.name;
  });
  const during = await aging.get('pgdb/db');
  await aging.kubectl(['delete', 'pod', converting, '--grace-period=1']);
  expect(current(during, 'Writable').reason).toBe('Upgrading');
  expect(during.status.archive.lastBackup.backupId > before.archive.lastBackup.backupId).toBe(true);

  // The first status of version 18 is from before any replica has been copied.
  const converted = await eventually(async () => {
    const now = await status();
    expect(now.version).toBe(18);
    return now;
  });
  expect(converted.synchronous).toBe(true);

  await failure(/ANALYZE public.words says: .* has version 18/);
  await aging.as('owner', 'DROP INDEX normal; ALTER DATABASE app RESET role');
  await retry();
  await eventually(async () => expect((await status()).upgrade).toMatchObject({ from: 15, to: 18, phase: 'Done' }));
  await eventually(async () =>
    expect((await aging.until('pgdb/db')).status).toMatchObject({ version: 18, readyReplicas: 3, synchronous: true }),
  );
  for (const name of ['db-0', 'db-1', 'db-2']) {
    expect(await aging.kubectl(['exec', name, '--', 'psql', '-At', 'app', '-c', LOOK])).toBe('18|1001');
    expect(await aging.kubectl(['exec', name, '--', 'sh', '-c', 'cd /var/lib/howdah && echo */'])).toBe('pgdata/');
  }
  expect(await aging.as('reader', LOOK)).toBe('18|1001');
  expect(await sql(`SELECT count(*) FROM pg_stats WHERE tablename = 'words'`)).toBe('1');
  expect(await sql('SELECT name FROM pg_available_extensions WHERE installed_version <> default_version')).toBe('');
  expect(await sql(`SELECT pg_relation_filenode('words_pkey')`)).not.toBe(index);
  const events = await aging.kubectl(['events', '--for=pgdb/db']);
  expect(events).toContain('from version 15 to 18');
  expect(events).not.toContain('no longer wait');
});

longTest('the archive follows, and a backup from before still restores', async () => {
  await aging.as('owner', `INSERT INTO words VALUES ('new')`);
  await aging.apply(
    backup('new', 'db', { verify: { sql: 'SELECT count(*) = 1002 FROM words', database: 'app' } }),
    database('past', { restoreFrom: { backup: 'old' }, deletionPolicy: 'Delete' }),
  );
  await aging.until('pgdb/past');
  expect(await sql(LOOK, 'past')).toBe('15|1000');
  await aging.kubectl(['delete', 'pgdb/past', '--wait=false']);
  await eventually(async () =>
    expect(current(await aging.get('pgbackup/new'), 'Verified')).toMatchObject({ status: 'True' }),
  );
  expect((await aging.get('pgdb/db')).status.earlierImages).toEqual({ 15: before.image });

  await aging.patch('pgdb/db', { spec: { version: 15 } });
  await aging.until('pgdb/db', 'VersionMismatch');
});

longTest('a time before the upgrade is restored in its own version, and then raised to the one asked for', async () => {
  // A later time may not have been confirmed when the instances stopped.
  const restoreFrom = { database: 'db', time: before.archive.window.to };
  await aging.apply(
    database('then', { version: 18, upgrade: { inPlace: 'Always' }, restoreFrom, deletionPolicy: 'Delete' }),
  );
  await eventually(async () =>
    expect((await aging.until('pgdb/then')).status.upgrade).toMatchObject({ from: 15, phase: 'Done' }),
  );
  expect(await sql(LOOK, 'then')).toBe('18|1000');
});

longTest('retained volumes are adopted in their new version', async () => {
  const { spec } = await aging.get('pgdb/db');
  await aging.patch('pgdb/db', { spec: { deletionPolicy: 'Retain' } });
  await aging.kubectl(['delete', 'pgdb/db']);
  await aging.apply(database('db', { ...spec, version: undefined }));
  await aging.until('pgdb/db');
  expect(await sql(LOOK)).toBe('18|1002');
});
