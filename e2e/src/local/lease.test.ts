/** The primary's lease, and what a replica makes of its end. Each test goes on from the one before. */
import { Label } from '@howdah/api';
import { ConfigMap } from '@howdah/kube';
import { beforeAll, expect, test } from 'vitest';
import { LocalDatabase } from './harness/database.ts';
import { eventually, NAMESPACE, useMachine } from './harness/machine.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db', { replicas: 2, parameters: { max_prepared_transactions: '5' } });

const EARLY = 'has run out, and its address does not answer';
const WAITING = `SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'Extension'`;
const signalPatroni = (instance, signal) => instance.shell(`kill -${signal} $(</tmp/patroni.pid)`);
const lock = async ({ names } = db) =>
  (await machine.api.kube.get(ConfigMap, { name: `${names.scope}-leader`, namespace: NAMESPACE })).metadata.annotations;

/** Writes until a commit is held back. Resolves to a function that says how many have been acknowledged. */
async function writeUntilHeld(instance, table) {
  const write = `SET synchronous_commit = off; INSERT INTO ${table} DEFAULT VALUES`;
  await instance.shell(`: >/tmp/${table}
    while psql -q app -c '${write}'; do echo >>/tmp/${table}; sleep 0.1; done </dev/null &>/dev/null &`);
  await eventually(async () => expect(await instance.sql(WAITING)).toBe('1'));
  return async () => Number(await instance.shell(`wc -l </tmp/${table}`));
}

beforeAll(async () => {
  await db.start();
  await db.sql(`CREATE ROLE app LOGIN PASSWORD 'secret'; GRANT CONNECT ON DATABASE app TO app;
    CREATE TABLE first (); CREATE TABLE second (); CREATE TABLE kept AS SELECT 'row'`);
});

test('a primary that answers keeps its lock while Patroni stands still, and its commits only wait', async () => {
  const { primary } = db;
  await signalPatroni(primary, 'STOP');
  const acknowledged = await writeUntilHeld(primary, 'first');
  const before = await acknowledged();
  // By then the replica would have taken the lock of a primary that does not answer.
  await eventually(async () => expect(Date.now() - Date.parse((await lock()).renewTime)).toBeGreaterThan(11_000));
  expect([await acknowledged(), await db.sql('TABLE kept')]).toEqual([before, 'row']);
  await signalPatroni(primary, 'CONT');
  await eventually(async () => expect(await acknowledged()).toBeGreaterThan(before));
  await db.sql('DROP TABLE first');
  expect(db.primary).toBe(primary);
  expect(machine.logs()).not.toContain(EARLY);
});

test('after a switchover, the old primary takes clients at once', async () => {
  await db.switchOver();
  await using client = await db.connect(db.replica);
  expect((await client.query('SELECT pg_is_in_recovery() AS replica')).rows).toEqual([{ replica: true }]);
});

test('15-lease: a replica takes over from a primary that is cut off and still runs, which acknowledges nothing more', async () => {
  const { primary, replica } = db;
  await db.sql(`BEGIN; INSERT INTO second DEFAULT VALUES; PREPARE TRANSACTION 'open'`);
  await signalPatroni(primary, 'STOP');
  await primary.unplug();
  const acknowledged = await writeUntilHeld(primary, 'second');
  const before = await acknowledged();
  await eventually(async () => expect(await replica.sql('SELECT pg_is_in_recovery()')).toBe('f'));
  expect(replica.main.log).toContain(EARLY);
  await replica.sql(`INSERT INTO kept VALUES ('more')`, 'app');

  const answer = primary.sql(`SET synchronous_commit = off; COMMIT PREPARED 'open'`, 'app').then(
    () => 'acknowledged',
    () => 'failed',
  );
  await eventually(async () => expect(await primary.sql(WAITING)).toBe('2'));
  await signalPatroni(primary, 'CONT');
  await eventually(async () => expect(await primary.sql('SELECT pg_is_in_recovery()')).toBe('t'));
  expect([await answer, await acknowledged()]).toEqual(['failed', before]);
});

test('when it is back, it follows, turns clients away and stays out of -ro', async () => {
  const old = db.instances.find((instance) => instance !== db.primary);
  await old.plugIn();
  await eventually(async () => expect(await old.sql('SELECT count(*) FROM kept', 'app')).toBe('2'));
  await eventually(() => expect(old.labels[Label.role]).toBe('demoted'));
  await expect(db.connect(old)).rejects.toThrow('no longer the primary');
});

