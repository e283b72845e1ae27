import * as z from 'zod';
import { checksOf, refuse, refuseLosses } from './losses.ts';

/** An OpenAPI schema. The keywords that are rewritten are named, and the others pass through. */
export interface Schema {
  [keyword: string]: unknown;
  type?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
  pattern?: string;
}

const Schema: z.ZodType<Schema> = z.lazy(() =>
  z.looseObject({
    type: z.string().optional(),
    description: z.string().optional(),
    properties: z.record(z.string(), Schema).optional(),
    required: z.array(z.string()).optional(),
    additionalProperties: z.union([z.boolean(), Schema]).optional(),
    items: Schema.optional(),
    anyOf: z.array(Schema).optional(),
    allOf: z.array(Schema).optional(),
    pattern: z.string().optional(),
  }),
);

/** What a CRD's schema can hold, besides the keywords that are rewritten. */
const KEYWORDS = [
  ...['type', 'title', 'description', 'example', 'externalDocs', 'default', 'nullable', 'enum', 'format', 'not'],
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'minLength', 'maxLength', 'pattern'],
  ...['minItems', 'maxItems', 'minProperties', 'maxProperties', 'required', 'allOf'],
  ...['validations', 'list-type', 'list-map-keys', 'map-type', 'int-or-string', 'embedded-resource'].map(extension),
  extension('preserve-unknown-fields'),
];

/** The formats that the API server checks. It ignores any other. */
const FORMATS = [
  ...['bsonobjectid', 'uri', 'email', 'hostname', 'ipv4', 'ipv6', 'cidr', 'mac', 'uuid', 'uuid3', 'uuid4', 'uuid5'],
  ...['isbn', 'isbn10', 'isbn13', 'creditcard', 'ssn', 'hexcolor', 'rgbcolor', 'byte', 'password', 'date', 'duration'],
  ...['datetime', 'date-time', 'k8s-short-name', 'k8s-long-name', 'int32', 'int64', 'float', 'double'],
];

function extension(name: string): string {
  return `x-kubernetes-${name}`;
}

/** Turns a zod schema into the subset of OpenAPI that Kubernetes calls structural, or says where it cannot. */
export function toStructural(schema: z.ZodType, name: string): Schema {
  refuseLosses(schema, name);
  const openApi = z.toJSONSchema(schema, {
    target: 'openapi-3.0',
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type === 'string') translateFormat(zodSchema, jsonSchema);
      // It says only that TypeScript will not let the value be changed.
      if (zodSchema._zod.def.type === 'readonly') delete jsonSchema.readOnly;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return rewrite(Schema.parse(openApi), name);
}

/** Most of zod's formats come with a pattern that says it all, under a name that the API server lacks or reads otherwise. */
function translateFormat(zodSchema: z.core.$ZodType, json: z.core.JSONSchema.BaseSchema): void {
  const checks = checksOf(zodSchema);
  const has = (format: string): boolean => checks.some((def) => 'format' in def && def.format === format);
  const exact = checks.some((def) => 'precision' in def && def.precision !== null);
  delete json.contentEncoding;
  if (z.globalRegistry.get(zodSchema)?.format) return;

  if (has('url')) {
    // The API server's own check lets a bare path through.
    const scheme = '^[a-zA-Z][-+.a-zA-Z0-9]*:';
    if (json.pattern === undefined || json.pattern === scheme) json.pattern = scheme;
    else json.allOf = [{ pattern: scheme }];
    json.format = 'uri';
  } else if (has('ipv6')) {
    json.format = 'ipv6';
    delete json.pattern;
  } else if (json.format === 'date-time') {
    if (!exact) delete json.pattern;
  } else if (!has('date')) {
    delete json.format;
  }
}

function rewrite(schema: Schema, where: string): Schema {
  const { anyOf, properties, additionalProperties, items, ...rest } = schema;
  if ('oneOf' in rest) refuse(where, 'is a union that a CRD cannot hold. Use one object with optional fields');
  const unknown = Object.keys(rest).find((keyword) => !KEYWORDS.includes(keyword));
  if (unknown) refuse(where, `has "${unknown}" in .meta(), which a CRD cannot hold. Correct its name, or remove it`);
  if (typeof rest.format === 'string' && !FORMATS.includes(rest.format)) {
    refuse(where, `has the format "${rest.format}", which the API server would ignore. Use a pattern or a CEL rule`);
  }
  // Several patterns on one string. Kubernetes allows no type here.
  rest.allOf &&= rest.allOf.map(({ type: _, ...check }) => check);
  if (anyOf) return { ...scalarUnion(anyOf, where), ...rest };
  if (!rest.type) return { ...rest, 'x-kubernetes-preserve-unknown-fields': true };
  if (items) return { ...rest, items: rewrite(items, `${where}[]`) };

  const values = typeof additionalProperties === 'object' ? additionalProperties : undefined;
  if (!properties) return values ? { ...rest, additionalProperties: rewrite(values, `${where}.*`) } : rest;
  const fields = Object.entries(properties).map(
    ([field, value]) => [field, rewrite(value, `${where}.${field}`)] as const,
  );
  return {
    ...rest,
    // The API server drops an empty one, and applying it again would then be a change.
    ...(fields.length > 0 && { properties: Object.fromEntries(fields) }),
    ...(values && { 'x-kubernetes-preserve-unknown-fields': true }),
  };
}

/**
 * A CRD can name only one type for a field, or int-or-string. For another mix of scalars the field gets no type,
 * and every other kind of value is ruled out one by one. CEL cannot see such a field.
 */
function scalarUnion(members: Schema[], where: string): Schema {
  const types = new Set(members.map(({ type }) => type));
  if (members.some((member) => 'x-kubernetes-validations' in member))
    refuse(where, 'has CEL rules on a member of a union, which has one set for all. Call rules() on the union');
  const constraints: Schema = {};
  for (const { type, ...rest } of members) Object.assign(constraints, rewrite({ type, ...rest }, where));
  delete constraints.type;

  if (types.size === members.length && types.has('string') && !('enum' in constraints)) {
    if (types.size === 2 && types.has('integer')) return { ...constraints, 'x-kubernetes-int-or-string': true };
    if (types.has('number') && types.size === (types.has('boolean') ? 3 : 2)) {
      const not = { enum: types.has('boolean') ? [{}, []] : [{}, [], true, false] };
      return { ...constraints, 'x-kubernetes-preserve-unknown-fields': true, maxProperties: 0, maxItems: 0, not };
    }
  }
  return refuse(
    where,
    'is a union that a CRD cannot hold. Use z.enum() for a choice of values, and one object with optional fields for a choice of objects',
  );
}
