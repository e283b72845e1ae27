import type { Declaration } from './declaration.ts';
import type { Reconciled } from './status-draft.ts';

type Declared = Pick<Declaration<Reconciled>, 'for' | 'writesStatus'>;

/** Whether the outcome of a pass becomes `Ready`, `Reconciling` and `Stalled`. */
export function reportsOutcome({ for: source }: Declared): boolean {
  return source.reportsConditions === true && !source.view;
}

export function mayWriteStatus(declaration: Declared): boolean {
  return reportsOutcome(declaration) || (declaration.writesStatus === true && !declaration.for.view);
}
