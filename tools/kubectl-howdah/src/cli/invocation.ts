import type { Kubectl } from '../kubectl.ts';
import type { Kind } from './flags.ts';
import type { Severity } from './severity.ts';

/** Those of all commands, each already checked. Lengths of time are in milliseconds. */
export type Flags = {
  timeout?: number;
  since?: number;
  replicas?: number;
  severity?: Severity;
  table?: string[];
} & Partial<
  Record<'output' | 'dryRun' | 'name' | 'type' | 'time' | 'backup' | 'backupId' | 'size' | 'to' | 'file', string> &
    Record<'database' | 'as' | 'target' | 'dbname' | 'command' | 'instance' | 'container' | 'tail', string> &
    Record<
      | 'yes'
      | 'cancel'
      | 'force'
      | 'wait'
      | 'probe'
      | 'replica'
      | 'verify'
      | 'archive'
      | 'secondArchive'
      | 'follow'
      | 'previous'
      | 'logs',
      boolean
    >
>;

/** What a command is run with. */
export interface Invocation {
  kubectl: Kubectl;
  /** The operands' names, without any kind before them. */
  names: string[];
  /** The kind that was put before the first operand. */
  kind?: Kind;
  flags: Flags;
  /** The words after `--`. */
  rest: string[];
}
