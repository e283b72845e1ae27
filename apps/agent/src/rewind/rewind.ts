/** One instance's part in a rewind: have the restored data beside the live data, and then swap the two. */
import type { InstanceStatus, RewindSpec } from '@howdah/agent-protocol';
import { AgentError, failureOf } from '../failure.ts';
import { exists } from '../files.ts';
import { self } from '../instance/self.ts';
import { Worker } from '../instance/worker.ts';
import { log } from '../log.ts';
import { oneAtATime } from '../server.ts';
import { readMark, removeReplaced, removeRestored, REPLACED, restoredOf, undoHalfSwap } from './folders.ts';
import { Swap } from './swap.ts';

type Status = NonNullable<InstanceStatus['rewind']>;

const RETRY_MS = 10_000;

export class Rewind {
  status: Status | undefined;
  /** Null until the volume has been looked at. */
  #id: string | undefined | null = null;
  #swap = new Swap();
  #worker: Worker | undefined;
  /** When to try next to remove the replaced data. */
  #removeAt = 0;
  readonly #removeReplaced = oneAtATime(removeReplaced);

  /** Takes one step, and never waits for a restore. It may leave Patroni held. */
  async follow(wanted: RewindSpec | undefined): Promise<void> {
    const id = wanted?.id;
    if (id !== this.#id) {
      await this.#clear(id);
      [this.#id, this.#swap, this.status] = [id, new Swap(), undefined];
    }
    if (!wanted) this.#tidy();
    if (!wanted || this.status?.state === 'Failed') return;
    try {
      this.status = { id: wanted.id, state: await this.#advance(wanted) };
    } catch (error) {
      const { message } = failureOf(error);
      log(`Cannot rewind: ${message}`, 'ERROR');
      await this.#clear();
      this.status = { id: wanted.id, state: 'Failed', message };
    }
  }

  async #advance(wanted: RewindSpec): Promise<Status['state']> {
    const mark = await readMark();
    if (mark?.id === wanted.id) {
      await this.#swap.takeBackIfDown(wanted, mark.timeline);
      return 'Swapped';
    }
    const failure = this.#worker?.failure;
    const isRestored = await exists(restoredOf(wanted.id));
    if (wanted.swap) {
      if (!isRestored) throw new AgentError('Error', 'its restored data is gone');
      await this.#stopWorker();
      if (!(await this.#swap.attempt(wanted))) return 'Swapping';
      this.#removeAt = 0;
      return 'Swapped';
    }
    if (failure) throw new AgentError('Error', failure.message);
    // Also after a restart of this agent, the others must be able to copy from it.
    if (!isRestored || wanted.restoreOn === self.name) {
      if (await exists(REPLACED)) await this.#removeReplaced();
      this.#worker ??= new Worker('prepare-rewind');
    }
    return isRestored ? 'Restored' : 'Restoring';
  }

  async #clear(kept?: string): Promise<void> {
    await this.#stopWorker();
    await undoHalfSwap();
    await removeRestored(kept);
  }

  async #stopWorker(): Promise<void> {
    await this.#worker?.stop();
    this.#worker = undefined;
  }

  /** Not waited for, as an archive that is down must not hold up a fence. */
  #tidy(): void {
    if (Date.now() < this.#removeAt) return;
    this.#removeAt = Infinity;
    this.#removeReplaced().catch((error: unknown) => {
      log(`The data from before the rewind stays until its WAL is archived: ${failureOf(error).message}`, 'WARNING');
      this.#removeAt = Date.now() + RETRY_MS;
    });
  }
}
