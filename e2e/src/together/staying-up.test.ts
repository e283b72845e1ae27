/** Faults that strike one Database of two, and no node. Each test goes on from the one before. */
import { Path } from '@howdah/agent-protocol';
import { current } from '@howdah/conditions';
import { freezeVolume } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, onTestFailed, test } from 'vitest';
import { auditedWrites, database, eventually, Namespace, sandbox } from '../cluster.ts';
import { longTest } from '../long.ts';

const pair = new Namespace('staying-up');
const shell = (name, script) => pair.kubectl(['exec', name, '--', 'bash', '-ec', script]);
const sql = (name, ...statements) =>
  pair.kubectl(['exec', name, '--', 'psql', '-qAt', '--set=ON_ERROR_STOP=1', ...statements.map((one) => `-c${one}`)]);
const change = (spec, reason) => pair.patch('pgdb/db', { spec }).then(() => pair.until('pgdb/db', reason));
const lookNow = () =>
  pair.kubectl(['annotate', '--overwrite', 'pgdb/db', `howdah.dev/reconcile-requested-at=${Date.now()}`]);
const events = (reason) => pair.kubectl(['get', 'events', `--field-selector=reason=${reason}`]);
const lock = async () => (await pair.get('configmap/db-patroni-leader')).metadata.annotations;
const has = async (name, note) => (await sql(name, `SELECT count(*) FROM notes WHERE note = '${note}'`)) === '1';
const insert = (note) => `INSERT INTO notes VALUES ('${note}')`;

/** Waits until a failover is possible. */
async function roles() {
  return eventually(async () => {
    const { primary, synchronous } = (await pair.until('pgdb/db')).status;
    const replica = primary === 'db-0' ? 'db-1' : 'db-0';
    expect(synchronous).toBe(true);
    expect((await pair.get('configmap/db-patroni-sync')).metadata.annotations).toMatchObject({
      leader: primary,
      sync_standby: replica,
    });
    return { primary, replica };
  });
}

/** The replica gets no more WAL until the result is disposed of. */
async function stopReceiver(replica) {
  const pid = await sql(replica, 'SELECT pid FROM pg_stat_wal_receiver');
  await shell(replica, `kill -STOP ${pid}`);
  return { [Symbol.asyncDispose]: () => shell(replica, `kill -CONT ${pid} || true`) };
}
const END_SENDERS = 'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_replication';
const WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

async function readers() {
  const { items } = await pair.get('endpointslices', '--selector=kubernetes.io/service-name=db-ro');
  return items
    .flatMap(({ endpoints }) => endpoints ?? [])
    .flatMap((one) => (one.conditions.ready ? one.targetRef.name : []));
}

beforeAll(async () => {
  await pair.create();
  await pair.apply(database('db', { replicas: 2, deletionPolicy: 'Delete', parameters: { wal_level: 'logical' } }));
  await sql((await roles()).primary, 'CREATE TABLE notes (note text)');
});
afterAll(() => pair.remove());

test("ALTER SYSTEM is undone on each instance where the setting is Howdah's, and stays where it is not", async () => {
  const { primary, replica } = await roles();
  const altered = ['work_mem = 9000', "archive_command = 'true'", 'ssl = off', 'synchronous_commit = off'];
  for (const name of [primary, replica]) {
    const statements = [...altered, 'default_transaction_read_only = on'].map((one) => `ALTER SYSTEM SET ${one}`);
    await sql(name, ...statements, 'SELECT pg_reload_conf()');
  }
  await lookNow();
  const shown = ['work_mem', 'archive_command', 'synchronous_commit', 'default_transaction_read_only'];
  for (const name of [primary, replica]) {
    await eventually(async () => {
      expect(await sql(name, ...shown.map((one) => `SHOW ${one}`))).toBe('9000kB\n/bin/true\non\noff');
      expect(await events('SettingUndone')).toContain(`default_transaction_read_only on "${name}"`);
    });
  }
});

test('the primary rides out an API server that refuses to renew its lease', async () => {
  const { primary } = await roles();
  const started = await sql(primary, 'SELECT pg_postmaster_start_time()');
  await change({ paused: true }, 'Paused');
  const since = new Date().toISOString();
  await pair.kubectl(['delete', 'rolebinding/db-postgres']);
  await eventually(() =>
    expect(
      auditedWrites().some(
        ({ objectRef: { namespace, name }, responseStatus, stageTimestamp }) =>
          namespace === pair.name &&
          name === 'db-patroni-leader' &&
          responseStatus?.code === 403 &&
          stageTimestamp > since,
      ),
    ).toBe(true),
  );
  const { renewTime } = await lock();
  await change({ paused: null });
  await eventually(async () => expect((await lock()).renewTime).not.toBe(renewTime));
  expect(await sql(primary, 'SELECT pg_postmaster_start_time()')).toBe(started);
});

test('a commit waits for the replica, or else that replica is never promoted', async () => {
  const { primary, replica } = await roles();
  await using faults = new AsyncDisposableStack();
  faults.use(await stopReceiver(replica));
  const commit = sql(primary, insert('alone'));
  await eventually(async () => expect(await sql(primary, WAITING)).toBe('1'));

  await sql(primary, END_SENDERS);
  await commit;
  await sql(primary, insert('still alone'));
  await eventually(async () => {
    const found = await pair.get('pgdb/db');
    expect([found.status.synchronous, current(found, 'Writable').status, current(found, 'Ready').status]).toEqual([
      false,
      'True',
      'False',
    ]);
  });

  const patroni = await shell(primary, String.raw`grep -l '/usr/bin/patron[i]' /proc/[0-9]*/cmdline | cut -d/ -f3`);
  await shell(primary, `kill -STOP ${patroni}; pg_ctl stop --mode=immediate`);
  faults.defer(() => shell(primary, `kill -CONT ${patroni}`));
  const since = `--since-time=${new Date().toISOString()}`;
  await eventually(async () => expect(await pair.kubectl(['logs', replica, since])).toContain('not the healthiest'));
  expect(await sql(replica, 'SELECT pg_is_in_recovery()')).toBe('t');
  expect(await readers()).toEqual([replica]);

  await faults.disposeAsync();
  await eventually(async () => expect(await has(replica, 'still alone')).toBe(true));
  expect((await roles()).primary).toBe(primary);
});

