/** How long writes stop while three instances, with an archive and a pooler, go from version 15 to 18. */
import { parseArgs } from 'node:util';
import { figure, median, table } from '@howdah/bench';
import { SIZES } from '@howdah/bench/sizes';
import { sandboxToMeasure, type Sandbox } from '@howdah/sandbox';
import { z } from 'zod';
import { Subject } from './failures/subject.ts';
import { runTrial, type Result } from './failures/trial.ts';

export const usage = `A major upgrade of three instances, at two sizes, under the same clients.
  --rounds N      How often each size is upgraded. Default: 2.
  --sandbox NAME  Uses that running sandbox as it is. Default: a new one, which is deleted afterwards.`;

const Flags = z.object({ rounds: z.coerce.number().int().min(1).max(100).default(2), sandbox: z.string().optional() });
const LIMIT_S = 60;

/** Resolves to whether every promise was kept. */
export async function run(args: string[]): Promise<boolean> {
  const options = { rounds: { type: 'string' }, sandbox: { type: 'string' } } as const;
  const flags = Flags.safeParse(parseArgs({ args, options }).values);
  if (!flags.success) throw new Error(z.prettifyError(flags.error));

  using sandbox = sandboxToMeasure(flags.data.sandbox, 'chaos');
  const rows: string[][] = [];
  for (const { title, scale } of SIZES) {
    const results: Result[] = [];
    for (let round = 0; round < flags.data.rounds; round++) {
      results.push(await upgradeOnce(sandbox, scale));
      console.error(`${title}: ${JSON.stringify(results.at(-1))}`);
    }
    const gaps = results.map(({ gapSeconds }) => Math.max(gapSeconds.direct, gapSeconds.pooler));
    const sum = (field: 'acknowledged' | 'lost'): number => results.reduce((all, result) => all + result[field], 0);
    const verdict = Math.max(...gaps) < LIMIT_S && sum('lost') === 0 ? 'met' : '**missed**';
    rows.push([
      title,
      ...[median(gaps), Math.max(...gaps)].map(figure),
      `${sum('lost')} of ${sum('acknowledged')}`,
      verdict,
    ]);
  }
  console.log(table(['Data', 'Median gap, s', 'Worst gap, s', 'Rows lost', `Under ${LIMIT_S} s`], rows));
  return rows.every((row) => row.at(-1) === 'met');
}

async function upgradeOnce(sandbox: Sandbox, scale: number): Promise<Result> {
  await using subject = new Subject(sandbox, 'upgrade');
  await subject.kubectl('create', 'namespace', subject.namespace);
  try {
    await subject.create({ version: 15, storage: { size: '8Gi' }, archive: { volume: { size: '8Gi' } } });
    const load = ['pgbench', '--initialize', '--quiet', `--scale=${scale}`, 'app'];
    await subject.kubectl('exec', (await subject.primary()).name, '--', ...load);
    return await runTrial(subject, {
      title: 'Upgrade',
      route: 'direct',
      async inject() {
        await subject.kubectl('patch', 'pgdb/db', '--type=merge', '--patch={"spec":{"version":18}}');
        await subject.kubectl('wait', '--for=jsonpath={.status.upgrade.phase}=Done', 'pgdb/db', '--timeout=600s');
      },
    });
  } finally {
    await subject.kubectl('delete', 'namespace', subject.namespace);
  }
}
