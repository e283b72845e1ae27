import type { Kind, KubeObject, PolicyRule } from '@howdah/kube';
import type { Declaration } from './declaration.ts';
import { Loop, type LoopOptions } from './loop.ts';
import { declaredRules } from './rbac.ts';

/** A declaration with its object type hidden, so that controllers of different kinds fit in one list. */
export interface Controller {
  readonly rules: PolicyRule[];
  /** What it reconciles, owns and watches. */
  readonly kinds: Kind[];
  open(options: LoopOptions): { start(): void; stop(): Promise<void> };
}

export function defineController<T extends KubeObject>(declaration: Declaration<T>): Controller {
  const { owns = [], watches = [] } = declaration;
  const elsewhere = [declaration.for, ...owns].find((kind) => 'cluster' in kind);
  if (elsewhere)
    throw new Error(
      `Controller "${declaration.name}" can only watch the ${elsewhere.kind} of another cluster. Move it to \`watches\`.`,
    );
  const kinds = [declaration.for, ...owns, ...watches.flatMap(({ source }) => (source.cluster ? [] : source))];
  return { rules: declaredRules(declaration), kinds, open: (options) => new Loop(declaration, options) };
}
