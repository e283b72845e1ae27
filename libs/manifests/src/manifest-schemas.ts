import type { CustomKind } from '@howdah/crd';
import * as z from 'zod';
import { schemaText, type File } from './file-text.ts';
import { toStrictJsonSchema } from './json-schema.ts';
import { servedVersions } from './objects/webhooks.ts';
import type { Operator } from './operator.ts';

export const StringMap = z.record(z.string(), z.string());

/** As in the CRD, a spec with no required field can be left out. */
export function specOf({ definition: { spec } }: CustomKind): z.ZodType {
  return spec.safeParse({}).success ? spec.optional() : spec;
}

/** One schema for each kind, where kubeconform looks for it, and one for an editor, whose files mix kinds. */
export function manifestSchemas(operator: Operator): File[] {
  const kinds = servedVersions(operator);
  if (kinds.length === 0) return [];
  const byKind = kinds.map((kind) => ({
    if: {
      type: 'object',
      properties: { apiVersion: { const: kind.apiVersion }, kind: { const: kind.kind } },
      required: ['apiVersion', 'kind'],
    },
    then: { $ref: pathOf(kind) },
  }));
  return [
    ...kinds.map((kind): File => [pathOf(kind), schemaText(toStrictJsonSchema(manifestOf(kind)))]),
    [`${operator.name}.json`, schemaText({ $schema: 'http://json-schema.org/draft-07/schema#', allOf: byKind })],
  ];
}

function pathOf({ group, kind, version }: CustomKind): string {
  return `${group}/${kind.toLowerCase()}_${version}.json`;
}

function manifestOf(kind: CustomKind): z.ZodType {
  const metadata = {
    name: z.string().max(253),
    namespace: z.string().max(63),
    labels: StringMap,
    annotations: StringMap,
  };
  return z
    .object({
      apiVersion: z.literal(kind.apiVersion),
      kind: z.literal(kind.kind),
      metadata: z.looseObject(metadata).partial(),
      spec: specOf(kind),
      status: kind.statusSchema,
    })
    .meta({ title: kind.kind, description: kind.definition.description });
}
