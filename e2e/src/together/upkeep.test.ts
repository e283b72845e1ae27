/** Repairs and changes to a Database of three. Each test goes on from the one before. */
import { Subject } from '@howdah/chaos';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, Namespace, sandbox } from '../cluster.ts';
import { longTest } from '../long.ts';

const upkeep = new Namespace('upkeep');
const subject = new Subject(sandbox, upkeep.name);
const uids = async () =>
  Object.fromEntries((await subject.pods()).map(({ metadata }) => [metadata.name, metadata.uid]));
const inPod = (name, ...command) => upkeep.kubectl(['exec', name, '--', ...command]);
const change = (spec, reason) => upkeep.patch('pgdb/db', { spec }).then(() => upkeep.until('pgdb/db', reason));

beforeAll(async () => {
  await upkeep.create();
  await subject.create();
});
afterAll(async () => {
  await subject[Symbol.asyncDispose]();
  await upkeep.remove();
});

test('a replica that stays away fills no disk, and is rebuilt when the WAL that it needs is gone', async () => {
  await change({ parameters: { max_slot_wal_keep_size: '32MB', max_wal_size: '32MB', min_wal_size: '32MB' } });
  const { name: primary } = await subject.primary();
  const { name } = (await subject.instances()).find(({ name }) => name !== primary);
  const receiver = await inPod(name, 'psql', '-Atc', 'SELECT pid FROM pg_stat_wal_receiver');
  await inPod(name, 'bash', '-c', `kill -STOP ${receiver}`);

  const segments = Array(20).fill('CREATE TABLE t (); DROP TABLE t; SELECT pg_switch_wal();').join('\n');
  await upkeep.admin('db', `${segments} CREATE TABLE late AS SELECT 7 AS n`);
  await eventually(async () => {
    const kept = await upkeep.admin('db', 'CHECKPOINT; SELECT count(*) FROM pg_ls_waldir() WHERE size > 1e6');
    expect(Number(kept)).toBeLessThan(15);
  });

  // The rebuild may have begun already, and ended that process.
  const resume = `if grep -qs walreceiver /proc/${receiver}/cmdline; then kill -TERM ${receiver}; kill -CONT ${receiver}; fi`;
  await eventually(() => inPod(name, 'bash', '-c', resume));
  await upkeep.kubectl(['annotate', 'pgdb/db', 'howdah.dev/reconcile-requested-at=now']);
  await eventually(async () => expect(await inPod(name, 'psql', '-Atc', 'SELECT n FROM late')).toBe('7'));
  expect(await upkeep.kubectl(['get', 'events', '--field-selector=reason=Rebuilding'])).toContain(name);
  await subject.whole();
  expect(await subject.sql("SELECT count(*) FROM pg_replication_slots WHERE active AND wal_status <> 'lost'")).toBe(
    '2',
  );
});

longTest('a bad image stops the roll at the first replica, and taking it back heals that one alone', async () => {
  const before = await uids();
  const { primary, image } = (await upkeep.get('pgdb/db')).status;
  await upkeep.patch('pgdb/db', { spec: { imageName: 'localhost/howdah/no-such-image:1' } });
  await eventually(async () => expect((await upkeep.until('pgdb/db', 'InstanceNotReady')).message).toContain('Image'));
  await subject.sql('INSERT INTO commits VALUES (gen_random_uuid())');
  expect((await upkeep.get('pgdb/db')).status).toMatchObject({ image, readyReplicas: 2 });

  expect((await change({ imageName: null })).status.primary).toBe(primary);
  expect(Object.entries(await uids()).filter(([name, uid]) => before[name] !== uid)).toHaveLength(1);
});

longTest('while paused nothing is changed or repaired, and others can still use it', async () => {
  const before = await uids();
  await change({ paused: true, replicas: 0, parameters: { work_mem: '9MB' } }, 'Paused');
  await upkeep.kubectl(['delete', 'service/db-ro']);
  await upkeep.apply({
    apiVersion: 'howdah.dev/v1alpha1',
    kind: 'Backup',
    metadata: { name: 'paused' },
    spec: { databaseRef: { name: 'db' } },
  });
  await upkeep.until('pgbackup/paused');
  await upkeep.until('pguser/app');
  expect(await uids()).toEqual(before);
  expect(await subject.sql('SHOW work_mem')).toBe('4MB');
  await expect(upkeep.get('service/db-ro')).rejects.toThrow('NotFound');

  await change({ paused: null, replicas: 3 });
  expect(await subject.sql('SHOW work_mem')).toBe('9MB');
  await upkeep.get('service/db-ro');
});

longTest('a switchover goes to the instance that is named, and one that there is not is refused', async () => {
  await subject.ask('howdah.dev/switchover-requested-at', { 'howdah.dev/switchover-to': 'db-7' });
  await eventually(async () =>
    expect((await upkeep.get('pgdb/db')).status.switchover).toMatchObject({
      outcome: 'Refused',
      message: expect.stringContaining('db-0, db-1, db-2'),
    }),
  );
  await subject.switchOver('db-2');
  expect((await subject.primary()).name).toBe('db-2');
});

longTest(
  'scaling down moves the primary first, and synchronous replication follows the size and the field',
  async () => {
    const standbys = () => subject.sql('SHOW synchronous_standby_names');
    await subject.whole();
    expect(await standbys()).toMatch(/^ANY 1/);
    await upkeep.kubectl(['scale', 'pgdb/db', '--replicas=2']);
    await upkeep.until('pgdb/db');
    expect(Object.keys(await uids())).toEqual(['db-0', 'db-1']);
    await eventually(async () => expect(await standbys()).toMatch(/^"db-[01]"$/));
    await change({ synchronous: true });
    expect(await standbys()).toMatch(/db-[01]/);

    await change({ replicas: 3, synchronous: false });
    await eventually(async () => expect(await standbys()).toBe(''));
    await upkeep.admin('db', 'CREATE TABLE latest AS SELECT 8 AS n');
    await eventually(async () => expect(await inPod('db-2', 'psql', '-Atc', 'SELECT n FROM latest')).toBe('8'));
  },
);

longTest("a replica's deleted claim is replaced", async () => {
  const { uid } = (await upkeep.get('pvc/data-db-2')).metadata;
  await upkeep.kubectl(['delete', 'pvc/data-db-2', '--timeout=180s']);
  await eventually(async () => expect(await inPod('db-2', 'psql', '-Atc', 'SELECT n FROM late')).toBe('7'));
  expect((await upkeep.get('pvc/data-db-2')).metadata.uid).not.toBe(uid);
});
