/** A volume for the WAL, added to a Database that runs. Each test goes on from the one before. */
import { copyFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Path } from '@howdah/agent-protocol';
import { run } from '@howdah/sandbox';
import { beforeAll, expect, test } from 'vitest';
import { LocalDatabase } from './harness/database.ts';
import { backUp, restore } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';
import { script } from './harness/network.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db', { replicas: 2, archive: {} });
const walFolders = (name) => readdirSync(machine.claim(`wal-${name}`)).filter((name) => name.startsWith('pg_wal-'));
const ordinalOf = (instance) => db.instances.indexOf(instance);

/** Runs the instance's init container alone. */
async function prepare(ordinal, env = []) {
  const { template } = db.instancePod(ordinal);
  const [install, init] = template.spec.initContainers;
  const containers = [{ ...init, env: [...init.env, ...env] }];
  const pod = await machine.startPod(`db-${ordinal}`, {
    ...template,
    spec: { ...template.spec, initContainers: [install], containers },
  });
  const ended = await pod.main.ended;
  await pod.kill();
  return ended;
}

beforeAll(async () => {
  await db.start();
  await db.sql('CREATE TABLE orders AS SELECT generate_series(1, 1000) AS n');
  db.object.spec.walStorage = { size: '1Gi' };
});

test('killed at any step of the move, an instance has all of its WAL at the next start', async () => {
  const { name } = db.replica;
  const ordinal = ordinalOf(db.replica);
  await db.replica.kill();
  const [data, wal, before] = [`data-${name}`, `wal-${name}`, 'before'].map((claim) => machine.claim(claim));
  copyFileSync(script('die-at-step.mjs'), join(data, 'die-at-step.mjs'));
  await run(['cp', '--archive', `${data}/pgdata/pg_wal`, before]);

  let steps = 0;
  let code;
  do {
    rmSync(`${data}/pgdata/pg_wal`, { recursive: true });
    await run(['cp', '--archive', `${before}/pg_wal`, `${data}/pgdata`]);
    const dying = { NODE_OPTIONS: `--import=${Path.volume}/die-at-step.mjs`, DIE_AT_STEP: String(++steps) };
    ({ code } = await prepare(
      ordinal,
      Object.entries(dying).map(([name, value]) => ({ name, value })),
    ));
    expect((await prepare(ordinal)).code).toBe(0);
    expect(walFolders(name)).toHaveLength(1);
    await run(['diff', '--recursive', `${before}/pg_wal`, join(wal, walFolders(name)[0])]);
  } while (code === 137);
  expect(steps).toBeGreaterThan(4);

  await db.startInstance(ordinal);
  await db.whole();
});

test('as the primary it archives from there, and its backup restores', async () => {
  await db.switchOver();
  const file = await db.sql('INSERT INTO orders VALUES (0); SELECT pg_walfile_name(pg_switch_wal() - 1)');
  await eventually(() => db.primary.shell(`ls /var/lib/howdah-wal/pg_wal-*/archive_status/${file}.done`));
  const { backupId } = await backUp(db, 'first');
  const copy = await restore(db, 'copy', { backupId });
  expect(await copy.sql('SELECT count(*) FROM orders')).toBe('1001');
  expect(walFolders('copy-0')).toHaveLength(1);
  await copy.primary.kill();
});

test('a new copy takes the place of the WAL that earlier data left', async () => {
  // With no controller here, the first instance would make itself new data.
  await db.switchOver();
  const { name } = db.replica;
  const ordinal = ordinalOf(db.replica);
  await db.replica.stop();
  await prepare(ordinal);
  const [earlier] = walFolders(name);
  rmSync(`${machine.claim(`data-${name}`)}/pgdata`, { recursive: true });
  await db.startInstance(ordinal);
  await db.whole();
  expect(walFolders(name)).toEqual([expect.not.stringContaining(earlier)]);
});

test('without its WAL an instance does not start, and says so', async () => {
  const { name } = db.replica;
  const ordinal = ordinalOf(db.replica);
  await db.replica.stop();
  renameSync(machine.claim(`wal-${name}`), join(machine.claim('lost'), 'wal'));
  expect((await prepare(ordinal)).message).toContain('its WAL is on a volume that the pod does not have');
});
