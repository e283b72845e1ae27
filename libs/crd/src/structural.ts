import { z } from 'zod';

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
    pattern: z.string().optional(),
  }),
);

/** Turns a zod schema into the subset of OpenAPI that Kubernetes calls structural, or says where it cannot. */
export function toStructural(schema: z.ZodType, name: string): Schema {
  const openApi = z.toJSONSchema(schema, {
    target: 'openapi-3.0',
    io: 'input',
    cycles: 'throw',
    override({ zodSchema, jsonSchema, path }) {
      const { def } = zodSchema._zod;
      const where = [name, ...path.filter((step) => step !== 'properties')].join('.');
      if (def.checks?.some((check) => ['custom', 'overwrite'].includes(check._zod.def.check)) || def.type === 'pipe') {
        refuse(where, 'has a refinement or a transform, which the API server cannot run. Use a CEL rule');
      }
      // zod spells these formats out as long patterns, which the API server has no need of.
      if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return rewrite(Schema.parse(openApi), name);
}

function rewrite(schema: Schema, where: string): Schema {
  const { anyOf, properties, additionalProperties, items, ...rest } = schema;
  for (const keyword of ['$ref', 'oneOf', 'allOf']) {
    if (keyword in rest)
      refuse(where, `needs ${keyword}, which a CRD cannot hold. Use one object with optional fields`);
  }
  if (/\(\?<?[=!]|\\[1-9]/.test(rest.pattern ?? '')) {
    refuse(where, "has a lookaround or a back-reference, which the API server's regular expressions lack");
  }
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
    properties: Object.fromEntries(fields),
    ...(values && { 'x-kubernetes-preserve-unknown-fields': true }),
  };
}

/**
 * A CRD can name only one type for a field, or int-or-string. For another mix of scalars the field gets no type,
 * and every other kind of value is ruled out one by one. CEL cannot see such a field.
 */
function scalarUnion(members: Schema[], where: string): Schema {
  const types = new Set(members.map(({ type }) => type));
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
    'is a union that a CRD cannot hold. Only a string with a number, and perhaps a boolean, can be mixed',
  );
}

function refuse(where: string, why: string): never {
  throw new Error(`${where} ${why}.`);
}
