import type { Kubectl } from '../kubectl.ts';
import type { Flags, Names } from './flags.ts';

/** What a command is run with. */
export interface Invocation {
  kubectl: Kubectl;
  /** The operands' names, without any kind before them. */
  names: string[];
  /** The kind that was put before the first operand. */
  kind?: Names;
  flags: Flags;
  /** The words after `--`. */
  rest: string[];
}
