import { parseArgs } from 'node:util';
import { Failure } from '../exit.ts';
import { Kubectl } from '../kubectl.ts';
import { COMMANDS, type Command, type Operand } from './commands.ts';
import { checked, Flags, KUBECTL_FLAGS, NAME, type Flag, type Names } from './flags.ts';
import type { Invocation } from './invocation.ts';

type Request =
  | { wants: 'run'; command: Command; invocation: Invocation }
  | { wants: 'help'; command?: Command }
  | { wants: 'version' };

interface Words {
  command?: Command;
  /** The command's name comes first. */
  plain: string[];
  given: { name: string; typed: string; flag?: Flag; value?: string }[];
  rest?: string[];
}

const HELP: Record<string, Flag> = { help: { short: 'h', help: 'Says how to use it' } };

export function flagsOf(command: Command | undefined): Record<string, Flag> {
  return { ...command?.flags, ...KUBECTL_FLAGS, ...HELP };
}

/** Sorts the words, and refuses none, so that it also serves a command line that is still being typed. */
export function sortWords(args: string[]): Words {
  // A flag may come before the command, so until that is known, every command's flags are.
  const anyFlags = Object.fromEntries(COMMANDS.flatMap((command) => Object.entries(flagsOf(command))));
  const [name] = tokenize(args, anyFlags).plain;
  const command = COMMANDS.find((command) => command.name === name);
  return { command, ...tokenize(args, flagsOf(command)) };
}

function tokenize(args: string[], flags: Record<string, Flag>): Words {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { short, value }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
    ]),
  );
  const words: Words = { plain: [], given: [] };
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option-terminator') words.rest = [];
    else if (token.kind === 'positional') (words.rest ?? words.plain).push(token.value);
    else {
      const { name, rawName: typed } = token;
      // kubectl reads `-o=json` as `-o json`.
      const value = token.inlineValue && !typed.startsWith('--') ? token.value.replace(/^=/, '') : token.value;
      words.given.push({ name, typed, value, flag: Object.hasOwn(flags, name) ? flags[name] : undefined });
    }
  }
  return words;
}

export function kubectlFor({ given }: Words): Kubectl {
  const own = given.filter(({ name }) => Object.hasOwn(KUBECTL_FLAGS, name));
  return new Kubectl(own.map(({ name, value = 'true' }) => `--${name}=${value}`));
}

export function parse(args: string[]): Request {
  const words = sortWords(args);
  const { command, plain, given, rest = [] } = words;
  const [name, ...operands] = plain;
  if (name === 'version' || (!name && given.some(({ name }) => name === 'version'))) return { wants: 'version' };
  if (name === 'help') return { wants: 'help', command: COMMANDS.find(({ name }) => name === operands[0]) };
  if (name !== undefined && !command) {
    throw new Failure(
      'misuse',
      `There is no command "${name}". There are ${COMMANDS.map(({ name }) => name).join(', ')}.`,
    );
  }
  if (given.some(({ name }) => name === 'help') || args.length === 0) return { wants: 'help', command };
  if (!command) throw new Failure('misuse', 'Give a command. "kubectl howdah --help" lists them.');

  const misuse = (why: string): Failure => new Failure('misuse', `${why} See "kubectl howdah ${command.name} --help".`);
  const values = new Map<string, string>();
  for (const { name, typed, flag, value } of given) {
    if (!flag) throw misuse(`${command.name} has no flag ${typed}.${command.rest ? " Put psql's own after --." : ''}`);
    // Otherwise `--time --dry-run` would take the second for the first one's value.
    if (value !== undefined && /^--[-\w]+(=|$)/.test(value)) throw misuse(`${typed} needs a value.`);
    values.set(name, checked(name, flag, value));
  }
  if (values.get('output') === 'yaml' && (values.get('dry-run') ?? 'none') === 'none')
    throw misuse('-o yaml goes only with --dry-run.');

  const missing = command.operands.slice(operands.length).find(({ optional }) => !optional);
  if (missing) throw misuse(`${command.name} needs ${missing.name}.`);
  const [extra] = [...operands.slice(command.operands.length), ...(command.rest ? [] : rest)];
  if (extra !== undefined) throw misuse(`${command.name} does not know what to do with "${extra}".`);

  const named = operands.map((word, index) => readOperand(word, command.operands[index]));
  const names = named.map(({ name }) => name);
  const invocation = { kubectl: kubectlFor(words), names, kind: named[0]?.kind, flags: new Flags(values), rest };
  return { wants: 'run', command, invocation };
}

function readOperand(
  word: string,
  { name: label, kinds = {} }: Operand = { name: '' },
): { name: string; kind?: Names } {
  const [prefix = ''] = word.split('/');
  const kind = word.includes('/') && Object.hasOwn(kinds, prefix) ? kinds[prefix] : undefined;
  const name = kind ? word.slice(prefix.length + 1) : word;
  if (!NAME.pattern.test(name)) throw new Failure('misuse', `${label} must be ${NAME.such}, not "${word}".`);
  return { name, kind };
}
