import { z } from 'zod';

/** A CEL rule, which the API server enforces at `kubectl apply`. The message should name the cure. */
export interface Rule {
  rule: string;
  message: string;
  /** The field to blame, relative to the one that carries the rule, such as `.metadata.name`. */
  fieldPath?: string;
}

export const RULES = 'x-kubernetes-validations';

/** Adds rules to a schema. Do this last: `.extend()` and `.partial()` drop them. */
export function rules<S extends z.ZodType>(schema: S, ...added: Rule[]): S {
  const before: unknown = schema.meta()?.[RULES];
  return schema.meta({ [RULES]: [...z.array(z.unknown()).default([]).parse(before), ...added] });
}

/** A rule for an object: once it is created, this field can be neither changed, added nor removed. */
export function immutable(field: string, cure: string): Rule {
  const [now, before] = [`self.${field}`, `oldSelf.${field}`];
  return {
    rule: `has(${now}) == has(${before}) && (!has(${now}) || ${now} == ${before})`,
    message: `cannot be changed: ${cure}`,
    fieldPath: `.${field}`,
  };
}

/** A list in which no two items have the same `key`. Server-side apply merges it item by item. */
export function keyedList<S extends z.ZodObject>(item: S, key: keyof S['shape'] & string, most: number): z.ZodArray<S> {
  return z
    .array(item)
    .max(most)
    .meta({ 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': [key] });
}
