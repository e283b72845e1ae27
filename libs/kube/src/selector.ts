/** Which objects of a kind a list or a watch is for. The API server chooses them, and all parts must hold. */
import type { KubeObject } from './object.ts';

export type LabelExpression =
  | { key: string; operator: 'In' | 'NotIn'; values: readonly string[] }
  | { key: string; operator: 'Exists' | 'DoesNotExist' };

export interface Selector {
  readonly labels?: Record<string, string>;
  readonly expressions?: readonly LabelExpression[];
  /** By path, such as `spec.nodeName`. Each kind allows only a few. One that is not set counts as empty. */
  readonly fields?: Record<string, string | { not: string }>;
}

export function selectorOf({ labels, expressions, fields }: Selector): Selector {
  return { labels, expressions, fields };
}

export function selectorQuery({
  labels = {},
  expressions = [],
  fields = {},
}: Selector): Record<string, string | undefined> {
  const escaped = (value: string): string => value.replace(/[\\,=]/g, '\\$&');
  const byLabel = [...Object.entries(labels).map(([key, value]) => `${key}=${value}`), ...expressions.map(termOf)];
  const byField = Object.entries(fields).map(([path, wanted]) =>
    typeof wanted === 'string' ? `${path}=${escaped(wanted)}` : `${path}!=${escaped(wanted.not)}`,
  );
  return { labelSelector: byLabel.join() || undefined, fieldSelector: byField.join() || undefined };
}

function termOf(expression: LabelExpression): string {
  const { key, operator } = expression;
  if ('values' in expression) return `${key} ${operator.toLowerCase()} (${expression.values.join()})`;
  return operator === 'Exists' ? key : `!${key}`;
}

/** As the API server decides it. */
export function selects(
  { labels = {}, expressions = [], fields = {} }: Selector,
  object: { metadata: Pick<KubeObject['metadata'], 'labels'> },
): boolean {
  const has = object.metadata.labels ?? {};
  const holds = (expression: LabelExpression): boolean => {
    const value = Object.hasOwn(has, expression.key) ? has[expression.key] : undefined;
    const isFound = value !== undefined && (!('values' in expression) || expression.values.includes(value));
    return isFound === (expression.operator === 'In' || expression.operator === 'Exists');
  };
  return (
    Object.entries(labels).every(([key, value]) => has[key] === value) &&
    expressions.every(holds) &&
    Object.entries(fields).every(([path, wanted]) =>
      typeof wanted === 'string' ? fieldAt(object, path) === wanted : fieldAt(object, path) !== wanted.not,
    )
  );
}

function fieldAt(object: object, path: string): string {
  const value = path.split('.').reduce<unknown>((parent, name) => Reflect.get(Object(parent), name), object);
  return typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);
}
