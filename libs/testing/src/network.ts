import type { MemoryApiServer } from './api-server.ts';
import type { FakeClock } from './fake-clock.ts';
import type { Random } from './random.ts';

/** What a process and its watches need of the `Scheduler`: the server, and how messages get there. */
export interface Network {
  readonly random: Random;
  readonly clock: FakeClock;
  readonly server: MemoryApiServer;
  readonly lossShare: number;
  latencyMs(): number;
  soon(work: () => void): void;
}
