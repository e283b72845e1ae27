import { parseArgs } from 'node:util';
import { figure, median, table } from '@howdah/bench';
import { sandboxToMeasure } from '@howdah/sandbox';
import { z } from 'zod';
import { FAULTS, type Fault } from './faults.ts';
import { Subject } from './subject.ts';
import { runTrial, type Result } from './trial.ts';

const faults = new Map<string, Fault>(Object.entries(FAULTS));

export const usage = `Real failures of a three-instance Database, under clients that record every commit.
  --rounds N      How often each is injected. Default: 5.
  --fault NAME    Only this one; it can be given again. One of: ${[...faults.keys()].join(', ')}.
  --sandbox NAME  Uses that running sandbox as it is. Default: a new one, which is deleted afterwards.
  --namespace NAME  One that exists, for the Database. Default: default.`;

const Flags = z.object({
  rounds: z.coerce.number().int().min(1).max(100).default(5),
  fault: z.array(z.enum([...faults.keys()])).default([...faults.keys()]),
  sandbox: z.string().optional(),
  namespace: z.string().default('default'),
});

/** Resolves to whether every promise was kept. */
export async function run(args: string[]): Promise<boolean> {
  const options = {
    rounds: { type: 'string' },
    fault: { type: 'string', multiple: true },
    sandbox: { type: 'string' },
    namespace: { type: 'string' },
  } as const;
  const flags = Flags.safeParse(parseArgs({ args, options }).values);
  if (!flags.success) throw new Error(z.prettifyError(flags.error));
  const { rounds, fault: names, sandbox, namespace } = flags.data;

  using cluster = sandboxToMeasure(sandbox, 'chaos');
  await using subject = new Subject(cluster, namespace);
  await subject.create();

  const rows: string[][] = [];
  for (const [name, fault] of [...faults].filter(([name]) => names.includes(name))) {
    const results: Result[] = [];
    for (let round = 1; round <= rounds; round++) {
      const result = await runTrial(subject, fault);
      const { direct, pooler, patient = 0 } = result.gapSeconds;
      console.error(
        `${name}, ${round} of ${rounds}: ${direct} s direct, ${pooler} s pooled, ${patient} s patient, ${result.acknowledged} rows. ${result.broken.join('; ')}`,
      );
      results.push(result);
    }
    rows.push(row(fault, results));
  }
  console.log(
    table(
      ['Fault', 'Target', 'Gap through -rw, s', 'Through the pooler, s', 'With no timeouts, s', 'Rows lost', 'Verdict'],
      rows,
    ),
  );
  return rows.every((row) => row.at(-1) === 'met');
}

function row({ title, route, longestGapSeconds, withoutErrors, moves, planned }: Fault, results: Result[]): string[] {
  const gaps = (route: keyof Result['gapSeconds']): number[] => results.map(({ gapSeconds }) => gapSeconds[route] ?? 0);
  const spread = (values: number[]): string => `${figure(median(values))} (${figure(Math.max(...values))})`;
  const sum = (field: 'lost' | 'acknowledged'): string =>
    results.reduce((sum, result) => sum + result[field], 0).toLocaleString('en');
  const target = [
    longestGapSeconds && `${longestGapSeconds} s${route === 'pooler' ? ' pooled' : ''}`,
    withoutErrors && 'no error',
    moves === false && 'no failover',
  ];
  const met =
    results.every(({ broken }) => broken.length === 0) &&
    Math.max(...gaps(route), ...gaps('patient')) <= (longestGapSeconds ?? Infinity);
  return [
    title,
    target.filter(Boolean).join(', ') || 'comes back',
    spread(gaps('direct')),
    spread(gaps('pooler')),
    planned ? spread(gaps('patient')) : '',
    `${sum('lost')} of ${sum('acknowledged')}`,
    met ? 'met' : '**missed**',
  ];
}
