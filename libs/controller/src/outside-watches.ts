import { backoffMs, type Clock } from '@howdah/clock';
import type { Logger } from '@howdah/telemetry';
import type { Queue } from './queue.ts';

export type Change = (signal: AbortSignal) => Promise<unknown>;

const RETRY = { firstMs: 1000, longestMs: 60_000 };

/** What each object's last pass gave to `ctx.wakeWhen`. */
export class OutsideWatches {
  readonly #queue: Queue;
  readonly #clock: Clock;
  readonly #byKey = new Map<string, { ended: AbortController; failures: number }>();

  constructor(queue: Queue, clock: Clock) {
    this.#queue = queue;
    this.#clock = clock;
  }

  start(key: string, changes: Change[], log: Logger): void {
    const failures = (this.#byKey.get(key)?.failures ?? 0) + 1;
    this.forget(key);
    if (changes.length === 0) return;
    const watch = { ended: new AbortController(), failures: 0 };
    const { signal } = watch.ended;
    this.#byKey.set(key, watch);
    Promise.race(changes.map(async (change) => change(signal))).then(
      () => signal.aborted || this.#queue.add(key, 'low'),
      (error: unknown) => {
        if (signal.aborted) return;
        log.warn({ err: error, failures }, 'A watch outside the cluster failed');
        watch.failures = failures;
        this.#queue.addAfter(key, backoffMs(this.#clock, failures, RETRY), 'low');
      },
    );
  }

  end(key: string): void {
    this.#byKey.get(key)?.ended.abort();
  }

  forget(key: string): void {
    this.end(key);
    this.#byKey.delete(key);
  }

  stop(): void {
    for (const key of this.#byKey.keys()) this.forget(key);
  }
}
