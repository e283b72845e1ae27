import { MemoryApiServer } from './api-server.ts';
import { FakeClock } from './fake-clock.ts';
import { Process, type ProcessOptions } from './process.ts';
import { Random } from './random.ts';

/**
 * One simulated world. Everything that happens in it is a timer on its clock, and every delay is drawn from its
 * seed, so the seed alone decides the order of all steps. `clock.advance` runs it.
 */
export class Scheduler {
  readonly random: Random;
  readonly clock: FakeClock;
  readonly server: MemoryApiServer;
  /** The share of messages that are slow. */
  slowShare = 0;
  /** The longest that a slow message takes. */
  slowestMs = 5000;
  /** The share of calls that fail on the way there or on the way back. */
  lossShare = 0;

  constructor(seed: number) {
    this.random = new Random(seed);
    this.clock = new FakeClock(this.random);
    this.server = new MemoryApiServer(this.clock);
  }

  /** How long the next message takes. */
  latencyMs(): number {
    return this.random.chance(this.slowShare) ? this.random.spread(20, this.slowestMs) : this.random.between(1, 20);
  }

  /** Runs `work` as a step of its own, one message's time from now. */
  soon(work: () => void): void {
    this.clock.after(this.latencyMs(), work);
  }

  /** A new process, with its own `Kube` and `Clock`. Its writes are recorded under `name`. */
  spawn(name: string, options: ProcessOptions = {}): Process {
    return new Process(this, name, options);
  }
}
