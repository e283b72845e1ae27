import { rulesFor, startControllers, type Controller } from '@howdah/controller';
import type { PolicyRule } from '@howdah/kube';
import { createLogger, type Logger } from '@howdah/telemetry';
import * as z from 'zod';
import type { Request } from '../connection.ts';
import { allows } from '../permissions.ts';
import type { Moment, Process } from '../process.ts';
import type { AnyWorld } from './world.ts';

export interface SimulatedApp {
  name: string;
  group: string;
  /** Called at each start. What the controllers reach outside the cluster, they reach through this process. */
  controllers(process: Process): Controller[];
}

/** A write at which a fault can strike. A call outside the cluster has no request. */
export type Target = (request: Request | undefined) => boolean;

interface Trap {
  fault: 'kill' | 'depose';
  moment: Moment;
  target: Target;
  /** How many such writes to let by first. */
  skip: number;
}

const silent = createLogger('silent');

const Logged = z.object({ controller: z.string(), object: z.string(), err: z.object({ message: z.string() }) });

function describeError(line: string): string {
  const { data } = Logged.safeParse(JSON.parse(line));
  return data ? `a ${data.controller} pass over ${data.object} fails: ${data.err.message}` : line.trim();
}

/** The processes of one app: its leader, and any old leaders that have not yet noticed. */
export class Fleet {
  readonly name: string;
  readonly #world: AnyWorld;
  readonly #app: SimulatedApp;
  readonly #log: Logger;
  readonly #old = new Set<Process>();
  #leader: Process | undefined;
  #rules: PolicyRule[] | undefined;
  #traps: Trap[] = [];
  #started = 0;

  /** With `verbose`, the trace has the error of each pass that fails. */
  constructor(world: AnyWorld, app: SimulatedApp, verbose: boolean) {
    this.name = app.name;
    this.#world = world;
    this.#app = app;
    this.#log = verbose ? createLogger('error', { write: (line) => world.note(describeError(line)) }) : silent;
    world.server.onWrite(({ user, kind }) => {
      if (this.#old.size === 0 || kind.kind === 'Event') return;
      if ([...this.#old].some(({ name }) => name === user)) world.count('old-leader writes');
    });
    this.#start();
  }

  get hasLeader(): boolean {
    return this.#leader !== undefined;
  }

  get processes(): Process[] {
    return this.#leader ? [this.#leader, ...this.#old] : [...this.#old];
  }

  /** Strikes the leader at one of its coming writes. */
  arm(trap: Trap): void {
    this.#traps.push(trap);
  }

  /** The leader dies, and another starts with empty caches. */
  kill(downMs = this.#world.random.spread(50, 10_000)): void {
    if (!this.#leader) return;
    this.#world.note(`${this.#leader.name} is killed`);
    this.#leader.kill();
    this.#replace(downMs);
  }

  /**
   * The leader freezes and another takes over. Later it runs on beside that one, from where it stopped. The lease
   * would end that within seconds, but no safety rule may depend on it, so here it can last much longer.
   */
  depose(): void {
    const { clock, random } = this.#world;
    const old = this.#leader;
    if (!old) return;
    this.#world.note(`${old.name} freezes`);
    this.#world.count('old leaders');
    old.pause();
    this.#old.add(old);
    const takeOverMs = random.spread(50, 5000);
    this.#replace(takeOverMs);

    const frozenMs = takeOverMs + random.spread(300, 60_000);
    clock.after(frozenMs, () => {
      if (old.state === 'dead') return;
      this.#world.note(`${old.name} runs on`);
      old.resume();
      for (const watch of old.watches) if (random.chance(0.5)) watch.delay(random.spread(100, 30_000));
      clock.after(random.spread(100, 60_000), () => this.#end(old));
    });
  }

  /** Leaves one process, and no fault waiting for it. */
  calm(): void {
    this.#traps = [];
    for (const old of this.#old) {
      old.resume();
      this.#world.clock.after(2000, () => this.#end(old));
    }
  }

  #end(old: Process): void {
    if (this.#old.delete(old)) this.#world.note(`${old.name} exits`);
    old.kill();
  }

  #replace(afterMs: number): void {
    this.#leader = undefined;
    this.#world.clock.after(afterMs, () => this.#start());
  }

  #start(): void {
    const { name, group } = this.#app;
    const process = this.#world.spawn(`${name}/${++this.#started}`, {
      authorize: (request) => {
        if (allows(this.#rules ?? [], request)) return true;
        this.#world.fail('within its permissions', `${name} has no rule to ${request.verb} ${request.kind.plural}.`);
        return false;
      },
    });
    const controllers = this.#app.controllers(process);
    this.#rules ??= rulesFor(controllers);
    process.onWrite = (moment, request) => {
      const what = request
        ? `${request.verb} ${request.kind.kind} ${request.name ?? ''}`
        : 'a write outside the cluster';
      this.#world.attempts++;
      this.#world.lastAttempt = `${process.name} sent ${what}`;
      if (process === this.#leader && request?.kind.kind !== 'Event') this.#spring(moment, request, what);
    };
    this.#leader = process;
    this.#world.note(`${process.name} starts`);
    startControllers(controllers, { name, group, kube: process.kube, clock: process.clock, log: this.#log });
  }

  #spring(moment: Moment, request: Request | undefined, what: string): void {
    const sprung = this.#traps.find((trap) => trap.moment === moment && trap.target(request) && trap.skip-- <= 0);
    if (!sprung) return;
    this.#traps = this.#traps.filter((trap) => trap !== sprung);
    this.#world.note(`${what} is ${moment}`);
    if (sprung.fault === 'depose') {
      this.depose();
    } else {
      this.#world.count(moment === 'sent' ? 'kills before a write' : 'kills after a write');
      this.kill();
    }
  }
}
