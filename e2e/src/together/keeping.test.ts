/** What an archive must keep. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bucketSecret, inBucket } from '../bucket.ts';
import { backup, database, eventually, Namespace } from '../cluster.ts';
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
  await keep.apply(bucketSecret(), database('db', spec));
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

longTest('a drill passes however much WAL there is', async () => {
  const verify = { sql: 'SELECT count(*) = 1001 FROM orders', storage: { size: '300Mi' } };
  // Its drill replays 400 MB with no checkpoint, on a smaller volume.
  await keep.kubectl(['create', 'quota', 'no-drill', '--hard=persistentvolumeclaims=0']);
  await keep.apply(backup('sound', 'db', { verify }));
  await keep.until('pgbackup/sound');
  await keep.admin('db', `SELECT pg_logical_emit_message(true, '', ''); SELECT pg_switch_wal();`.repeat(25));
  const last = await keep.admin('db', 'SELECT pg_walfile_name(pg_current_wal_lsn() - 1)');
  await eventually(async () => expect((await status()).archive.lastWal >= last).toBe(true));
  await keep.kubectl(['delete', 'quota/no-drill']);
  await condition('pgbackup/sound', 'Verified', 'Verified');
});

longTest('a restore to a time that is left in the manifest is done once, and then gives the newest data', async () => {
  const time = await clock();
  await sql('DROP TABLE orders');
  await confirmed();
  const manifest = database('db', { ...spec, restoreFrom: { ownArchive: true, time } });
  await loseVolumes('db');
  await keep.apply(manifest);
  await keep.until('pgdb/db');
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
