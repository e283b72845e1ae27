/**
 * The move. The primary stops serving, gives the subscriber all that it lacks, and records the move. Each instance then
 * starts whichever data the record names. Until that one write, whatever goes wrong, the same data serves again.
 */
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { Path, type UpgradeReport, type UpgradeSpec } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import { positionOf } from '../archive/timelines.ts';
import { failureOf } from '../failure.ts';
import { exists, remove } from '../files.ts';
import { hold, MOVING, release } from '../instance/hold.ts';
import { LEADER_LOCK, self } from '../instance/self.ts';
import { readSpec } from '../instance/spec.ts';
import { getMetadata, type Metadata } from '../kubernetes.ts';
import { log } from '../log.ts';
import { attempt } from '../programs.ts';
import { textsOf } from '../sessions.ts';
import { SUBSCRIBER } from '../upgrade/folders.ts';
import { startPrivately } from '../upgrade/private-server.ts';
import { carryChanges, carryRest } from './carry.ts';
import { awaitNone, catchesUp, endOfWal } from './catch-up.ts';
import { awaitConsumers, createSlots, refuseUnconfirmed, slotsOf, type Slot } from './consumers.ts';
import { systemIdOf, writeState, type State } from './folders.ts';
import { refuseInexact } from './obstacles.ts';
import { createSlot } from './publication.ts';
import { endMove, recordMove, takeRecordedData, versionOn } from './record.ts';
import { primaryAddress, reportAt } from './replica.ts';
import { baselineOf, oldestTransaction, refuseChangedSchema } from './schema.ts';
import { copySettings, sides, startServing, stopIn, STOPPED_SOCKET, type Sides } from './servers.ts';
import { refuseLostSlots, unsubscribe } from './subscription.ts';

type Move = UpgradeSpec & { move: string };
type Say = (state: 'Moving' | 'Stopped') => void;

/** Patroni's lock on the primary lasts longer. After this time the replicas rule the move out, and serve again. */
const LONGEST_STOP_MS = 15_000;
const LOOK_EVERY_MS = 30;

/** Rejects with the reason if the move has not happened. PostgreSQL is then serving as before. */
export async function leadMove(spec: Move, state: State, live: Sides, say: Say): Promise<void> {
  let slots = await getReady(spec, state, live);
  const began = performance.now();
  let record: Metadata | undefined;
  try {
    {
      await using session = await sides().publisher();
      await writeFile(MOVING, '');
      await attempt(['timeout', '--signal=KILL', '3', 'pause-poolers']);
      if (slots.length > 0) slots = await awaitConsumers(session);
    }
    await hold('SIGKILL');
    say('Stopped');
    // Only a server that has been shut down is sure to have no writer left.
    await startPrivately(Path.data, { socket: STOPPED_SOCKET });
    await handOver(spec, state, slots, sides(AbortSignal.timeout(LONGEST_STOP_MS), STOPPED_SOCKET));
    await Promise.all([stopIn(Path.data, 'fast'), stopIn(SUBSCRIBER, 'fast'), awaitReplicas(spec, 'Stopped', 2000)]);
    record = await recordMove(spec.move, spec.version, (await systemIdOf(SUBSCRIBER)) ?? '');
  } finally {
    say('Moving');
    await serveAgain(spec.move, began, record);
  }
}

/** All that can be done while writes go on. Resolves to the consumers' slots. */
async function getReady(spec: Move, state: State, { publisher, subscriber }: Sides): Promise<Slot[]> {
  await using from = await publisher();
  await using to = await subscriber();
  await awaitReplicas(spec, 'Moving', 30_000);
  await from.run('CHECKPOINT');
  await copySettings(to);
  const slots = await slotsOf(from);
  await refuseUnconfirmed(
    publisher,
    slots.filter(({ active }) => !active),
  );
  // The second is short, and lets the slots forget the WAL before the first.
  await Promise.all([from.run('CHECKPOINT'), to.run('CHECKPOINT')]);
  await refuseBehind(from, state, 1000);
  if (readSpec()?.upgrade?.move !== spec.move) throw new Error('it was called off');
  return slots;
}

async function refuseBehind(publisher: Session, state: State, withinMs: number): Promise<void> {
  await refuseLostSlots(publisher, state);
  const [gid] = await textsOf(publisher, 'SELECT gid FROM pg_prepared_xacts');
  if (gid !== undefined) throw new Error('a prepared transaction had not been committed');
  if (!(await catchesUp(publisher, withinMs))) throw new Error(`version ${self.otherVersion ?? 0} had not caught up`);
}

