/** Backups, drills, restores and retention, in an encrypted archive on a volume. Each test goes on from the one before. */
import { globSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { LocalDatabase } from './harness/database.ts';
import { backUp, drill, planRestore, restore } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db', {
  archive: { key: 'the key of this archive' },
  parameters: { max_connections: '300' },
  databases: [{ name: 'app', extensions: ['pg_cron'] }],
});
const backups = {};

const stored = (path) => globSync(`${machine.claim(db.archive.claimName)}/backup/${db.lineage.id}/${path}`)[0];
const listed = async () =>
  JSON.parse(await db.primary.shell('agent pgbackrest info --output=json'))[0].backup.map(({ label }) => label);

/** Waits until the primary has recorded in the archive that it has every commit so far. */
async function confirmed() {
  // Not in `app`, where a test sets a timeout.
  const file = await db.sql(
    'SELECT FROM pg_current_xact_id(); SELECT pg_walfile_name(pg_switch_wal() - 1)',
    'postgres',
  );
  await eventually(async () => {
    // The primary would otherwise take its time to end a file that something else has begun meanwhile.
    await db.sql('SELECT pg_switch_wal()', 'postgres');
    const { confirmed } = JSON.parse(await db.primary.shell('cat /tmp/archive-status.json'));
    expect(confirmed.lastWal >= file).toBe(true);
  });
}

const plan = (from, key) => planRestore(db, 'planned', from, key);

beforeAll(async () => {
  await db.start();
  await db.sql('CREATE ROLE app LOGIN; CREATE TABLE orders AS SELECT generate_series(1, 1000) AS n');
  await confirmed();
});

test('with no backup there is nothing to restore', async () => {
  expect(await plan({ backupId: '20300101-000000F' })).toMatchObject({ code: 'NoBackup' });
});

test('the first backup is full and unreadable without the key, and the next has only what has changed', async () => {
  backups.full = await backUp(db, 'first');
  expect(backups.full).toMatchObject({ type: 'Full', expirable: false });
  expect(readFileSync(stored('backup.info'), 'latin1')).toMatch(/^Salted__/);

  await db.sql('INSERT INTO orders VALUES (1001)');
  backups.incremental = await backUp(db, 'second');
  expect(backups.incremental.type).toBe('Incremental');
  expect(backups.incremental.storedBytes).toBeLessThan(backups.full.storedBytes / 10);
});

test('a Job that runs again finds the backup that it has taken', async () => {
  expect(await backUp(db, 'second')).toEqual(backups.incremental);
  expect(await listed()).toEqual([backups.full.backupId, backups.incremental.backupId]);
});

test('a drill passes whatever an owner has set, with the rows that were written after its backup', async () => {
  await db.sql(
    `INSERT INTO orders VALUES (1002);
    ALTER DATABASE app SET statement_timeout = '50ms'; ALTER DATABASE app SET default_transaction_read_only = on`,
    'app',
  );
  await confirmed();
  const sql = `SELECT count(*) = 1002 AND $$$(POSTGRES_VERSION)$$ LIKE '$(%' FROM orders, pg_sleep(0.1)`;
  const result = await drill(db, backups.incremental.backupId, { sql });
  await db.sql('ALTER DATABASE app RESET ALL', 'postgres');
  expect(result).toEqual({ restoreSeconds: expect.any(Number) });
});

test.each([
  ['is false', 'SELECT count(*) = 8 FROM orders', 'did not return one row with the one value true'],
  ['reads a file', `SELECT pg_read_file('/etc/howdah/archive/archive.json') <> ''`, 'insufficient privilege'],
  ['has a value in its error', `SELECT ('private' || max(n))::regclass IS NULL FROM orders`, 'SQLSTATE 42P01'],
])('a drill whose query %s fails, and tells no value', async (_, sql, words) => {
  const failure = await drill(db, backups.full.backupId, { sql });
  expect(failure).toEqual({ code: 'CheckFailed', message: expect.stringContaining(words) });
  expect(machine.logs()).not.toMatch(/private100/);
});

test('a restore to the moment before a table was dropped has every row, no login, no subscription and no job', async () => {
  await db.sql(`CREATE SUBSCRIPTION feed CONNECTION 'host=127.0.0.1 port=1' PUBLICATION p WITH (connect = false);
    ALTER SUBSCRIPTION feed ENABLE; CREATE EXTENSION pg_cron; SELECT cron.schedule('0 0 1 1 *', 'SELECT'); INSERT INTO orders VALUES (1003)`);
  const time = await db.sql(`SET TimeZone = 'Asia/Kolkata'; SELECT to_json(clock_timestamp()) #>> '{}'`);
  await db.sql(`DROP TABLE orders; CREATE TABLE orders AS SELECT generate_series(1, 7) AS n;
    ALTER SUBSCRIPTION feed DISABLE; ALTER SUBSCRIPTION feed SET (slot_name = NONE); DROP SUBSCRIPTION feed`);
  await confirmed();

  const copy = await restore(db, 'before', { time });
  expect(await copy.sql('SELECT count(*) FROM orders; SHOW max_connections')).toBe('1003\n100');
  const ties = `SELECT rolcanlogin, subenabled, subslotname IS NULL FROM pg_roles, pg_subscription WHERE rolname = 'app'`;
  expect(await copy.sql(ties)).toBe('f|f|t');
  expect(await copy.sql('SELECT active FROM cron.job')).toBe('f');
  await copy.primary.kill();
});

