import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { statusFaults } from '@howdah/conditions';
import type { App, Controller } from '@howdah/controller';
import { collectGarbage } from '../garbage-collector.ts';
import type { Process } from '../process.ts';
import { Cluster } from './cluster.ts';
import { Faults } from './faults.ts';
import { Fleet } from './fleet.ts';
import { World } from './world.ts';

/** It fails by throwing, as `expect` does, or by returning false. It must not be async. */
type Check<Outside> = (cluster: Cluster, outside: Outside) => unknown;

export interface Simulation<Outside = undefined> {
  app: App;
  /** The app's own settings, as the environment would give them. */
  settings?: Record<string, string>;
  /** Makes, anew for each seed, the state of whatever lies outside the cluster. */
  outside?: () => Outside;
  /** In place of the app's own, for controllers that reach outside. They must do so through `process.call`. */
  controllers?: (process: Process, outside: Outside) => Controller[];
  /** What a person does, in this order, at moments that the seed picks and with faults in between. */
  edits: readonly ((cluster: Cluster, outside: Outside) => unknown)[];
  /** What must hold after every write, each under a sentence that names it. */
  invariants?: Record<string, Check<Outside>>;
  /** What must come to hold once the faults have stopped. */
  settled: Check<Outside>;
  /** How much simulated time it has for that. Default: 15 minutes. */
  patienceMs?: number;
  /** It goes on writing by the clock, as a CronJob's controller does. Its writes then need only pause for two seconds. */
  periodic?: boolean;
  /** How many, from 1 up, or which. Default: 100. */
  seeds?: number | readonly number[];
  /** How much of the trace a failure shows. Default: 30. */
  traceLines?: number;
}

/** Longer than the longest backoff, so that no retry is still to come. */
const QUIET_MS = 65_000;
const PAUSE_MS = 2000;

/**
 * Runs real controllers, once for each seed, against an API server in memory. Meanwhile they are killed before and
 * after writes, frozen and woken beside their successors, and left with stale caches and lost answers. It rejects
 * at the first seed that breaks a check, with the end of its trace. Besides the given checks, the controllers must
 * keep within their declared permissions, write well-formed conditions, and write nothing once all has settled.
 */
export function simulate(simulation: Simulation & { outside?: undefined }): Promise<void>;
export function simulate<Outside>(simulation: Simulation<Outside> & { outside: () => Outside }): Promise<void>;
export async function simulate<Outside>(simulation: Simulation<Outside | undefined>): Promise<void> {
  const { seeds = 100, traceLines = 30, edits } = simulation;
  const all = typeof seeds === 'number' ? Array.from({ length: seeds }, (_, index) => index + 1) : seeds;
  if (all.length === 0 || ![seeds].flat().every((seed) => Number.isSafeInteger(seed))) {
    throw new Error('`seeds` must be a whole number above 0, or a list of whole numbers such as [17].');
  }
  if (edits.length === 0) throw new Error('`edits` is empty. Give at least one that creates an object.');

  for (const seed of all) {
    const { violation, trace } = await new Run(simulation, seed).finish();
    if (violation) {
      const headline = `Seed ${seed} breaks "${violation.invariant}": ${violation.message}`;
      throw new Error([headline, ...trace.last(traceLines), `Replay it with \`seeds: [${seed}]\`.`].join('\n'));
    }
    // A run never returns to the event loop, which a test's time limit and the garbage collector both need.
    await setImmediate();
  }
}

class Run<Outside> {
  readonly #simulation: Simulation<Outside | undefined>;
  readonly #world: World<string>;
  readonly #cluster: Cluster;
  readonly #outside: Outside | undefined;
  readonly #fleet: Fleet;
  #checkedAt = '';

