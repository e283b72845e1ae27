import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { addCoverage, type Coverage } from './coverage.ts';
import { isMutation, type Mutation } from './mutations.ts';
import type { Violation } from './world.ts';

export const Share = z.object({
  from: z.int(),
  to: z.int(),
  stride: z.int(),
  without: z
    .custom<Mutation>((name) => typeof name === 'string' && isMutation(name), 'Name a guard that --help lists.')
    .optional(),
  verbose: z.boolean(),
});

export interface Result {
  seed: number;
  coverage: Coverage;
  violation?: Violation;
  /** The end of it after a violation, all of it when verbose, and otherwise empty. */
  trace: string[];
}

export interface Batch {
  from: number;
  to: number;
  threads: number;
  without?: Mutation;
  verbose?: boolean;
  /** The batch ends early after this many failures. */
  mostFailures: number;
  onResult?(result: Result): void;
}

export interface Summary {
  seeds: number;
  coverage: Coverage;
  failures: Result[];
}

/** Runs seeds in threads of their own, so that each can load the controllers with or without a guard. */
export async function runBatch(batch: Batch): Promise<Summary> {
  const { from, to, threads, without, verbose = false, mostFailures } = batch;
  const summary: Summary = { seeds: 0, coverage: {}, failures: [] };
  const workers = Array.from({ length: Math.min(threads, to - from + 1) }, (_, index) => {
    const workerData: z.input<typeof Share> = { from: from + index, to, stride: threads, without, verbose };
    // Nearly all that a run allocates dies with it, so a young generation that holds a whole run is much faster.
    const resourceLimits = { maxYoungGenerationSizeMb: 192 };
    return new Worker(new URL('worker.ts', import.meta.url), { workerData, resourceLimits });
  });

  async function collect(worker: Worker): Promise<void> {
    const messages: AsyncIterable<Result[]> = on(worker, 'message', { close: ['exit'] });
    for await (const [result] of messages) {
      if (!result || summary.failures.length >= mostFailures) return;
      summary.seeds++;
      addCoverage(summary.coverage, result.coverage);
      if (result.violation) summary.failures.push(result);
      batch.onResult?.(result);
    }
  }

  try {
    await Promise.all(workers.map(collect));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return summary;
}
