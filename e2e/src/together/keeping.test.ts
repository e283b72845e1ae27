/** What an archive must keep, and what a copy must not do. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bucketSecret, inBucket } from '../bucket.ts';
import { backup, database, eventually, Namespace, user } from '../cluster.ts';
import { longTest } from '../long.ts';

const keep = new Namespace('keep');
const archive = { volume: { size: '1Gi' }, encryption: inBucket().encryption };
const spec = { archive, parameters: { wal_level: 'logical', max_wal_size: '8GB' }, storage: { size: '2Gi' } };

const sql = (statement, name = 'db') => keep.admin(name, statement, 'app');
const shell = (script, pod = 'db-0') => keep.kubectl(['exec', pod, '--', 'bash', '-c', script]);
const status = async (object = 'pgdb/db') => (await keep.get(object)).status;
const clock = () => sql(`SELECT pg_sleep(1); SELECT to_json(clock_timestamp()) #>> '{}'`).then((text) => text.trim());
const condition = (object, type, reason) =>
  eventually(async () => {
    const found = current(await keep.get(object), type);
    expect(found).toMatchObject({ reason });
    return found;
  });
const confirmed = async (name = 'db') => {
  const time = await clock();
  await sql('SELECT pg_sleep(1); SELECT pg_current_xact_id(); SELECT pg_switch_wal()', name);
  await eventually(async () =>
    expect(Date.parse((await status(`pgdb/${name}`)).archive.window.to)).toBeGreaterThan(Date.parse(time)),
  );
};
const loseVolumes = async (name) => {
  await keep.patch(`pgdb/${name}`, { spec: { deletionPolicy: 'Delete' } });
  await keep.kubectl(['delete', `pgdb/${name}`]);
};

beforeAll(async () => {
  await keep.create();
  await keep.apply(
    bucketSecret(),
    database('db', spec),
    user('app', 'db', { grants: [{ database: 'app', access: 'Owner' }] }),
  );
  await condition('pgdb/db', 'Recoverable', 'BackupExists');
  await sql('CREATE TABLE orders AS SELECT generate_series(1, 1000) AS n');
});
afterAll(() => keep.remove());

test('a new Database keeps 30 days, and a retention in quotes or words is told what to be', async () => {
  expect((await status()).archive.retention).toBe('30d');
  for (const retention of ['30', '30 days'])
    await expect(keep.patch('pgdb/db', { spec: { archive: { retention } } })).rejects.toThrow(
      /retention.*30d.*no quotes/,
    );
});

test("a retained Database that is applied before its archive's Secret keeps its WAL until that is there", async () => {
  const { from } = await eventually(async () => ({ from: (await status()).archive.window.from }));
  await keep.kubectl(['delete', 'pgdb/db', 'secret/bucket']);
  await keep.apply(database('db', spec));
  await condition('pgdb/db', 'Writable', 'PrimaryReady');
  const file = await sql('INSERT INTO orders VALUES (1001); SELECT pg_walfile_name(pg_switch_wal() - 1)');
  await eventually(async () => expect(await sql('SELECT failed_count > 0 FROM pg_stat_archiver')).toBe('t'));
  expect(await shell('ls $PGDATA/pg_wal/archive_status')).toContain(`${file}.ready`);

  await keep.apply(bucketSecret());
  await eventually(async () => expect((await status()).archive.lastWal >= file).toBe(true));
  expect((await status()).archive).toMatchObject({ window: { from }, retention: '30d' });
});

test('a drill passes whatever an owner has set and however much WAL there is, and tells no value of a failed query', async () => {
  await sql(
    `ALTER DATABASE app SET statement_timeout = '50ms'; ALTER DATABASE app SET default_transaction_read_only = on`,
  );
  const verify = { sql: 'SELECT count(*) = 1001 FROM orders, pg_sleep(0.1)', storage: { size: '300Mi' } };
  // Its drill replays 400 MB with no checkpoint, on a smaller volume.
  await keep.kubectl(['create', 'quota', 'no-drill', '--hard=persistentvolumeclaims=0']);
  await keep.apply(backup('sound', 'db', { verify }));
  await keep.until('pgbackup/sound');
  await keep.admin('db', `SELECT pg_logical_emit_message(true, '', ''); SELECT pg_switch_wal();`.repeat(25));
  const last = await keep.admin('db', 'SELECT pg_walfile_name(pg_current_wal_lsn() - 1)');
  await eventually(async () => expect((await status()).archive.lastWal >= last).toBe(true));
  await keep.kubectl(['delete', 'quota/no-drill']);
  await keep.apply(
    backup('telling', 'db', { verify: { sql: `SELECT ('private' || max(n))::regclass IS NULL FROM orders` } }),
  );

  await condition('pgbackup/sound', 'Verified', 'Verified');
  const { message } = await condition('pgbackup/telling', 'Verified', 'CheckFailed');
  expect(message).toContain('SQLSTATE 42P01');
  expect(message).not.toContain('private1001');
  await keep.admin('db', 'ALTER DATABASE app RESET ALL');
});

test("a copy never lets in its source's logins, and its subscriptions are off", async () => {
  await sql(`CREATE SUBSCRIPTION feed CONNECTION 'host=127.0.0.1 port=1' PUBLICATION p WITH (connect = false);
    ALTER SUBSCRIPTION feed ENABLE`);
  await keep.apply(backup('subscribed', 'db'));
  await keep.until('pgbackup/subscribed');
  await sql('ALTER SUBSCRIPTION feed DISABLE; ALTER SUBSCRIPTION feed SET (slot_name = NONE); DROP SUBSCRIPTION feed');

  await keep.apply(database('copy', { restoreFrom: { backup: 'subscribed' }, deletionPolicy: 'Delete' }));
  // Paused, the controller makes no pass over the data.
  await eventually(() => keep.get('pod/copy-0'));
  await keep.patch('pgdb/copy', { spec: { paused: true } });
  const found = await eventually(() =>
    sql(
      `SELECT rolcanlogin, subenabled, subslotname IS NULL FROM pg_roles, pg_subscription WHERE rolname = 'app'`,
      'copy',
    ),
  );
  expect(found).toBe('f|f|t');
  await keep.kubectl(['delete', 'pgdb/copy', '--wait=false']);
});

test('a backup of a damaged page names the file, and pushes out no clean one', async () => {
  await keep.patch('pgdb/db', { spec: { archive: { retention: 1 } } });
  await keep.apply(backup('clean', 'db', { type: 'Full' }));
  const { backupId } = (await keep.until('pgbackup/clean')).status;
  const file = await sql(`SELECT pg_relation_filepath('orders')`);
  await shell(`printf 12345678 | dd of=$PGDATA/${file} bs=1 seek=4000 conv=notrunc`);

  await keep.apply(backup('damaged', 'db', { type: 'Full' }));
  expect((await keep.until('pgbackup/damaged', 'DataCorrupt')).message).toContain(file);
  expect(await shell('archive info')).toContain(backupId);
});

test('a restore to a time that is left in the manifest is done once, and then gives the newest data', async () => {
  const time = await clock();
  await sql('DROP TABLE orders');
  await confirmed();
  const manifest = database('db', { ...spec, restoreFrom: { ownArchive: true, time } });
  await loseVolumes('db');
  await keep.apply(manifest);
  await keep.until('pgdb/db');
  // The clean backup was taken for it, so the damaged page is whole again.
  expect(await sql('SELECT count(*) FROM orders')).toBe('1001');

  await condition('pgdb/db', 'Recoverable', 'BackupExists');
  await sql('INSERT INTO orders SELECT generate_series(1, 999)');
  await confirmed();
  await loseVolumes('db');
  await keep.apply(manifest);
  await keep.until('pgdb/db');
  expect(await sql('SELECT count(*) FROM orders')).toBe('2000');
});

longTest(
  'so is one from a Backup that is gone by then, and one of the latest data of another Database stops to ask',
  async () => {
    await keep.apply(backup('seed', 'db'));
    await keep.until('pgbackup/seed');
    const copies = [
      database('fixed', { archive, restoreFrom: { backup: 'seed' } }),
      database('latest', { archive: inBucket(), restoreFrom: { database: 'db' } }),
    ];
    await keep.apply(...copies);
    await Promise.all(
      ['fixed', 'latest'].map(async (name) => {
        await condition(`pgdb/${name}`, 'Recoverable', 'BackupExists');
        await sql('INSERT INTO orders VALUES (0)', name);
        await confirmed(name);
        await loseVolumes(name);
      }),
    );
    await keep.kubectl(['delete', 'pgbackup/seed']);
    await keep.apply(...copies);
    await keep.until('pgdb/fixed');
    expect(await sql('SELECT count(*) FROM orders', 'fixed')).toBe('2001');
    expect((await keep.until('pgdb/latest', 'AlreadyRestored')).message).toContain('ownArchive: true');

    await keep.patch('pgdb/latest', {
      spec: { restoreFrom: { database: null, ownArchive: true, lineage: '20260101-abcd' } },
    });
    await keep.until('pgdb/latest', 'NoBackup');
    await keep.kubectl(['delete', 'pgdb', 'fixed', 'latest', '--wait=false']);
  },
);

longTest('a gap in the WAL is a Warning, and a time before it still restores', async () => {
  await condition('pgdb/db', 'Recoverable', 'BackupExists');
  const time = await clock();
  await sql('INSERT INTO orders VALUES (-1)');
  await confirmed();
  await keep.patch('pgdb/db', { spec: { archive: null, restoreFrom: null } });
  await eventually(async () => expect(await sql('SHOW archive_command')).toBe('/bin/true'));
  await sql(`SELECT pg_logical_emit_message(true, '', ''); SELECT pg_switch_wal(); CHECKPOINT;`.repeat(14));
  await keep.patch('pgdb/db', { spec: { archive } });

  await eventually(async () => expect(await keep.kubectl(['get', 'events'])).toMatch(/Warning +WalMissing/));
  const [{ from, to }] = (await status()).archive.earlierWindows;
  expect([from, to].map((edge) => Date.parse(edge) < Date.parse(time))).toEqual([true, false]);
  await keep.apply(database('early', { restoreFrom: { database: 'db', time }, deletionPolicy: 'Delete' }));
  await keep.until('pgdb/early');
  expect(await sql('SELECT count(*) FROM orders', 'early')).toBe('2000');
  await eventually(async () => expect((await status()).archive.window.from > to).toBe(true));
});
