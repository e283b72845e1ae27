/**
 * Tests of real controllers with no cluster and no waiting. The API server in memory is held to the real one's
 * behaviour by one contract suite that runs against both. In a simulation every request, answer, watch event and timer
 * is a step, ordered by a seed alone, so a run replays exactly as long as the code under test waits only on its
 * `Kube`, its `Clock` and `Process.call`.
 */
export { MemoryApiServer } from './api-server.ts';
export { connectTo } from './connection.ts';
export type { Draft } from './draft.ts';
export { FakeClock } from './fake-clock.ts';
export type { Process } from './process.ts';
export { Random } from './random.ts';
export type { Cluster } from './simulation/cluster.ts';
export { simulate, type Simulation } from './simulation/simulate.ts';
export type { Write } from './table.ts';
