/** One Database with an encrypted archive in a bucket, and its clones. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { askS3, bucketSecret, inBucket, s3 } from '../bucket.ts';
import { backup, database, eventually, kubectl, Namespace } from '../cluster.ts';
import { longTest } from '../long.ts';

const vault = new Namespace('vault');
const archive = inBucket();

const sql = (statement, name = 'db') => vault.admin(name, statement, 'app');
const status = async (object = 'pgdb/db') => (await vault.get(object)).status;
const inPrimary = async (command, input) =>
  vault.kubectl(['exec', '--stdin', (await status()).primary, '--', ...command], input);
const change = (spec, reason) => vault.patch('pgdb/db', { spec }).then(() => vault.until('pgdb/db', reason));
const condition = (object, type, reason) =>
  eventually(async () => {
    const found = current(await vault.get(object), type);
    expect(found).toMatchObject({ reason });
    return found;
  });
const take = (name, spec) => vault.apply(backup(name, 'db', spec)).then(() => vault.until(`pgbackup/${name}`));
const clone = (name, restoreFrom, more) =>
  vault.apply(database(name, { restoreFrom, deletionPolicy: 'Delete', ...more }));
const drop = (...names) => vault.kubectl(['delete', 'pgdb', '--wait=false', ...names]);
const clock = (shift = '0s') => sql(`SELECT to_json(clock_timestamp() + '${shift}') #>> '{}'`);
const ask = (what) =>
  vault.kubectl(['annotate', '--overwrite', 'pgdb/db', `howdah.dev/${what}-requested-at=${Date.now()}`]);
const lives = () => sql('SELECT pg_postmaster_start_time()');

beforeAll(async () => {
  await vault.create();
  await vault.apply(bucketSecret(), database('db', { replicas: 2, synchronous: false }));
  await vault.until('pgdb/db');
  await sql('CREATE TABLE orders AS SELECT generate_series(1, 7) AS n');
});
afterAll(() => vault.remove());

test('a bucket is added to a running Database, gets its first backup automatically, and holds nothing readable', async () => {
  const before = await lives();
  await change({ archive });
  await condition('pgdb/db', 'Recoverable', 'BackupExists');
  expect(await lives()).toBe(before);
  const { lineage } = await status();
  expect(
    await inPrimary(['bash', '-c', `agent pgbackrest repo-get --raw backup/${lineage}/backup.info | head -c 8`]),
  ).toBe('Salted__');
});

longTest(
  'a wrong key turns Archiving False with the cause, and with new credentials it catches up, all with no restart',
  async () => {
    const before = await lives();
    await vault.apply(bucketSecret({ ...s3.first, AWS_SECRET_ACCESS_KEY: 'mistaken-secret' }));
    expect((await condition('pgdb/db', 'Archiving', 'ArchiveFailing')).message).toContain('SignatureDoesNotMatch');
    const behind = await sql('CREATE TABLE unsent (); SELECT pg_walfile_name(pg_switch_wal() - 1)');

    await vault.apply(bucketSecret(s3.second));
    await vault.until('pgdb/db');
    await eventually(async () => expect((await status()).archive.lastWal >= behind).toBe(true));
    expect(await lives()).toBe(before);
    const told = await Promise.all([
      vault.kubectl(['get', 'howdah,events,pods', '--output=json']),
      vault.kubectl(['logs', '--selector=howdah.dev/database', '--all-containers', '--tail=-1']),
      kubectl(['logs', '--namespace=howdah-system', '--selector=app.kubernetes.io/name=howdah', '--tail=-1']),
    ]);
    for (const secret of ['mistaken-secret', s3.second.AWS_SECRET_ACCESS_KEY, '$pecial'])
      expect(told.join()).not.toContain(secret);
  },
);

test('another encryption key is refused, and the archive goes on with its own', async () => {
  await vault.apply(bucketSecret(s3.second, { key: 'some other key altogether' }));
  await vault.until('pgdb/db', 'EncryptionChanged');
  const { status: run } = await take('meanwhile');
  expect(run).toMatchObject({ type: 'Incremental', durationSeconds: expect.any(Number), lastWal: expect.any(String) });
  expect(run.storedBytes).toBeLessThan(run.databaseBytes / 20);
  await vault.apply(bucketSecret(s3.second));
  await vault.until('pgdb/db');
});

longTest(
  'a time outside the window names the window, and once corrected to after the last write gives every row',
  async () => {
    const idle = await clock('1s');
    await clone('late', { database: 'db', time: '2020-01-01T00:00:00Z' });
    const { message } = await vault.until('pgdb/late', 'OutsideWindow');
    expect(message).toContain(`from ${(await status()).archive.window.from} to `);

    await vault.patch('pgdb/late', { spec: { restoreFrom: { time: idle } } });
    await vault.until('pgdb/late');
    expect(await sql('SELECT count(*) FROM orders', 'late')).toBe('7');
    await drop('late');
  },
);

test('a drill restores, checks and cleans up, and one whose query is false fails', async () => {
  const checks = {
    sound: `SELECT count(*) = 7 AND $$$(HOME)$$ = '$' || '(HOME)' FROM orders`,
    untrue: 'SELECT count(*) = 8 FROM orders',
  };
  await vault.apply(
    ...Object.entries(checks).map(([name, sql]) => backup(name, 'db', { type: 'Differential', verify: { sql } })),
  );
  await condition('pgbackup/sound', 'Verified', 'Verified');
  expect(await status('pgbackup/sound')).toMatchObject({
    type: 'Differential',
    verification: { restoreSeconds: expect.any(Number) },
  });
  expect((await condition('pgbackup/untrue', 'Verified', 'CheckFailed')).message).toContain('spec.verify.sql');
  await eventually(async () =>
    expect(await vault.kubectl(['get', 'jobs,pods,pvc', '--output=name'])).not.toContain('drill'),
  );
  await vault.kubectl(['delete', 'pgbackup', 'untrue']);
});

longTest('a restore of a damaged backup fails, and is tried again when another is named', async () => {
  const { lineage, backupId, archive } = await status('pgbackup/sound');
  const [full] = backupId.split('_');
  const file = `${s3.bucket}${archive.s3.path}/backup/${lineage}/${full}/bundle/1`;
  expect(await askS3('PUT', file, 'damaged')).toMatch(/^200/);
  await take('afresh', { type: 'Full' });

  await clone('mended', { backup: 'sound' });
  await vault.until('pgdb/mended', 'RestoreFailed');
  await vault.patch('pgdb/mended', { spec: { restoreFrom: { backup: 'afresh' } } });
  const { backupId: restored } = (await vault.until('pgdb/mended')).status.restore;
  expect(restored).toBe((await status('pgbackup/afresh')).backupId);
  expect(await vault.kubectl(['logs', 'mended-0', '--container=prepare'])).toContain(`Restored backup ${restored} `);
  await drop('mended');
});

test('retention removes the old backups, which then say so, and never the last', async () => {
  await change({ archive: { retention: 1 } });
  const { status: last } = await take('last', { type: 'Full' });
  await vault.until('pgbackup/sound', 'Expired');
  const [{ backup: kept }] = JSON.parse(await inPrimary(['agent', 'pgbackrest', 'info', '--output=json']));
  expect(kept.map(({ label }) => label)).toEqual([last.backupId]);
  await clone('gone', { backup: 'sound' });
  await vault.until('pgdb/gone', 'BackupExpired');
  await drop('gone');
});

longTest(
  'twenty Backups applied during a rolling restart finish one at a time, although their controller is killed',
  async () => {
    const names = Array.from({ length: 20 }, (_, i) => `many-${i}`);
    const runs = async () => (await vault.get('pgbackup', ...names)).items.map(({ status }) => status ?? {});
    const finished = async () => (await runs()).filter(({ completionTime }) => completionTime).length;
    await ask('restart');
    await condition('pgdb/db', 'BackupAdmitted', 'Maintenance');
    await vault.apply(...names.map((name) => backup(name, 'db')));
    await eventually(async () => expect(await finished()).toBeGreaterThan(2));
    const controller = ['--namespace=howdah-system', '--selector=app.kubernetes.io/component=backup-controller'];
    await kubectl(['delete', 'pods', ...controller, '--grace-period=1']);
    await eventually(async () => expect(await finished()).toBe(20), 360_000);

    const inOrder = (await runs()).sort((a, b) => a.startTime.localeCompare(b.startTime));
    expect(inOrder.map(({ failure }) => failure)).toEqual(Array(20).fill(undefined));
    expect(new Set(inOrder.map(({ backupId }) => backupId)).size).toBe(20);
    for (const [i, { startTime }] of inOrder.slice(1).entries())
      expect(startTime >= inOrder[i].completionTime).toBe(true);
  },
);
