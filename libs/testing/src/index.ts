/**
 * What it takes to run real controllers with no cluster and no waiting:
 *
 * - an API server in memory, held to the real one's behaviour by one contract suite that runs against both;
 * - a scheduler in which every request, answer, watch event and timer is a step, ordered by a seed alone.
 *
 * A run replays exactly as long as the code under test waits only on its `Kube`, its `Clock` and `Process.call`.
 */
export { MemoryApiServer } from './api-server.ts';
export { connectTo, type Request } from './connection.ts';
export { FakeClock } from './fake-clock.ts';
export { collectGarbage } from './garbage-collector.ts';
export { sameJson } from './json.ts';
export { allows } from './permissions.ts';
export type { Moment, Process } from './process.ts';
export { Random } from './random.ts';
export { Scheduler } from './scheduler.ts';
export type { Write } from './table.ts';
