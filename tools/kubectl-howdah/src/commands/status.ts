import type { Invocation } from '../cli/invocation.ts';
import { Exit } from '../exit.ts';
import { gatherFacts, takeSnapshot } from '../facts/gather.ts';
import { notFound } from '../objects.ts';
import { overviewOf, renderOverview } from '../overview.ts';
import { print, printJson } from '../text.ts';

export async function run({ kubectl, names: [name = ''], flags }: Invocation): Promise<number> {
  const facts = await gatherFacts(kubectl, await takeSnapshot(kubectl), name);
  if (!facts.database) throw notFound('Database', name, facts.namespace);
  const overview = overviewOf(facts, facts.database);
  if (flags.output === 'json') printJson(overview);
  else print(renderOverview(overview, facts.now));
  return Exit.ok;
}