longTest('a primary that is evicted just as its replica is back still hands over to it', async () => {
  const { primary, replica } = await roles();
  await using receiver = await stopReceiver(replica);
  await sql(primary, END_SENDERS, insert('before the drain'));
  await pair.kubectl(['delete', 'pod', primary, '--wait=false']);
  await receiver[Symbol.asyncDispose]();
  await eventually(async () => expect((await lock()).leader).toBe(replica), 60_000);
  expect(await has(replica, 'before the drain')).toBe(true);
});

longTest('a frozen volume moves the primary within a minute, with no controller', async () => {
  const { primary, replica } = await roles();
  await change({ paused: true }, 'Paused');
  onTestFailed(() => pair.patch('pgdb/db', { spec: { paused: null } }));
  await sql(primary, insert('before the frost'));
  const { nodeName } = (await pair.get(`pod/${primary}`)).spec;
  const { volumeName } = (await pair.get(`pvc/data-${primary}`)).spec;
  {
    await using faults = new AsyncDisposableStack();
    faults.use(await freezeVolume(sandbox, nodeName, volumeName));
    await eventually(() => sql(replica, insert('during the frost')), 60_000);
    expect(await has(replica, 'before the frost')).toBe(true);
    await change({ paused: null }, 'InstanceNotReady');
  }
  await eventually(async () => expect(await has(primary, 'during the frost')).toBe(true));
  expect((await roles()).primary).toBe(replica);
});

longTest('a replica whose replay has stopped leaves -ro until it has caught up', async () => {
  const { primary, replica } = await roles();
  // Patroni would undo pg_wal_replay_pause.
  const startup = await sql(replica, "SELECT pid FROM pg_stat_activity WHERE backend_type = 'startup'");
  await shell(replica, `kill -STOP ${startup}`);
  await sql(primary, insert('unseen'));
  await eventually(async () => expect(await readers()).toEqual([]));
  await eventually(async () =>
    expect((await pair.until('pgdb/db', 'InstanceNotReady')).message).toContain('more than a minute behind'),
  );
  await shell(replica, `kill -CONT ${startup}`);
  await eventually(async () => expect(await readers()).toEqual([replica]));
  expect(await has(replica, 'unseen')).toBe(true);
});

longTest('pods whose ServiceAccount was deleted are replaced', async () => {
  await roles();
  await pair.kubectl(['delete', 'serviceaccount/db-postgres']);
  await eventually(async () => {
    const made = (await pair.get('serviceaccount/db-postgres')).metadata.creationTimestamp;
    const { items } = await pair.get('pods', '--selector=howdah.dev/database=db');
    expect(items.map(({ metadata }) => metadata.creationTimestamp >= made)).toEqual([true, true]);
  });
  expect(await events('ReplacingToken')).toContain('Its ServiceAccount was deleted');
  expect(await has((await roles()).primary, 'unseen')).toBe(true);
});

longTest('a client that is no instance releases no commit, and a stranded replica gets a new slot', async () => {
  const parameters = { max_slot_wal_keep_size: '32MB', max_wal_size: '32MB', min_wal_size: '32MB' };
  await change({ synchronous: true, parameters });
  const { primary, replica } = await roles();
  await using faults = new AsyncDisposableStack();
  await sql(primary, "SELECT pg_create_logical_replication_slot('capture', 'test_decoding')");
  await eventually(() => shell(replica, `grep capture ${Path.wholeSlots}`));
  await roles();
  const capture = shell(
    primary,
    'pg_recvlogical -d postgres --slot=capture --start --no-loop -F1 -s1 --file=/tmp/changes',
  ).catch(() => undefined);
  faults.use(await stopReceiver(replica));
  await sql(primary, `${END_SENDERS} WHERE usename = 'howdah_replicator'`);
  await eventually(async () => expect(await sql(primary, 'SHOW synchronous_standby_names')).toContain('*'));

  const commit = sql(primary, insert('captured'));
  // The consumer waits for a replica too.
  await eventually(async () => expect(await sql(primary, WAITING)).toBe('2'));
  expect(await shell(primary, 'cat /tmp/changes 2>/dev/null; true')).not.toContain('captured');
  await lookNow();
  await eventually(async () => expect(current(await pair.get('pgdb/db'), 'Writable').reason).toBe('NoReplica'));
  await sql(primary, END_SENDERS, "SELECT pg_drop_replication_slot('capture')");
  await capture;

  const segments = Array(20).fill(['CREATE TABLE t (); DROP TABLE t', 'SELECT pg_switch_wal()']).flat();
  await sql(primary, 'SET synchronous_commit = local', ...segments, 'CHECKPOINT', 'CHECKPOINT');
  await faults.disposeAsync();
  await commit;
  await roles();
  expect(await events('Rebuilding')).toContain(replica);
  expect(await events('SlotLost')).toContain(replica);
  expect(await sql(primary, "SELECT active, wal_status <> 'lost' FROM pg_replication_slots")).toBe('t|t');
});
