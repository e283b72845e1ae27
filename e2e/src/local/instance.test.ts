/** The agent that keeps running beside each instance and the pooler. Each test goes on from the one before. */
import { archiveCommandFor } from '@howdah/agent-protocol';
import { beforeAll, expect, test } from 'vitest';
import { historyName } from '../../../apps/agent/src/archive/timelines.ts';
import { LocalDatabase } from './harness/database.ts';
import { backUp, restore, runTask } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db', { replicas: 2, archive: {}, pooler: {} });

/** The process ids and commands of the agents in the pod's main container. */
async function agentsOf(instance) {
  const list = String.raw`for each in /proc/[0-9]*; do echo "$(basename $each) $(tr '\0' ' ' <$each/cmdline)"; done 2>/dev/null`;
  const found = (await instance.shell(list)).matchAll(/^(\d+) \S*node .*main\.mjs (\S+)/gm);
  return [...found].map(([, pid, command]) => ({ pid, command }));
}

const switchWal = () => db.sql('INSERT INTO notes VALUES (0); SELECT pg_walfile_name(pg_switch_wal() - 1)');
const timeline = async () => parseInt(await db.sql('SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)'), 16);
const push = (file) => archiveCommandFor(db.archive.id).replace('%p', `pg_wal/${file}`);
const archived = (...files) =>
  eventually(async () => {
    const stored = await db.primary.shell('agent pgbackrest repo-ls --recurse archive');
    for (const file of files) expect(stored).toContain(file);
  });

beforeAll(async () => {
  await db.start();
  await db.sql("CREATE TABLE notes (n int); CREATE ROLE app LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app");
  await db.sql('GRANT ALL ON notes TO app');
  await archived(await switchWal());
});

test.each([
  [18, 'pg_stat_statements', undefined],
  [17, '', 'the image has PostgreSQL 18, and needs version 17. Make spec.imageName and spec.version agree'],
  [18, 'auto_explain,hll', 'the image lacks the library "hll", which is preloaded'],
])('the trial of an image for version %s with the libraries "%s" says %s', async (version, libraries, message) => {
  const call = { command: 'check-image', request: { version, libraries } };
  expect((await runTask(db, { type: 'Trial', call })).message).toBe(message);
});

test('an instance has one agent that keeps running', async () => {
  for (const instance of db.instances)
    await eventually(async () => expect(await agentsOf(instance)).toMatchObject([{ command: 'serve-instance' }]));
});

test('files that reach the archive at the same moment all arrive', async () => {
  const names = Array.from({ length: 12 }, (_, n) => `000000010000000000000001.${String(n).padStart(8, '0')}.backup`);
  const write = 'echo $name >pg_wal/$name; touch pg_wal/archive_status/$name.done; echo $name';
  await db.primary.shell(`cd $PGDATA; for name in ${names.join(' ')}; do ${write}; done | xargs -P4 -I@ ${push('@')}`);
  await archived(...names);
});

test('the segment that is being written is not taken, whoever asks', async () => {
  const current = await db.sql('SELECT pg_walfile_name(pg_current_wal_lsn() + 1)');
  expect(await db.primary.shell(`${push(current)} || echo refused`)).toBe('refused');
});

test('when the agent is killed PostgreSQL serves on, and logs, readiness and archiving resume', async () => {
  const { primary } = db;
  const started = await db.sql('SELECT pg_postmaster_start_time()');
  const [{ pid }] = await agentsOf(primary);
  // Stopped first, so that these two certainly happen with no agent at work.
  await primary.shell(`kill -STOP ${pid}`);
  await db.sql(`DO $$ BEGIN RAISE WARNING 'said while it was away'; END $$`);
  const file = await switchWal();
  await primary.shell(`kill -KILL ${pid}`);

  await eventually(async () => expect(await primary.isReady()).toBe(true));
  await eventually(() => expect(primary.main.log).toContain('said while it was away'));
  // After three failures, the archiver rests for a minute or until the next file.
  await switchWal();
  await eventually(async () =>
    expect(await db.sql(`SELECT last_archived_wal >= '${file}' FROM pg_stat_archiver`)).toBe('t'),
  );
  await archived(file);
  expect(await agentsOf(primary)).toEqual([{ command: 'serve-instance', pid: expect.not.stringMatching(`^${pid}$`) }]);
  expect(await db.sql('SELECT pg_postmaster_start_time()')).toBe(started);
});

