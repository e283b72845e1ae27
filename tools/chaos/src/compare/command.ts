import { parseArgs } from 'node:util';
import { figure, median, table } from '@howdah/bench';
import { kubectl, sandboxToMeasure, type Sandbox } from '@howdah/sandbox';
import { z } from 'zod';
import { loadContender, type Contender } from './contender.ts';
import { idleFootprints, type Footprint } from './footprint.ts';
import { Installed, NAMESPACE } from './installed.ts';

export const usage = `The same work for several operators, one after the other in one sandbox.
  --with NAME     "this", "0.1.0", or a file as in tools/chaos/src/compare/contender.ts. It can be given again.
                  Default: 0.1.0 and this.
  --rounds N      How often each is measured for its median. Default: 3.
  --sandbox NAME  Uses that running sandbox, and removes Howdah from it. Default: a new one, which is deleted afterwards.`;

const Flags = z.object({
  with: z.array(z.string()).default(['0.1.0', 'this']),
  rounds: z.coerce.number().int().min(1).max(100).default(3),
  sandbox: z.string().optional(),
});

/** It judges nothing, and rejects if a row is lost. */
export async function run(args: string[]): Promise<boolean> {
  const options = {
    with: { type: 'string', multiple: true },
    rounds: { type: 'string' },
    sandbox: { type: 'string' },
  } as const;
  const flags = Flags.safeParse(parseArgs({ args, options }).values);
  if (!flags.success) throw new Error(z.prettifyError(flags.error));
  using sandbox = sandboxToMeasure(flags.data.sandbox, 'chaos');
  const inUse = await kubectl(sandbox, 'get', 'pgdb,pguser,pgbackup', '--all-namespaces', '--output=name').catch(
    () => '',
  );
  if (inUse.trim()) throw new Error(`Howdah is to be removed from this sandbox. First delete these:\n${inUse}`);
  await new Installed(sandbox, await loadContender(sandbox, 'this')).uninstall();

  const columns = new Map<string, Map<string, number>>();
  for (const name of flags.data.with) {
    const contender = await loadContender(sandbox, name);
    columns.set(contender.title, await measure(sandbox, contender, flags.data.rounds));
  }
  const [first = new Map<string, number>()] = columns.values();
  const rows = [...first.keys()].map((work) => [
    work,
    ...columns.values().map((column) => figure(column.get(work) ?? NaN)),
  ]);
  console.log(table(['Work', ...columns.keys()], rows));
  return true;
}

async function measure(sandbox: Sandbox, contender: Contender, rounds: number): Promise<Map<string, number>> {
  const figures = new Map<string, number>();
  const note = (work: string, values: number[]): void => {
    console.error(`${contender.title}: ${work}: ${values.map(figure).join(', ')}`);
    figures.set(work, median(values));
  };
  const repeat = async (work: string, once: () => Promise<number>): Promise<void> => {
    const values = [];
    while (values.length < rounds) values.push(await once());
    note(work, values);
  };
  const installed = new Installed(sandbox, contender);
  await installed.install();
  await repeat('Three instances Ready, s', () => installed.create());

  const pods = await idleFootprints(sandbox);
  const instances = pods.filter(({ namespace }) => namespace === NAMESPACE);
  const controllers = pods.filter(({ namespace }) => namespace === contender.namespace);
  for (const [unit, of] of Object.entries({ MiB: 'mebibytes', millicores: 'millicores' } as const)) {
    const amount = (pod: Footprint): number => pod[of];
    note(`An idle instance pod, ${unit}`, instances.map(amount));
    note(`The idle controllers together, ${unit}`, [controllers.reduce((sum, pod) => sum + amount(pod), 0)]);
  }

  await repeat('Switchover, longest gap, s', () => installed.switchOver());
  await repeat('Primary pod deleted, longest gap, s', () => installed.deletePrimary());
  await repeat('Rolling restart, longest gap, s', () => installed.restart());
  await repeat("The primary's node lost, longest gap, s", () => installed.loseNode());
  await repeat('TPC-B, transactions a second', () => installed.tpcb());
  await installed.remove();
  await installed.uninstall();
  return figures;
}
