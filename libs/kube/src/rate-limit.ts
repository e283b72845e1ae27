import type { Clock } from '@howdah/clock';

/** A token bucket that hands out waits instead of refusals, so callers go in the order in which they asked. */
export class RateLimit {
  readonly #clock: Clock;
  readonly #perMs: number;
  readonly #burst: number;
  #tokens: number;
  #countedAt: number;
  #pausedUntil = -Infinity;

  /** A rate of 0 means no limit. */
  constructor(clock: Clock, perSecond: number, burst: number) {
    this.#clock = clock;
    this.#perMs = perSecond / 1000;
    this.#burst = this.#tokens = burst;
    this.#countedAt = clock.now();
  }

  /** Takes one token, and returns how many milliseconds to wait before using it. */
  reserve(): number {
    const now = this.#clock.now();
    const pause = Math.max(0, this.#pausedUntil - now);
    if (this.#perMs === 0) return pause;
    this.#tokens = Math.min(this.#burst, this.#tokens + Math.max(0, now - this.#countedAt) * this.#perMs) - 1;
    this.#countedAt = now;
    return Math.max(pause, -this.#tokens / this.#perMs);
  }

  /** Holds back every request, because the server has said that it is overloaded. */
  pause(ms: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, this.#clock.now() + ms);
  }
}
