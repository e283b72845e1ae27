import { backoffMs, type Clock } from '@howdah/clock';
import { isConflict, type Kube } from '@howdah/kube';
import { continueTrace, inSpan, type Logger } from '@howdah/telemetry';
import type { Caches } from './caches.ts';
import type { Clusters } from './clusters.ts';
import type { Declaration } from './declaration.ts';
import { metricsFor, type ControllerMetrics, type Result } from './metrics.ts';
import { ObjectMetrics } from './object-metrics.ts';
import type { Outcome } from './outcome.ts';
import { OutsideWatches } from './outside-watches.ts';
import { Ownership } from './ownership.ts';
import { PassContext, type Surroundings } from './pass-context.ts';
import { runPass } from './pass.ts';
import { Queue, type Priority } from './queue.ts';
import type { Reconciled } from './status-draft.ts';
import { mayWriteStatus, reportsOutcome } from './status-rights.ts';
import { Wiring } from './wiring.ts';

export interface LoopOptions {
  /** The app's name and API group, from which the field manager, finalizer and annotations are named. */
  name: string;
  group: string;
  kube: Kube;
  clock: Clock;
  log: Logger;
  caches: Caches;
  clusters: Clusters;
}

const RETRY = { firstMs: 50, longestMs: 60_000 };
/** After these, an object that keeps failing waits in line with the routine work, which it would otherwise starve. */
const MOST_URGENT_RETRIES = 3;
/** By now the caches have had seconds to catch up, so something else is wrong. */
const MOST_QUIET_CONFLICTS = 7;

/** One running controller: it queues the keys that its caches wake, runs passes, and decides when to run the next. */
export class Loop<T extends Reconciled> {
  readonly #declaration: Declaration<T>;
  readonly #world: Surroundings<T>;
  readonly #finalizer: string;
  readonly #queue: Queue;
  readonly #metrics: ControllerMetrics;
  readonly #objectMetrics: ObjectMetrics;
  readonly #outside: OutsideWatches;
  readonly #failures = new Map<string, number>();
  readonly #stopping = new AbortController();
  readonly #running = new Set<AbortController>();
  #passes = 0;

  constructor(declaration: Declaration<T>, options: LoopOptions) {
    const { name, group, kube, clock, caches, clusters } = options;
    const { concurrency = 16, concurrencyGroup } = declaration;
    const manager = `${name}.${group}`;
    const ownership = new Ownership(declaration.for, group, manager);
    const log = options.log.child({ controller: declaration.name });
    const wiring = new Wiring(declaration, { caches, ownership, group, log }, (key, priority) => {
      this.#metrics.added();
      this.#queue.add(key, priority);
    });
    const groupOf = (key: string): string | undefined => {
      const object = wiring.primary.get(key);
      return object && wiring.ask(() => concurrencyGroup?.of(object), undefined);
    };

    this.#declaration = declaration;
    const events: Surroundings<T>['events'] = (...versions) =>
      wiring.ask(() => declaration.events?.(...versions), []) ?? [];
    this.#world = {
      kube,
      clock,
      log,
      manager,
      caches,
      clusters,
      dropped: new Set(),
      wiring,
      ownership,
      events,
      mayWriteStatus: mayWriteStatus(declaration),
      stopping: this.#stopping.signal,
    };
    this.#finalizer = `${group}/${name}`;
    this.#queue = new Queue({
      clock,
      concurrency,
      group: concurrencyGroup && { of: groupOf, limit: concurrencyGroup.limit },
      work: this.#work.bind(this),
    });
    this.#outside = new OutsideWatches(this.#queue, clock);
    this.#metrics = metricsFor(declaration.name, this.#queue, concurrency);
    this.#objectMetrics = new ObjectMetrics(
      declaration.name,
      wiring.primary,
      reportsOutcome(declaration) ? group : undefined,
    );
  }

  start(): void {
    this.#world.wiring.begin();
    this.#queue.start();
    this.#objectMetrics.start();
  }

  /** Fires the signal of every running pass, and resolves when they have ended. */
  stop(): Promise<void> {
    const reason = new Error('The controller is stopping.');
    for (const pass of [this.#stopping, ...this.#running]) pass.abort(reason);
    this.#objectMetrics.stop();
    this.#outside.stop();
    return this.#queue.stop();
  }

  async #work(key: string, priority: Priority, waitedMs: number): Promise<void> {
    const { clock, wiring } = this.#world;
    const { name, deadlineMs = 60_000 } = this.#declaration;
    const object = wiring.primary.get(key);
    const failures = (this.#failures.get(key) ?? 0) + 1;
    this.#failures.delete(key);
    this.#outside.end(key);
    if (!object) for (const kept of [this.#objectMetrics, this.#outside]) kept.forget(key);
    if (!object || this.#stopping.signal.aborted) return;

    const started = clock.now();
    const pass = new AbortController();
    const cancelDeadline = clock.after(deadlineMs, () =>
      pass.abort(new Error(`The pass took over ${deadlineMs / 1000} s.`)),
    );
    const ctx = new PassContext(this.#world, object, pass, ++this.#passes);
    this.#running.add(pass);

    let outcome: Outcome | undefined;
    let result: Result;
    try {
      const trace = wiring.ask(() => this.#declaration.traceOf?.(object), undefined);
      outcome = await continueTrace(trace, () =>
        inSpan(`reconcile ${name}`, { 'k8s.object': key }, async (span) => {
          ctx.log.debug('Starting a pass');
          const ended = await runPass(this.#declaration, ctx, this.#finalizer);
          span?.setAttributes({ outcome: ended?.state, reason: ended?.reason });
          return ended;
        }),
      );
      if (!ctx.stopping.aborted) this.#outside.start(key, ctx.awaited, ctx.log);
      const requeueAfterMs = outcome?.requeueAfterMs;
      if (requeueAfterMs !== undefined) {
        // Counted from before the status was written. Whoever sees that status may move a test's clock on at once.
        const leftMs = Math.min(requeueAfterMs, ctx.decidedAt + requeueAfterMs - clock.now());
        const next = outcome?.state === 'waiting' ? 'high' : 'low';
        if (leftMs > 0 || requeueAfterMs === 0) this.#queue.addAfter(key, leftMs, next);
        else this.#queue.add(key, next);
      }
      result = outcome?.failed ? 'error' : requeueAfterMs === undefined ? 'success' : 'requeue_after';
    } catch (error) {
      result = isConflict(error) || ctx.stopping.aborted ? 'requeue' : 'error';
      const level = result === 'error' ? 'error' : failures > MOST_QUIET_CONFLICTS ? 'warn' : 'debug';
      ctx.log[level]({ err: error, failures }, 'The pass failed');
      this.#failures.set(key, failures);
      this.#queue.addAfter(key, backoffMs(clock, failures, RETRY), failures > MOST_URGENT_RETRIES ? 'low' : priority);
    } finally {
      cancelDeadline();
      this.#running.delete(pass);
    }
    // A conflict is repeated at once, and must leave no gap in a series meanwhile.
    if (result !== 'requeue') this.#objectMetrics.replace(object, ctx.readings);
    this.#metrics.passed(result, outcome?.state === 'stalled', waitedMs, clock.now() - started);
  }
}
