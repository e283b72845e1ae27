import type { Clock } from '@howdah/clock';
import { Random } from './random.ts';

interface Timer {
  at: number;
  /** Timers for the same moment fire in the order in which they were set. */
  order: number;
  action: (() => void) | undefined;
}

function precedes(a: Timer, b: Timer): boolean {
  return a.at < b.at || (a.at === b.at && a.order < b.order);
}

/** A clock that moves only when told to, and takes no time over it. */
export class FakeClock implements Clock {
  readonly #random: Random;
  /** A binary heap. A cancelled timer stays in it, without its action, until its time comes. */
  readonly #timers: Timer[] = [];
  #now: number;
  #set = 0;

  constructor(random = new Random(0), start = Date.UTC(2030, 0, 1)) {
    this.#random = random;
    this.#now = start;
  }

  now(): number {
    return this.#now;
  }

  random(): number {
    return this.#random.next();
  }

  after(ms: number, action: () => void): () => void {
    const timer: Timer = { at: this.#now + Math.max(0, Math.ceil(ms)), order: this.#set++, action };
    let index = this.#timers.length;
    while (index > 0) {
      const parent = this.#timers[(index - 1) >> 1];
      if (!parent || !precedes(timer, parent)) break;
      this.#timers[index] = parent;
      index = (index - 1) >> 1;
    }
    this.#timers[index] = timer;
    return () => (timer.action = undefined);
  }

  /** Moves the time and fires nothing, as when a machine wakes from sleep. The timers that it passes fire late. */
  jump(ms: number): void {
    this.#now += ms;
  }

  /**
   * Lets `ms` pass. After each timer, every promise that can settle does so before the next one fires.
   * `afterEach` runs at that point, and ends the advance early by returning true.
   */
  async advance(ms: number, afterEach?: () => boolean): Promise<void> {
    const end = this.#now + ms;
    // Only from inside a microtask does a tick come after all the other microtasks.
    await Promise.resolve();
    const { promise, resolve, reject } = Promise.withResolvers<undefined>();
    let fired = false;
    const step = (): void => {
      try {
        if (fired && afterEach?.()) {
          resolve(undefined);
          return;
        }
        fired = this.#fireNext(end);
        if (fired) void SETTLED.then(nextTick);
        else resolve(undefined);
      } catch (error) {
        reject(error);
      }
    };
    // A turn of the event loop would do as well, at many times the cost.
    const nextTick = (): void => process.nextTick(step);
    nextTick();
    await promise;
  }

  #fireNext(end: number): boolean {
    for (let timer = this.#timers[0]; timer && timer.at <= end; timer = this.#timers[0]) {
      this.#removeFirst();
      if (!timer.action) continue;
      this.#now = Math.max(this.#now, timer.at);
      timer.action();
      return true;
    }
    this.#now = Math.max(this.#now, end);
    return false;
  }

  #removeFirst(): void {
    const timers = this.#timers;
    const last = timers.pop();
    if (!last || timers.length === 0) return;
    let index = 0;
    for (;;) {
      const left = timers[2 * index + 1];
      const right = timers[2 * index + 2];
      const child = left && right && precedes(right, left) ? right : left;
      if (!child || !precedes(child, last)) break;
      timers[index] = child;
      index = 2 * index + (child === left ? 1 : 2);
    }
    timers[index] = last;
  }
}

const SETTLED = Promise.resolve();
