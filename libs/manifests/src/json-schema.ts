import * as z from 'zod';

/**
 * A schema for validators other than the API server. They are there to catch a misspelt field, so an object has no
 * fields but its own. They cannot run CEL rules.
 */
export function toStrictJsonSchema(schema: z.ZodType): object {
  return z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.properties) jsonSchema.additionalProperties ??= false;
      if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
      for (const keyword of Object.keys(jsonSchema)) {
        if (keyword.startsWith('x-kubernetes-')) Reflect.deleteProperty(jsonSchema, keyword);
      }
    },
  });
}
