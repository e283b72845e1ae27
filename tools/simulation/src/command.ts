import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { runBatch, Share } from './batch.ts';
import { MUTATIONS } from './mutations.ts';
import { describeCoverage, describeFailure } from './report.ts';

export const usage = `The three controllers against a simulated cluster, under seeded faults.
  --from N --to N   The seeds to run. Default: 1 to 100000.
  --seed N          Runs one seed, and prints all that happened in it.
  --threads N       Default: one for each core.
  --failures N      Stops after this many. Default: 3.
  --without GUARD   Takes out one of: ${Object.keys(MUTATIONS).join(', ')}.`;

const count = z.coerce
  .number('Give a whole number.')
  .int()
  .min(1)
  .max(2 ** 31 - 1);
const Flags = z
  .object({
    from: count.default(1),
    to: count.default(100_000),
    seed: count.optional(),
    threads: count.max(256).default(availableParallelism()),
    failures: count.default(3),
    without: Share.shape.without,
  })
  .refine(({ from, to }) => from <= to, '--from must not be above --to');

const PROGRESS_EVERY = 5000;

/** Resolves to whether every seed passed. */
export async function run(args: string[]): Promise<boolean> {
  const options = Object.fromEntries(Object.keys(Flags.shape).map((name) => [name, { type: 'string' as const }]));
  const flags = Flags.safeParse(parseArgs({ args, options }).values);
  if (!flags.success) throw new Error(z.prettifyError(flags.error));
  const { seed, threads, without, failures: mostFailures } = flags.data;
  const [from, to] = [seed ?? flags.data.from, seed ?? flags.data.to];

  const started = performance.now();
  let done = 0;
  const { seeds, coverage, failures } = await runBatch({
    ...{ from, to, threads, without, mostFailures },
    verbose: seed !== undefined,
    onResult(result) {
      if (result.violation) console.log(`${describeFailure(result, without)}\n`);
      else if (seed) console.log(result.trace.join('\n'));
      if (++done % PROGRESS_EVERY === 0) console.log(`${done} of ${to - from + 1} seeds`);
    },
  });
  const seconds = (performance.now() - started) / 1000;
  console.log(describeCoverage(coverage));
  console.log(
    `${seeds} ${seeds === 1 ? 'seed' : 'seeds'} in ${seconds.toFixed(1)} s, ${(seeds / seconds).toFixed(1)} a second. ${failures.length} failed.`,
  );
  return failures.length === 0 && seeds === to - from + 1;
}
