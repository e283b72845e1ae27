import { GROUP } from '@howdah/api';
import { instanceSelector } from '../objects.ts';
import { COMMANDS } from './commands.ts';
import type { Value } from './flags.ts';
import { KUBECTL_FLAGS, kubectlFor } from './kubectl-flags.ts';
import { flagNamed, sortWords, splitKind } from './words.ts';

/** A cluster that does not answer must not freeze the shell. */
const TIMEOUT_MS = 10_000;

/** What the last word could become. A tab parts a choice from its description. */
export async function complete(args: string[]): Promise<string[] | 'files'> {
  const word = args.at(-1) ?? '';
  const { operands, flags, rest } = sortWords(args.slice(0, -1));
  if (rest) return [];
  const command = COMMANDS.get(operands[0] ?? '');
  const known = [...(command?.flags ?? []), ...KUBECTL_FLAGS];
  const open = [flagNamed(args.at(-2), known)].find((flag) => flag?.required);
  const matching = (all: string[], start = word): string[] => all.filter((choice) => choice.startsWith(start));
  const listed = (names: Value['names']): Promise<string[]> =>
    namesOf(names, open ? flags.slice(0, -1) : flags, operands[1]?.split('/').at(-1)).catch(() => []);

  const [, name, start] = /^(--[-\w]+)=(.*)$/.exec(word) ?? [];
  const flag = open ?? flagNamed(name, known);
  if (flag) return flag.names === 'files' ? 'files' : matching(flag.argChoices ?? (await listed(flag.names)), start);
  if (word.startsWith('-')) return matching([...known.map((one) => `--${one.name()}\t${one.description}`), '--help']);
  if (operands.length === 0) return matching([...COMMANDS].map(([name, { summary }]) => `${name}\t${summary}`));

  if (operands.length === 2 && command?.operands.includes('INSTANCE')) return matching(await listed('instances'));
  if (!command || operands.length > 1) return [];
  const names = await listed(splitKind(word, command)[0] ?? command.kinds?.[0] ?? 'databases');
  return matching(names.map((name) => word.slice(0, word.indexOf('/') + 1) + name));
}

async function namesOf(names: Value['names'], flags: string[], database = ''): Promise<string[]> {
  if (!names || names === 'files') return [];
  const args = {
    databases: ['get', `databases.${GROUP}`],
    users: ['get', `users.${GROUP}`],
    backups: ['get', `backups.${GROUP}`],
    instances: ['get', 'pods', `--selector=${instanceSelector(database)}`],
    namespaces: ['get', 'namespaces'],
    contexts: ['config', 'get-contexts'],
  }[names];
  const listed = await kubectlFor(flags).run([...args, '--output=name'], { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const lines = listed.split('\n').filter(Boolean);
  // A context's own name can have a slash in it.
  return names === 'contexts' ? lines : lines.map((line) => line.slice(line.indexOf('/') + 1));
}