/** Makes the subscriber the same as the publisher, and then has the two change places. */
async function handOver(spec: Move, state: State, before: Slot[], { publisher, subscriber }: Sides): Promise<void> {
  await using from = await publisher();
  await using to = await subscriber();
  const slots = (await slotsOf(from)).map((slot) => before.find(({ name }) => name === slot.name) ?? slot);
  const inEach = async (work: (database: State['databases'][number]) => Promise<void>): Promise<void> => {
    for (const database of state.databases) await work(database);
  };
  await Promise.all([
    refuseBehind(from, state, 5000),
    refuseUnconfirmed(publisher, slots),
    inEach(async (database) => {
      await using session = await publisher(database.name);
      await refuseChangedSchema(session, database);
      await refuseInexact(session, database.name);
    }),
  ]);

  // If the move does not happen, it subscribes again from here. Nothing has been written since it caught up.
  await writeState({ ...state, position: await endOfWal(from), step: 'Reset' });
  const databases: State['databases'] = [];
  await inEach(async (database) => {
    const { name } = database;
    await using theirs = await publisher(name);
    await using ours = await subscriber(name);
    await unsubscribe(ours, database);
    await carryChanges(theirs, ours, database);
    await carryRest(theirs, ours);
    await createSlots(
      ours,
      slots.filter((slot) => slot.database === name),
    );
    await createSlot(ours);
    databases.push(await baselineOf(ours, name, await oldestTransaction(ours)));
  });

  const position = await endOfWal(to);
  if (positionOf(position) <= positionOf(await endOfWal(from)))
    throw new Error('more than 16 TiB of WAL was written meanwhile');
  const behind = `SELECT unnest($1::text[]) EXCEPT SELECT application_name FROM pg_stat_replication WHERE flush_lsn >= $2`;
  const [replica] = await awaitNone(to, behind, [replicasIn(spec), position], 5000);
  if (replica) throw new Error(`version ${spec.version} on "${replica}" had not caught up`);
  await writeState({ id: randomUUID(), position, step: 'Copied', databases }, Path.data);
}

export function replicasIn({ addresses }: UpgradeSpec): string[] {
  return Object.keys(addresses).filter((name) => name !== self.name);
}

async function awaitReplicas(spec: Move, wanted: UpgradeReport['state'], withinMs: number): Promise<void> {
  const deadline = performance.now() + withinMs;
  for (const name of replicasIn(spec)) {
    while ((await reportAt(spec.addresses[name]))?.state !== wanted) {
      if (performance.now() > deadline) throw new Error(`"${name}" did not take part`);
      await setTimeout(LOOK_EVERY_MS);
    }
  }
}

/** A replica stops as soon as the primary has, since Patroni would end at the sight of the record. */
export async function followMove({ move }: Move, say: Say): Promise<void> {
  const address = await primaryAddress();
  {
    await using from = await sides().publisher();
    await using to = await sides().subscriber();
    await Promise.all([from.run('CHECKPOINT'), to.run('CHECKPOINT')]);
    await copySettings(to);
  }
  say('Moving');
  const isStopped = async (): Promise<boolean> => (await reportAt(address))?.state === 'Stopped';
  while (!(await isStopped())) {
    if (readSpec()?.upgrade?.move !== move) return;
    await setTimeout(LOOK_EVERY_MS);
  }

  const began = performance.now();
  await writeFile(MOVING, '');
  await hold('SIGKILL');
  say('Stopped');
  while (performance.now() - began < LONGEST_STOP_MS && (await isStopped())) await setTimeout(LOOK_EVERY_MS);
  await serveAgain(move, began);
}

/** Patroni's lock on the primary, with enough time left for Patroni to start and renew it. */
async function hasLock(): Promise<boolean> {
  const { leader, renewTime = '', ttl } = (await getMetadata(LEADER_LOCK)).annotations;
  return leader === self.name && Date.now() + 5000 < Date.parse(renewTime) + 1000 * Number(ttl);
}

/** For an agent that has been started again. */
export async function endInterruptedMove(): Promise<void> {
  if (await exists(MOVING)) await serveAgain(undefined, -Infinity);
}

/** Neither version serves until the record says which. If this fails, `endInterruptedMove` goes on. */
async function serveAgain(move: string | undefined, began: number, known?: Metadata): Promise<void> {
  await hold('SIGKILL');
  const record = known ?? (await endMove(move));
  const hasMoved = (versionOn(record) ?? self.version) !== self.version;
  await Promise.all([stopIn(Path.data, 'fast'), hasMoved && stopIn(SUBSCRIBER, 'fast')]);
  await takeRecordedData(record);
  if (hasMoved) log(`This instance now has version ${self.version}.`);
  // Later, another instance may be the primary, which only Patroni would find out.
  if (
    performance.now() - began < LONGEST_STOP_MS &&
    ((await exists(`${Path.data}/standby.signal`)) || (await hasLock()))
  )
    await startServing().catch((error: unknown) =>
      log(`Left the start to Patroni: ${failureOf(error).message}`, 'WARNING'),
    );
  await remove(MOVING);
  await release();
}
