import type { Clock } from '@howdah/clock';

/** `low` is for work that nobody is waiting on: start-up, and looking again at something that was fine. */
export type Priority = 'high' | 'low';

export interface QueueOptions {
  clock: Clock;
  concurrency: number;
  lane?: { of(key: string): string | undefined; width: number };
  /** Must not reject. `waitedMs` is the time that the key spent in the queue. */
  work(key: string, priority: Priority, waitedMs: number): Promise<void>;
}

interface Item {
  key: string;
  priority: Priority;
  since: number;
  /** The line that it stands in, unless a pass for its key is running. */
  line?: Line;
}

/** First in, first out, with every high item ahead of every low one. */
class Line {
  readonly #high = new Set<Item>();
  readonly #low = new Set<Item>();

  get size(): number {
    return this.#high.size + this.#low.size;
  }

  join(item: Item): void {
    item.line = this;
    this.#low.delete(item);
    (item.priority === 'high' ? this.#high : this.#low).add(item);
  }

  take(): Item | undefined {
    const items = this.#high.size > 0 ? this.#high : this.#low;
    const item = items.values().next().value;
    if (item) items.delete(item);
    return item;
  }
}

interface Lane {
  name: string;
  running: number;
  parked: Line;
}

/** Runs `work` for keys: one pass at a time for each, with any number of requests in between merged into one. */
export class Queue {
  readonly #options: QueueOptions;
  readonly #items = new Map<string, Item>();
  readonly #line = new Line();
  readonly #lanes = new Map<string, Lane>();
  readonly #running = new Map<string, { since: number; done: Promise<void> }>();
  readonly #timers = new Map<string, () => void>();
  #state: 'new' | 'started' | 'stopped' = 'new';

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  get depth(): number {
    return this.#items.size;
  }

  /** For how many milliseconds each running pass has been going. */
  get running(): number[] {
    const now = this.#options.clock.now();
    return [...this.#running.values()].map(({ since }) => now - since);
  }

  add(key: string, priority: Priority): void {
    if (this.#state === 'stopped') return;
    const item = this.#items.get(key) ?? { key, priority, since: this.#options.clock.now() };
    this.#items.set(key, item);
    if (priority === 'high') item.priority = 'high';
    if (!this.#running.has(key)) (item.line ?? this.#line).join(item);
    this.#dispatch();
  }

  /** Adds the key after `ms`, unless a pass for it starts sooner: that pass decides anew when to look again. */
  addAfter(key: string, ms: number, priority: Priority): void {
    if (this.#state === 'stopped') return;
    this.#timers.get(key)?.();
    this.#timers.set(
      key,
      this.#options.clock.after(ms, () => this.add(key, priority)),
    );
  }

  start(): void {
    if (this.#state === 'new') this.#state = 'started';
    this.#dispatch();
  }

  /** Starts nothing more, and resolves when the running passes have ended. */
  async stop(): Promise<void> {
    this.#state = 'stopped';
    for (const cancel of this.#timers.values()) cancel();
    await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  #dispatch(): void {
    while (this.#state === 'started' && this.#running.size < this.#options.concurrency) {
      const item = this.#line.take();
      if (!item) return;
      const lane = this.#laneOf(item.key);
      if (lane && lane.running >= (this.#options.lane?.width ?? Infinity)) lane.parked.join(item);
      else this.#run(item, lane);
    }
  }

  #laneOf(key: string): Lane | undefined {
    const name = this.#options.lane?.of(key);
    if (name === undefined) return undefined;
    const lane = this.#lanes.get(name) ?? { name, running: 0, parked: new Line() };
    this.#lanes.set(name, lane);
    return lane;
  }

  #run(item: Item, lane: Lane | undefined): void {
    const { key, since } = item;
    const { clock } = this.#options;
    const now = clock.now();
    if (lane) lane.running++;

    // The pass starts a moment later, so that one burst of changes is in the caches, and merged, before it reads.
    // Without the turn, thousands of passes with nothing to write would keep out the watches and the lease.
    const done = (clock.nextTurn?.() ?? Promise.resolve())
      .then(() => {
        this.#items.delete(key);
        this.#timers.get(key)?.();
        this.#timers.delete(key);
        return this.#options.work(key, item.priority, now - since);
      })
      .finally(() => {
        this.#running.delete(key);
        if (lane) this.#leave(lane);
        const again = this.#items.get(key);
        if (again) this.#line.join(again);
        this.#dispatch();
      });
    this.#running.set(key, { since: now, done });
  }

  #leave(lane: Lane): void {
    lane.running--;
    // While the lane has other passes running, each of those will let one more in. The last lets all in.
    do {
      const next = lane.parked.take();
      if (next) this.#line.join(next);
    } while (lane.running === 0 && lane.parked.size > 0);
    if (lane.running === 0) this.#lanes.delete(lane.name);
  }
}
