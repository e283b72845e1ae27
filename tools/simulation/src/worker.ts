/** A thread that runs its share of a batch of seeds. */
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Share, type Result } from './batch.ts';
import { removeGuard } from './mutations.ts';

const { from, to, stride, without, verbose } = Share.parse(workerData);
if (without) removeGuard(without);
const { simulate } = await import('./simulate.ts');

for (let seed = from; seed <= to; seed += stride) {
  const result: Result = await simulate(seed, verbose);
  parentPort?.postMessage(result);
  // A run never returns to the event loop, and until that turns, nothing that a weak reference held can be freed.
  await setImmediate();
}
