import { parseArgs } from 'node:util';
import { z } from 'zod';
import * as scenarios from './scenarios.ts';

export const usage = `Random histories of writes, failovers, archive outages and backups, and restores from each.
  --from N --to N   The seeds. Default: 1 to 20, of which four run at a time.`;

const Seeds = z.object({ from: z.coerce.number().int().min(0).default(1), to: z.coerce.number().int().default(20) });

export function run(args: string[]): Promise<boolean> {
  const { values } = parseArgs({ args, options: { from: { type: 'string' }, to: { type: 'string' } } });
  const { from, to } = Seeds.parse(values);
  if (to < from) throw new Error('--to must be at least --from.');
  process.env.HOWDAH_HISTORIES = Array.from({ length: to - from + 1 }, (_, index) => from + index).join();
  return scenarios.run(['e2e/src/together/histories', '--maxConcurrency=4']);
}