test('the latest data has all that was committed when it was asked for, and rests on the newest backup', async () => {
  await db.sql('INSERT INTO orders VALUES (8); SELECT pg_switch_wal()');
  const copy = await restore(db, 'latest');
  expect(copy.lineage.restore.backupId).toBe(backups.incremental.backupId);
  expect(await copy.sql('SELECT count(*) FROM orders')).toBe('8');
  await copy.primary.kill();
});

test('a backlog is sent in batches, and every segment of it restores', async () => {
  const archiver = await db.sql(`SELECT pid FROM pg_stat_activity WHERE backend_type = 'archiver'`);
  await db.primary.shell(`kill -STOP ${archiver}`);
  const segment = 'INSERT INTO segments DEFAULT VALUES; SELECT pg_switch_wal();';
  await db.sql(`CREATE TABLE segments (); ${segment.repeat(24)}`);
  const waiting = `ls $PGDATA/pg_wal/archive_status | sed -n 's/^\\(\\w*\\).ready$/\\1/p'`;
  const [first, second] = (await db.primary.shell(waiting)).split('\n');
  await db.primary.shell(`pgbackrest-push pg_wal/${first} ${db.archive.id}`);
  expect(globSync(`${machine.claim(db.archive.claimName)}/archive/*/*/*/${second}-*`)).toHaveLength(1);
  await db.primary.shell(`kill -CONT ${archiver}`);
  await confirmed();
  const copy = await restore(db, 'batched');
  expect(await copy.sql('SELECT count(*) FROM segments')).toBe('24');
  await copy.primary.kill();
});

test('a time outside the window is refused, and the window is named', async () => {
  const { restorableFrom } = JSON.parse(await db.primary.shell('cat /tmp/archive-status.json'));
  expect(await plan({ time: '2020-01-01T00:00:00Z' })).toEqual({
    code: 'OutsideWindow',
    message: expect.stringContaining(`from ${restorableFrom} to `),
  });
});

test.each([
  ['wrong', 'some other key altogether', 'its encryption key is not this one'],
  ['missing', '', 'it is encrypted, and no key was given'],
])('a %s encryption key is named as the cause, and the archive is not taken for empty', async (_, key, words) => {
  expect(await plan({ ownArchive: true }, key)).toEqual({ code: 'Error', message: words });
  expect(machine.logs()).not.toMatch(/key of this archive|some other key/);
});

test('one damaged file makes a drill fail and name its backup, and the next run starts afresh', async () => {
  const { backupId: full } = backups.full;
  const file = stored(`${full}/bundle/1`);
  const { backupId } = await backUp(db, 'drilled', { verify: {} });
  writeFileSync(file, readFileSync(file).fill(0, 8192, 65_536));
  expect(await drill(db, backupId)).toEqual({
    code: 'BackupDamaged',
    message: expect.stringContaining(`"bundle/1" of backup ${full} `),
  });
  backups.afresh = await backUp(db, 'afresh', { retention: 1 });
  expect(backups.afresh).toMatchObject({ type: 'Full', expirable: true });
});

test('a backup that cannot read the one before it is taken in full', async () => {
  // Other damage would decrypt to different bytes with each random key.
  for (const file of globSync(`${stored(backups.afresh.backupId)}/bundle/*`)) truncateSync(file, 100);
  await db.sql('CREATE FUNCTION changed() RETURNS int RETURN 1; CHECKPOINT');
  backups.afresh = await backUp(db, 'unreadable');
  expect(backups.afresh).toMatchObject({ type: 'Full' });
});

test('retention spares a backup that is being restored, and then removes all but the last', async () => {
  const expire = (known) => backUp(db, 'afresh', { command: 'expire-backups', retention: 1, known });
  const before = await listed();
  expect(await expire({ restoring: [backups.incremental.backupId] })).toEqual({});
  expect(await listed()).toEqual(before);
  expect(await expire()).toEqual({});
  expect(await listed()).toEqual([backups.afresh.backupId]);
});

test('a backup of a damaged page names the file, and pushes out no clean one', async () => {
  const file = await db.sql(`CHECKPOINT; SELECT pg_relation_filepath('orders')`);
  await db.primary.shell(`printf 12345678 | dd of=$PGDATA/${file} bs=1 seek=4000 conv=notrunc`);
  expect(await backUp(db, 'damaged', { type: 'Full', retention: 1 })).toEqual({
    code: 'DataCorrupt',
    message: expect.stringContaining(file),
  });
  expect(await backUp(db, 'damaged', { command: 'expire-backups', retention: 1 })).toEqual({});
  expect(await listed()).toEqual([backups.afresh.backupId, expect.any(String)]);
});
