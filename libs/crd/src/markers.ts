import * as z from 'zod';
import { $ZodType } from 'zod/v4/core';

/** A CEL rule, which the API server enforces at `kubectl apply`. The message should name the cure. */
export interface Rule {
  rule: string;
  message: string;
  /** The field to blame, relative to the one that carries the rule, such as `.metadata.name`. */
  fieldPath?: string;
}

export const RULES = 'x-kubernetes-validations';

/** Metadata is lost when a schema is derived from another, but its definition is copied, and this field with it. */
const GIVEN = 'givenRules';
const Rules = z.array(z.looseObject({ rule: z.string() })).default([]);

/** Adds rules to a schema. Do this last: `.extend()` and `.partial()` drop them, and `toCrd` then throws. */
export function rules<S extends z.ZodType>(schema: S, ...added: Rule[]): S {
  const def = Object.assign<object, S['def'], object>({}, schema.def, { [GIVEN]: [...givenTo(schema), ...added] });
  return schema.clone(def, { parent: true }).meta({ [RULES]: [...rulesOn(schema), ...added] });
}

/** The rules that were given to this schema, or to one that it was derived from, and that it no longer has. */
export function droppedRules(schema: $ZodType): { rule: string }[] {
  return givenTo(schema).filter(({ rule }) => !rulesOn(schema).some((kept) => kept.rule === rule));
}

function givenTo({ _zod: { def } }: $ZodType): { rule: string }[] {
  return GIVEN in def ? Rules.parse(def[GIVEN]) : [];
}

/** Those of a wrapper, such as `.optional()`, replace those of what it wraps. */
function rulesOn(schema: $ZodType): { rule: string }[] {
  const { def } = schema._zod;
  const own = z.globalRegistry.get(schema)?.[RULES];
  return !own && 'innerType' in def && def.innerType instanceof $ZodType ? rulesOn(def.innerType) : Rules.parse(own);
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
