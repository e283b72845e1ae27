import { COMMANDS, type Definition } from './commands.ts';
import type { Flag, Kind } from './flags.ts';
import { KUBECTL_FLAGS } from './kubectl-flags.ts';

const ALL_FLAGS = [...KUBECTL_FLAGS, ...[...COMMANDS.values()].flatMap(({ flags }) => flags)];

/** Of a group such as `-fc`, the last. */
export function flagNamed(word = '', among = ALL_FLAGS): Flag | undefined {
  const isGroup = /^-\w\w/.test(word) && flagNamed(word.slice(0, 2), among)?.optional;
  if (isGroup) return flagNamed(`-${word.slice(2)}`, among);
  return among.find(({ short, long }) => word === short || word === long);
}

/**
 * With its operands first, commander reads a line as kubectl would: a command's flags may stand before its name, and
 * `--dry-run shop` does not take `shop` for the flag's value. kubectl also reads `-o=json` as `-ojson`.
 */
export function sortWords(args: string[]): { operands: string[]; flags: string[]; rest?: string[] } {
  const end = args.indexOf('--');
  const words = end < 0 ? args : args.slice(0, end);
  const isOperand = (word: string, at: number): boolean => !word.startsWith('-') && !flagNamed(words[at - 1])?.required;
  return {
    operands: words.filter(isOperand),
    flags: words.filter((word, at) => !isOperand(word, at)).map((word) => word.replace(/^(-\w)=(?=.)/, '$1')),
    rest: end < 0 ? undefined : args.slice(end + 1),
  };
}

/** A first operand may have its kind before it, in any of kubectl's spellings, as in `pguser/shop-app`. */
export function splitKind(word: string, { kinds = ['databases'] }: Definition): [Kind | undefined, string] {
  const [, typed = '', name = ''] = /^(?:pg)?(\w+?)s?(?:\.howdah\.dev)?\/(.*)/.exec(word) ?? [];
  const kind = kinds.find((kind) => kind === (typed === 'db' ? 'databases' : `${typed}s`));
  return [kind, kind ? name : word];
}
