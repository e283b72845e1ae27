import type { Clock } from '@howdah/clock';

/** `low` is for work that nobody is waiting on: start-up, and looking again at something that was fine. */
export type Priority = 'high' | 'low';

export interface QueueOptions {
  clock: Clock;
  concurrency: number;
  group?: { of(key: string): string | undefined; limit: number };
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

interface Group {
  name: string;
  running: number;
  parked: Line;
}

/** Runs `work` for keys: one pass at a time for each, with any number of requests in between merged into one. */
export class Queue {
  readonly #options: QueueOptions;
  readonly #items = new Map<string, Item>();
  readonly #line = new Line();
  readonly #groups = new Map<string, Group>();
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
      const group = this.#groupOf(item.key);
      if (group && group.running >= (this.#options.group?.limit ?? Infinity)) group.parked.join(item);
      else this.#run(item, group);
    }
  }

  #groupOf(key: string): Group | undefined {
    const name = this.#options.group?.of(key);
    if (name === undefined) return undefined;
    const group = this.#groups.get(name) ?? { name, running: 0, parked: new Line() };
    this.#groups.set(name, group);
    return group;
  }

  #run(item: Item, group: Group | undefined): void {
    const { key, since } = item;
    const { clock } = this.#options;
    const now = clock.now();
    if (group) group.running++;

    // The pass starts a moment later, so that one burst of changes is in the caches, and merged, before it reads.
    // Without yielding, thousands of passes with nothing to write would keep out the watches and the lease.
    const done = (clock.yieldToEventLoop?.() ?? Promise.resolve())
      .then(() => {
        this.#items.delete(key);
        this.#timers.get(key)?.();
        this.#timers.delete(key);
        return this.#options.work(key, item.priority, now - since);
      })
      .finally(() => {
        this.#running.delete(key);
        if (group) this.#leave(group);
        const again = this.#items.get(key);
        if (again) this.#line.join(again);
        this.#dispatch();
      });
    this.#running.set(key, { since: now, done });
  }

  #leave(group: Group): void {
    group.running--;
    // While the group has other passes running, each of those will let one more in. The last lets all in.
    do {
      const next = group.parked.take();
      if (next) this.#line.join(next);
    } while (group.running === 0 && group.parked.size > 0);
    if (group.running === 0) this.#groups.delete(group.name);
  }
}
