/** zod leaves out of a JSON schema, without a word, much that it would check. This finds all of it beforehand. */
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
// By name, or a bundle would keep all of zod's languages.
import { $ZodCheck, $ZodObject, $ZodRecord, $ZodTemplateLiteral } from 'zod/v4/core';
import { droppedRules } from './markers.ts';
import { whatGoLacks } from './regex.ts';

type Zod = z.core.$ZodType;

const USE_CEL = 'Use a CEL rule, with rules()';
const IN_CONTROLLER = 'Check the value with a pattern or a CEL rule, and convert it in the controller';

const CURES: Partial<Record<string, string>> = {
  pipe: `has a transform, a preprocess, a pipe or a codec, which the API server cannot run. ${IN_CONTROLLER}`,
  transform: `is a transform, which the API server cannot run. ${IN_CONTROLLER}`,
  catch: 'has .catch(), but the API server refuses a bad value and never replaces it. Use .default()',
  custom: `is a custom type, which the API server cannot check. Name its type. For the rest: ${USE_CEL}`,
  tuple: 'is a tuple, but the items of a list in a CRD all have one schema. Use z.array() or an object',
  intersection: 'is an intersection, which a CRD cannot hold. Put the fields or the checks in one schema',
  date: 'is a Date, which JSON lacks. Use z.iso.datetime()',
  bigint: 'is a bigint, which JSON lacks. Use z.int(), or a string',
  map: 'is a Map, which JSON lacks. Use z.record()',
  set: "is a Set, which JSON lacks. Use z.array() with .meta({ 'x-kubernetes-list-type': 'set' })",
};

const LEAVES = ['string', 'number', 'boolean', 'enum', 'literal', 'template_literal', 'any', 'unknown'];

const KEPT_CHECKS = [
  ...['greater_than', 'less_than', 'multiple_of', 'number_format'],
  ...['min_length', 'max_length', 'length_equals', 'string_format', 'describe', 'meta'],
];

/** The formats for which zod checks nothing but a pattern. */
const PATTERN_FORMATS = [
  ...['regex', 'starts_with', 'ends_with', 'includes', 'lowercase', 'uppercase', 'hex', 'base64', 'base64url'],
  ...['guid', 'uuid', 'nanoid', 'cuid', 'cuid2', 'ulid', 'xid', 'ksuid', 'email', 'e164'],
  ...['date', 'time', 'datetime', 'ipv4', 'cidrv4', 'mac'],
];

export function refuse(where: string, why: string): never {
  throw new Error(`${where} ${why}.`);
}

/** Throws at the first thing in the schema that the API server would not enforce. */
export function refuseLosses(schema: Zod, where: string, ancestors: readonly Zod[] = []): void {
  if (ancestors.includes(schema)) {
    refuse(where, 'contains itself, which a CRD cannot. Spell out a fixed depth, or end it with z.unknown()');
  }
  const why = lossIn(schema);
  if (why) refuse(where, why);

  const parts = partsOf(schema);
  const { type } = schema._zod.def;
  if (!parts && !LEAVES.includes(type)) {
    refuse(where, CURES[type] ?? `is z.${type}(), which a CRD cannot hold. Use another type, or remove the field`);
  }
  for (const [step, part] of parts ?? []) refuseLosses(part, where + step, [...ancestors, schema]);
}

function partsOf(schema: Zod): [step: string, part: Zod][] | undefined {
  const { core } = z;
  const { def } = schema._zod;
  if (schema instanceof core.$ZodObject) {
    return Object.entries(schema._zod.def.shape).map(([field, part]) => [`.${field}`, part]);
  }
  if (schema instanceof core.$ZodArray) return [['[]', schema._zod.def.element]];
  if (schema instanceof core.$ZodRecord) return [['.*', schema._zod.def.valueType]];
  if (schema instanceof core.$ZodUnion) return schema._zod.def.options.map((option) => ['', option]);
  if (schema instanceof core.$ZodLazy) return [['', schema._zod.innerType]];
  const wraps = ['optional', 'nonoptional', 'nullable', 'default', 'prefault', 'readonly'].includes(def.type);
  return wraps && 'innerType' in def && def.innerType instanceof core.$ZodType ? [['', def.innerType]] : undefined;
}

