/** On the primary: builds the subscriber, keeps it current, and finds out whether it could take over. */
import type { UpgradeReport, UpgradeSpec } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { exists } from '../files.ts';
import { self } from '../instance/self.ts';
import { Worker } from '../instance/worker.ts';
import { log } from '../log.ts';
import { versionOf } from '../programs.ts';
import { keepingRoom, requireMemory, requireRoom } from '../rewind/room.ts';
import { textsOf } from '../sessions.ts';
import { SUBSCRIBER } from '../upgrade/folders.ts';
import { carryChanges, isUnpublished } from './carry.ts';
import { catchesUp } from './catch-up.ts';
import { Comparison } from './compare.ts';
import { readState, writeState, type State } from './folders.ts';
import { replicasIn } from './move.ts';
import { CopiedTables, refuseInexact, relationsIn } from './obstacles.ts';
import { Outdated } from './outdated.ts';
import { removeSubscriber } from './remove.ts';
import { refuseChangedSchema } from './schema.ts';
import { servesNewVersion, sides, type Sides } from './servers.ts';
import { refuseFailedApply, refuseLostSlots, subscribe } from './subscription.ts';

export type Progress = Pick<UpgradeReport, 'state' | 'message' | 'subscriber'>;

/** In a row, none of which came to be ready. */
const MOST_COPIES = 5;

export class Subscriber {
  /** This very data has been compared. */
  wasReady = false;
  #copies = 0;
  #whyAgain: string | undefined;
  #comparison = new Comparison();

  /** Takes it as far as it can go for now. `say` is for the steps that take long. */
  async keep(spec: UpgradeSpec, say: (progress: Progress) => void, signal: AbortSignal): Promise<Progress> {
    const state = await ownState();
    try {
      if (state) return await this.#follow(spec, state, say, signal);
      if (servesNewVersion()) throw new Outdated('the primary has moved');
      await this.#build(say, signal);
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
      if (servesNewVersion()) throw new AgentError('Refused', error.message);
      log(`Version ${spec.version} is copied anew, because ${error.message}`, 'WARNING');
      this.#whyAgain = error.message;
      await removeSubscriber();
    }
    return { state: 'Copying' };
  }

  async #build(say: (progress: Progress) => void, signal: AbortSignal): Promise<void> {
    // While the primary is down, nothing counts as a copy.
    await (await sides(signal).publisher())[Symbol.asyncDispose]();
    const again = this.#whyAgain;
    if (++this.#copies > MOST_COPIES)
      throw new AgentError('Refused', `it was copied ${MOST_COPIES} times in vain. The last time, ${again ?? ''}`);
    say({
      state: 'Copying',
      message: again ? `copying the data anew, because ${again}` : 'copying and converting the data',
    });
    await removeSubscriber();
    [this.#comparison, this.wasReady] = [new Comparison(), false];
    const worker = new Worker('build-subscriber');
    const failure = await worker.ended(signal);
    if (failure?.code === 'Refused') throw new AgentError(failure.code, failure.message);
    if (failure) throw new Outdated(failure.message);
  }

  async #follow(
    spec: UpgradeSpec,
    state: State,
    say: (progress: Progress) => void,
    signal: AbortSignal,
  ): Promise<Progress> {
    const both = sides(signal);
    await Promise.all([requireRoom(0), requireMemory()]);
    await using from = await both.publisher();
    await refuseLostSlots(from, state);
    await refuseChanges(state, both);
    await subscribe(state, both);
    await carry(state, signal);
    const following = (message?: string): Progress => ({ state: 'Following', message, subscriber: state.id });
    if (!(await catchesUp(from, 1000))) return following('catching up with the writes');
    if (spec.version === self.version) return following();
    const excess = await excessToCopy(state, both);
    // The way back is not given up for what the user can still put right.
    if (excess && spec.version < self.version) return following(`waiting, because ${excess}`);
    if (excess) throw new AgentError('Refused', excess);

    if (!this.#comparison.hasBegun) say(following('comparing every table'));
    for (const database of state.databases) {
      const busy = await this.#comparison.compare(both, database);
      if (busy) return following(`waiting to compare ${busy}, for a second in which no transaction writes to it`);
    }
    await using to = await both.subscriber();
    const streaming = await textsOf(
      to,
      `SELECT application_name FROM pg_stat_replication WHERE state = 'streaming' AND pg_current_wal_lsn() - replay_lsn < 16 * 2 ^ 20`,
    );
    const late = replicasIn(spec).find((name) => !streaming.includes(name));
    if (late) return following(`waiting for its replica on "${late}"`);
    [this.#copies, this.wasReady] = [0, true];
    return { state: 'Ready', subscriber: state.id };
  }
}

/** Undefined for data that is a replica of another instance's subscriber, or of a version that the pod no longer has. */
export async function ownState(): Promise<State | undefined> {
  const state = await readState();
  const isOwn =
    state && !(await exists(`${SUBSCRIBER}/standby.signal`)) && (await versionOf(SUBSCRIBER)) === self.otherVersion;
  return isOwn ? state : undefined;
}

/** A changed schema goes first, since it is the usual cause of a change that cannot be applied. */
export async function refuseChanges({ databases }: State, { publisher }: Sides): Promise<void> {
  const failure = await refuseFailedApply().catch((error: unknown) => error);
  // `postgres` has the list of the others.
  for (const database of databases.toSorted((a, b) => Number(b.name === 'postgres') - Number(a.name === 'postgres'))) {
    await using session = await publisher(database.name);
    await refuseChangedSchema(session, database);
    await refuseInexact(session, database.name);
  }
  if (failure instanceof Error) throw failure;
}

export async function excessToCopy({ databases }: State, { publisher }: Sides): Promise<string | undefined> {
  const copied = new CopiedTables();
  for (const { name } of databases) {
    await using session = await publisher(name);
    await copied.add(session, name, (await relationsIn(session)).filter(isUnpublished));
  }
  return copied.excess;
}

/** A materialized view takes up several times its size while it is copied. */
export async function carry(state: State, signal: AbortSignal): Promise<void> {
  await keepingRoom(async (stopped) => {
    const { publisher, subscriber } = sides(AbortSignal.any([signal, stopped]));
    for (const database of state.databases) {
      await using from = await publisher(database.name);
      await using to = await subscriber(database.name);
      await carryChanges(from, to, database);
    }
  });
  await writeState(state);
}