test('the primary takes the label off a replica that does not answer, which puts it back', async () => {
  const replica = db.instances.find((instance) => instance !== db.primary);
  await eventually(async () => expect(await db.sql(`SELECT state FROM pg_stat_replication`)).toBe('streaming'));
  await replica.unplug();
  await eventually(() => expect(replica.labels).not.toHaveProperty([Label.role]));
  await replica.plugIn();
  await eventually(() => expect(replica.labels).toHaveProperty([Label.role]));
});

const patchMap = ({ names }, suffix, annotations) => {
  const map = { name: `${names.scope}-${suffix}`, namespace: NAMESPACE };
  return machine.api.kube.patch(ConfigMap, map, { metadata: { annotations } }, { fieldManager: 'test' });
};

/** The replica gets no more WAL, and the primary does not wait for it. Resolves to the function that ends this. */
async function stopReplay(database, replica) {
  const startup = await replica.sql(`SELECT pid FROM pg_stat_activity WHERE backend_type = 'startup'`);
  await replica.shell(`kill -STOP ${startup}; kill ${await replica.sql('SELECT pid FROM pg_stat_wal_receiver')}`);
  const streaming = `SELECT count(*) FROM pg_stat_replication WHERE application_name = '${replica.name}'`;
  await eventually(async () => expect(await database.sql(streaming)).toBe('0'));
  return () => replica.shell(`kill -CONT ${startup}`);
}

let last = db;
test.each([
  ['vanished', (primary) => primary.unplug()],
  // As Patroni does when PostgreSQL does not come back from a crash.
  ['crashed', (primary, three) => primary.kill().then(() => patchMap(three, 'leader', { leader: null }))],
  ['stopped', (primary) => signalPatroni(primary, 'CONT')],
])(
  'a primary that has %s in a switchover is not succeeded by a named replica that lacks a commit',
  async (name, end) => {
    await Promise.all(last.instances.map((instance) => instance.kill()));
    const three = (last = await new LocalDatabase(machine, name, { replicas: 3 }).start());
    const { primary } = three;
    const [named, other] = three.instances.filter((instance) => instance !== primary);
    const resume = await stopReplay(three, named);
    await three.sql(`CREATE TABLE kept AS SELECT 'row'`);
    await signalPatroni(primary, 'STOP');
    await patchMap(three, 'failover', { leader: primary.name, member: named.name });
    await end(primary, three);

    const annotations = await eventually(async () => {
      const annotations = await lock(three);
      expect([named.name, other.name]).toContain(annotations.leader);
      return annotations;
    }).finally(resume);
    expect([annotations.leader, await other.sql('TABLE kept', 'app')]).toEqual([other.name, 'row']);
  },
);

test.each([
  ['named', (replica) => ({ member: replica.name })],
  ['unnamed', () => ({})],
])('a switchover to the only replica, %s, is called off if that lacks a commit', async (name, successor) => {
  await Promise.all(last.instances.map((instance) => instance.kill()));
  const two = (last = await new LocalDatabase(machine, name, { replicas: 2, synchronous: false }).start());
  const { primary, replica } = two;
  const resume = await stopReplay(two, replica);
  await two.sql(`CREATE TABLE kept AS SELECT 'row'`);
  await patchMap(two, 'failover', { leader: primary.name, ...successor(replica) });
  await eventually(() => expect(primary.main.log).toContain('Leader key released'));
  const { leader } = await eventually(async () => {
    const annotations = await lock(two);
    expect(annotations).toMatchObject({ leader: expect.any(String), shutdown: '0' });
    return annotations;
  }).finally(resume);
  expect(leader).toBe(primary.name);
  await eventually(async () => expect(await replica.sql('TABLE kept', 'app')).toBe('row'));
});

test('a replica that has the lock serves no User until it is promoted', async () => {
  await Promise.all(last.instances.map((instance) => instance.kill()));
  const two = (last = await new LocalDatabase(machine, 'slow', { replicas: 2 }).start());
  const { primary, replica } = two;
  await two.sql(`CREATE ROLE app LOGIN PASSWORD 'secret'; GRANT CONNECT ON DATABASE app TO app`);
  await eventually(async () => (await two.connect(replica)).end());
  const startup = await replica.sql(`SELECT pid FROM pg_stat_activity WHERE backend_type = 'startup'`);
  await replica.shell(`kill -STOP ${startup}`);
  await primary.unplug();
  await eventually(() => expect(replica.labels[Label.role]).toBe('primary'));
  await expect(two.connect(replica)).rejects.toThrow('still being promoted');

  const connecting = two.connect(replica);
  await replica.shell(`kill -CONT ${startup}`);
  await using client = await connecting;
  expect((await client.query('SHOW transaction_read_only')).rows).toEqual([{ transaction_read_only: 'off' }]);
});
