/** How long writes stop at a rewind of three instances, and what comes of one in which something is killed. */
import { parseArgs } from 'node:util';
import { figure, table } from '@howdah/bench';
import { SIZES } from '@howdah/bench/sizes';
import { sandboxToMeasure } from '@howdah/sandbox';
import { z } from 'zod';
import { runRewind, type Kill } from './failures/rewind.ts';
import { Subject } from './failures/subject.ts';

export const usage = `A rewind of three instances under the same clients: with a kill in each phase, and then at two sizes.
  --rounds N      How often each size is rewound. Default: 2.
  --no-kills      Leaves out the kills.
  --sandbox NAME  Uses that running sandbox as it is. Default: a new one, which is deleted afterwards.`;

const Flags = z.object({
  rounds: z.coerce.number().int().min(0).max(100).default(2),
  kills: z.boolean().default(true),
  sandbox: z.string().optional(),
});
const LIMIT_S = 10;

const KILLS = (['Restoring', 'Swapping'] as const).flatMap((phase) =>
  (['controller', 'replica', 'primary'] as const).map((victim): Kill => ({ phase, victim })),
);

/** Resolves to whether every promise was kept. */
export async function run(args: string[]): Promise<boolean> {
  const options = { rounds: { type: 'string' }, kills: { type: 'boolean' }, sandbox: { type: 'string' } } as const;
  const flags = Flags.safeParse(parseArgs({ args, options, allowNegative: true }).values);
  if (!flags.success) throw new Error(z.prettifyError(flags.error));
  const { rounds, kills } = flags.data;

  using sandbox = sandboxToMeasure(flags.data.sandbox, 'chaos');
  await using subject = new Subject(sandbox, 'rewind');
  const rows: string[][] = [];
  async function trial(title: string, kill?: Kill): Promise<void> {
    const { outcome, gapSeconds, lost, acknowledged, broken } = await runRewind(subject, kill);
    const gap = Math.max(gapSeconds.direct, gapSeconds.pooler);
    const faults = [...broken, ...(!kill && gap > LIMIT_S ? [`over ${LIMIT_S} s`] : [])];
    rows.push([
      title,
      outcome,
      figure(gap),
      `${lost} of ${acknowledged}`,
      faults.length > 0 ? `**missed**: ${faults.join('; ')}` : 'met',
    ]);
    console.error(rows.at(-1)?.join(', '));
  }

  await subject.kubectl('create', 'namespace', subject.namespace);
  try {
    await subject.create({ storage: { size: '8Gi' }, archive: { volume: { size: '8Gi' } } });
    for (const kill of kills ? KILLS : []) await trial(`The ${kill.victim} killed while ${kill.phase}`, kill);
    for (const { title, scale } of rounds > 0 ? SIZES : []) {
      const load = ['pgbench', '--initialize', '--quiet', `--scale=${scale}`, 'app'];
      await subject.kubectl('exec', (await subject.primary()).name, '--', ...load);
      for (let round = 0; round < rounds; round++) await trial(title);
    }
  } finally {
    await subject.kubectl('delete', 'namespace', subject.namespace);
  }
  console.log(table(['Trial', 'Outcome', 'Gap, s', 'Rows lost', 'Verdict'], rows));
  return rows.every((row) => row.at(-1) === 'met');
}