  constructor(simulation: Simulation<Outside | undefined>, seed: number) {
    const { app, settings } = simulation;
    const world = new World<string>(seed);
    this.#simulation = simulation;
    this.#world = world;
    this.#cluster = new Cluster(world);
    this.#outside = simulation.outside?.();

    collectGarbage(world.server, (work) => world.clock.after(world.workMs(), work));
    world.server.onWrite(({ verb, kind, user, after }) => {
      if (verb !== 'status' || !after || !('reportsConditions' in kind) || !user.startsWith(`${app.name}/`)) return;
      const [fault] = statusFaults(after);
      if (fault) world.fail('well-formed status', `${kind.kind} ${after.metadata.name}: ${fault}.`);
    });
    const controllers = (process: Process): Controller[] =>
      simulation.controllers?.(process, this.#outside) ?? app.controllers(settings);
    this.#fleet = new Fleet(world, { name: app.name, group: app.group, controllers }, true);
  }

  async finish(): Promise<World<string>> {
    await this.#storm();
    await this.#settle();
    if (!this.#simulation.periodic) await this.#restart();
    for (const process of this.#fleet.processes) process.kill();
    return this.#world;
  }

  async #storm(): Promise<void> {
    const world = this.#world;
    const { random } = world;
    const faults = new Faults(world, [this.#fleet]);
    // Until the caches are full there is no watch to delay.
    await this.#pass(random.between(0, 300));
    const faultShare = faults.begin();
    for (const edit of this.#simulation.edits) {
      if (world.violation) return;
      if (random.chance(faultShare)) faults.strike();
      refusePromise(edit(this.#cluster, this.#outside));
      this.#checkInvariants();
      await this.#pass(random.spread(5, 20_000));
    }
    await this.#pass(faults.end([this.#fleet]));
  }

  async #settle(): Promise<void> {
    const world = this.#world;
    const { settled, periodic, patienceMs = 15 * 60_000 } = this.#simulation;
    const deadline = world.clock.now() + patienceMs;
    if (periodic) await this.#pass(QUIET_MS);
    while (!world.violation) {
      const [attempts, wasUp] = [world.attempts, this.#fleet.hasLeader];
      await this.#pass(periodic ? PAUSE_MS : QUIET_MS);
      const fault = this.#faultIn(settled);
      if (fault === undefined && wasUp && world.attempts === attempts) return;
      if (world.clock.now() < deadline) continue;
      const cure = periodic ? '' : ' If it is meant to work by the clock, set `periodic: true`.';
      if (fault === undefined) world.fail('writes cease', `They go on. Last, ${world.lastAttempt}.${cure}`);
      else world.fail('settled', fault);
    }
  }

  /** A process that starts afresh may write nothing, not even what is there already. */
  async #restart(): Promise<void> {
    const world = this.#world;
    const { attempts } = world;
    world.note('all has settled');
    this.#fleet.kill(0);
    await this.#pass(QUIET_MS);
    if (world.attempts > attempts) world.fail('writes cease', `After all had settled, ${world.lastAttempt}.`);
  }

  #pass(ms: number): Promise<void> {
    const world = this.#world;
    return world.run(ms, () => {
      const now = `${world.server.resourceVersion} ${world.attempts}`;
      if (now !== this.#checkedAt) this.#checkInvariants();
      this.#checkedAt = now;
    });
  }

  #checkInvariants(): void {
    for (const [name, check] of Object.entries(this.#simulation.invariants ?? {})) {
      const fault = this.#faultIn(check);
      if (fault !== undefined) this.#world.fail(name, fault);
    }
  }

  #faultIn(check: Check<Outside | undefined>): string | undefined {
    let result: unknown;
    try {
      result = check(this.#cluster, this.#outside);
    } catch (error) {
      return stripVTControlCharacters(error instanceof Error ? error.message : String(error));
    }
    refusePromise(result);
    return result === false ? 'It does not hold.' : undefined;
  }
}

/** A check that is async would pass, whatever it found. */
function refusePromise(result: unknown): void {
  if (!(result instanceof Promise)) return;
  result.catch(() => undefined);
  throw new Error('An edit or a check returned a promise. Remove `async`: the simulated cluster answers at once.');
}
