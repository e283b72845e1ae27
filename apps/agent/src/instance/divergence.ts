/**
 * Patroni 4.0.7 looks whether a replica has diverged only as it starts, and when another instance becomes the primary.
 * If the same primary begins a new timeline, as at a rewind, a replica that has missed that would serve its old data
 * for ever.
 */
import { log } from '../log.ts';
import { hold } from './hold.ts';
import type { Readiness } from './readiness.ts';

/** One that has not diverged is streaming again by then. */
const PATIENCE_MS = 12_000;

export class Divergence {
  readonly #readiness: Readiness;
  #since = Infinity;
  #restartedFor: number | undefined;

  constructor(readiness: Readiness) {
    this.#readiness = readiness;
  }

  /** Stops Patroni once for each timeline that this replica does not reach. The caller releases it. */
  async check(): Promise<void> {
    const { missedTimeline: timeline } = this.#readiness;
    const isStuck = timeline !== undefined && timeline !== this.#restartedFor;
    this.#since = isStuck ? Math.min(this.#since, performance.now()) : Infinity;
    if (performance.now() - this.#since < PATIENCE_MS) return;
    this.#restartedFor = timeline;
    log(`This replica has not reached the primary's timeline ${timeline ?? 0}. Restarting Patroni.`, 'WARNING');
    await hold('SIGTERM');
  }
}
