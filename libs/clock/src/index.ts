/**
 * Time and chance as a value. Nothing in the other libs reads the time, starts a timer or draws a number
 * except through a `Clock`, so a test that supplies its own can replay a run exactly.
 */
export interface Clock {
  /** Milliseconds since the Unix epoch. */
  now(): number;
  /** Milliseconds since some moment, whatever is done to the time of day. A clock that is never set needs none. */
  steady?(): number;
  /** Calls `action` once, after `ms`. Returns the function that cancels it. */
  after(ms: number, action: () => void): () => void;
  /** A number in [0, 1), for jitter. Never for secrets. */
  random(): number;
  /** Resolves once the event loop has handled waiting input and due timers. A clock that stands still needs none. */
  yieldToEventLoop?(): Promise<void>;
}

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  steady: () => performance.now(),
  after(ms, action) {
    const set = (left: number): NodeJS.Timeout =>
      left > LONGEST_TIMER_MS
        ? setTimeout(() => (timer = set(left - LONGEST_TIMER_MS)), LONGEST_TIMER_MS)
        : setTimeout(action, Math.max(0, left));
    let timer = set(ms);
    return () => clearTimeout(timer);
  },
  random: () => Math.random(),
  yieldToEventLoop: () => new Promise((resolve) => setImmediate(resolve)),
};

/** Resolves after `ms`, or as soon as the signal fires. It never rejects: check the signal afterwards. */
export function sleep(clock: Clock, ms: number, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = (): void => {
      cancel();
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const cancel = clock.after(ms, wake);
    signal?.addEventListener('abort', wake);
  });
}

export interface Backoff {
  firstMs: number;
  longestMs: number;
}

/** The wait after this many failures in a row: doubling, capped, and up to a quarter shorter at random. */
export function backoffMs(clock: Clock, failures: number, { firstMs, longestMs }: Backoff): number {
  return Math.min(longestMs, firstMs * 2 ** (failures - 1)) * (1 - clock.random() / 4);
}

/** The form in which Kubernetes stores times: RFC 3339, UTC, whole seconds. */
export function timestamp(ms: number): string {
  return `${new Date(ms).toISOString().slice(0, 19)}Z`;
}