function lossIn(schema: Zod): string | undefined {
  const { def } = schema._zod;
  const [dropped] = droppedRules(schema);
  if (dropped) {
    return `has lost the rule "${dropped.rule}" to .extend(), .partial() or the like. Call rules() last, on their result`;
  }
  if (z.globalRegistry.get(schema)?.id) return 'has an id in .meta(), but a CRD has no references. Remove it';
  if ('coerce' in def && def.coerce) return 'is coerced, but the API server converts no value. Remove z.coerce';
  // A getter, which calls the function if one was given.
  if ('defaultValue' in def && !isDeepStrictEqual(def.defaultValue, def.defaultValue)) {
    return 'has a default that differs each time, but a CRD holds one value. Make it optional, and choose in the controller';
  }
  if (schema instanceof $ZodRecord && !isAnyString(schema._zod.def.keyType)) {
    return `limits its keys, which a CRD cannot. Give it z.string() keys and a CEL rule, such as self.all(key, key.size() < 64)`;
  }
  const rest = schema instanceof $ZodObject ? schema._zod.def.catchall?._zod.def.type : undefined;
  if (rest && !['never', 'unknown', 'any'].includes(rest)) {
    return 'has .catchall(), but a CRD cannot check other fields beside named ones. Move them into a z.record() field';
  }
  if (schema instanceof $ZodTemplateLiteral) return lossInPattern(schema._zod.pattern);
  const limits = checksOf(schema).filter(({ check }) => !['describe', 'meta'].includes(check));
  const lost = limits.values().map(lossInCheck).find(Boolean);
  if (lost || limits.length === 0 || ['string', 'number', 'array'].includes(def.type)) return lost;
  return 'has a check that only a string, a number or a list can keep. Put it before .optional() or .default()';
}

/** A format, such as `z.email()`, is its own first check. */
export function checksOf(schema: Zod): z.core.$ZodCheckDef[] {
  const own = schema instanceof $ZodCheck && schema._zod.def.type !== 'custom' ? [schema] : [];
  return [...own, ...(schema._zod.def.checks ?? [])].map((check) => check._zod.def);
}

function isAnyString(schema: Zod): boolean {
  return schema._zod.def.type === 'string' && checksOf(schema).length === 0;
}

function lossInCheck(def: z.core.$ZodCheckDef): string | undefined {
  if (def.check === 'overwrite') {
    return `is rewritten, by .trim(), .toLowerCase() or the like, but the API server stores what it is given. ${IN_CONTROLLER}`;
  }
  if (!KEPT_CHECKS.includes(def.check)) {
    return `has .refine(), .superRefine() or .check(), which the API server cannot run. ${USE_CEL}`;
  }
  if (def.check !== 'string_format' || !('format' in def)) return undefined;

  const format = String(def.format);
  if (format === 'ipv6') return undefined;
  if (format === 'url') {
    const option = ['protocol', 'hostname', 'normalize'].find((name) => name in def);
    return option && `is a URL with the option ${option}, which a CRD cannot hold. Use a CEL rule on url(self)`;
  }
  const pattern = PATTERN_FORMATS.includes(format) && 'pattern' in def ? def.pattern : undefined;
  if (pattern instanceof RegExp) return lossInPattern(pattern);
  return `has the format "${format}", which the API server cannot check as zod does. Use z.string().regex(), or a CEL rule`;
}

function lossInPattern(pattern: RegExp): string | undefined {
  const lack = whatGoLacks(pattern);
  return lack && `has a pattern that the API server cannot run: it has ${lack}`;
}