test("a pooler's client only waits through a switchover, and loses no row", async () => {
  const { primary, replica } = db;
  await using client = await db.connect(db.pooler);
  await eventually(() => expect(machine.logs()).toContain(`The primary is ${primary.address}`));

  const servers = [];
  async function writeUntilMoved() {
    while (servers.at(-1) !== replica.address) {
      const insert = 'INSERT INTO notes SELECT 1 FROM pg_sleep(0.02) RETURNING host(inet_server_addr()) AS server';
      servers.push((await client.query(insert)).rows[0].server);
    }
  }
  await Promise.all([writeUntilMoved(), db.switchOver()]);

  expect(servers[0]).toBe(primary.address);
  expect(await db.sql('SELECT count(*) FROM notes WHERE n = 1')).toBe(String(servers.length));
});

test('a primary whose pod is deleted hands over, and comes back as a replica', async () => {
  const { primary, replica } = db;
  await primary.stop();
  await eventually(() => replica.sql('INSERT INTO notes VALUES (2)', 'app'));
  await db.startInstance(db.instances.indexOf(primary));
  await db.whole();
  expect(db.primary).toBe(replica);
  await eventually(async () => expect(await db.replica.sql('SELECT n FROM notes WHERE n = 2', 'app')).toBe('2'));
  await archived(historyName(await timeline()));
});

test('what a lost primary left unarchived is sent by its successor, and a restore has every row', async () => {
  const { primary, replica } = db;
  const { backupId } = await backUp(db, 'before-the-loss');
  const archiver = await db.sql("SELECT pid FROM pg_stat_activity WHERE backend_type = 'archiver'");
  // A replica would otherwise send the file before the primary is lost.
  const [{ pid: agent }] = await agentsOf(replica);
  await Promise.all([primary.shell(`kill -STOP ${archiver}`), replica.shell(`kill -STOP ${agent}`)]);
  const end = await db.sql('INSERT INTO notes VALUES (3); SELECT pg_switch_wal()');
  await eventually(async () => expect(await db.sql(`SELECT flush_lsn >= '${end}' FROM pg_stat_replication`)).toBe('t'));
  await primary.kill();
  await replica.shell(`kill -CONT ${agent}`);
  await eventually(() => replica.sql('INSERT INTO notes VALUES (4); SELECT pg_switch_wal()', 'app'));

  const copy = await restore(db, 'copy');
  expect(copy.lineage.restore).toMatchObject({ backupId, timeline: await timeline() });
  expect(await copy.sql('SELECT n FROM notes WHERE n > 1 ORDER BY n')).toBe('2\n3\n4');
});

test('a server whose recovery after a crash has failed is started again', async () => {
  const primary = db.instances.find(({ main }) => main.isRunning());
  const writer = await primary.sql(`SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'`);
  await primary.shell(`echo damaged >$PGDATA/backup_label; kill -KILL ${writer}`);
  await eventually(() => expect(primary.main.log).toContain('has given up its recovery'));
  await primary.shell('rm $PGDATA/backup_label');
  await eventually(async () => expect(await primary.sql('SELECT 1')).toBe('1'));
});

test('through all of that, every line of an instance is JSON, however long', async () => {
  const survivor = db.instances.find(({ main }) => main.isRunning());
  await survivor.sql(`DO $$ BEGIN RAISE WARNING E'two\\nlines %', repeat('x', 100000); END $$`);
  await eventually(() => expect(survivor.main.log).toMatch(/x{1000}".*\n/));
  const lines = db.instances.flatMap(({ main }) => main.log.split('\n').slice(0, -1));
  expect(lines.filter((line) => !line.startsWith('{'))).toEqual([]);
  const records = lines.map((line) => JSON.parse(line));
  expect(records).toContainEqual(expect.objectContaining({ logger: 'patroni', level: 'INFO' }));
  expect(records.find(({ message }) => message?.startsWith('two'))).toMatchObject({
    error_severity: 'WARNING',
    message: `two\nlines ${'x'.repeat(100_000)}`,
  });
});
