import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Benchmark } from './report.ts';

/** Each is loaded only when it is chosen, since each needs different things running. */
const benchmarks = new Map<string, () => Promise<{ benchmark: Benchmark }>>([
  ['runtime', () => import('./runtime/benchmark.ts')],
  ['backups', () => import('./backups/benchmark.ts')],
  ['archiving', () => import('./archiving/benchmark.ts')],
  ['clones', () => import('./clones.ts')],
  ['databases', () => import('./databases.ts')],
  ['users', () => import('./users/benchmark.ts')],
  ['tuning', () => import('./tuning/benchmark.ts')],
  ['suite', () => import('./suite/benchmark.ts')],
]);

const usage = `Usage: npm run bench -- [--rounds N] [--sandbox NAME] [NAME]...

Runs the named benchmarks, or all, and prints the results as Markdown. Progress goes to standard error.

  NAME        ${[...benchmarks.keys()].join(', ')}
  --rounds N  How often a short measurement is repeated for its median (default: 3)
  --sandbox NAME  Has all but "runtime" and "suite" use that running sandbox, and not a new one`;

function misuse(problem: string): never {
  console.error(`${problem}\n\n${usage}`);
  process.exit(2);
}

const options = {
  rounds: { type: 'string', default: '3' },
  sandbox: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;
const { values, positionals } = await Promise.try(() => parseArgs({ options, allowPositionals: true })).catch(
  (error: unknown) => misuse(error instanceof Error ? error.message : String(error)),
);
if (values.help) {
  console.log(usage);
  process.exit(0);
}
if (!/^[1-9]\d*$/.test(values.rounds)) misuse('--rounds takes a whole number above 0.');
const chosen = (positionals.length > 0 ? positionals : [...benchmarks.keys()]).map((name) => ({
  name,
  load: benchmarks.get(name) ?? misuse(`There is no benchmark "${name}".`),
}));

// Dying of the signal itself would skip the exit handlers that remove temporary data.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

console.log(
  `On ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown CPU'}, with Node ${process.version}.`,
);
for (const { name, load } of chosen) {
  const { benchmark } = await load();
  console.log(`\n### ${name}\n\n${await benchmark({ rounds: Number(values.rounds), sandbox: values.sandbox })}`);
}
