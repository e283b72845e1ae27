import type { Column, CustomKind } from './define-kind.ts';
import { RULES } from './markers.ts';
import { toStructural, type Schema } from './structural.ts';

export interface Crd {
  apiVersion: 'apiextensions.k8s.io/v1';
  kind: 'CustomResourceDefinition';
  metadata: { name: string };
  spec: { [field: string]: unknown; versions: { [field: string]: unknown; schema: { openAPIV3Schema: Schema } }[] };
}

const READY = '.status.conditions[?(@.type=="Ready")]';

export function toCrd({ group, version, kind, plural, namespaced, definition, statusSchema }: CustomKind): Crd {
  const { description, shortNames, categories, scale } = definition;
  const spec = toStructural(definition.spec, `${kind}.spec`);
  const columns: Column[] = [
    { name: 'Ready', type: 'string', jsonPath: `${READY}.status` },
    ...(definition.columns ?? []),
    { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' },
    { name: 'Status', type: 'string', jsonPath: `${READY}.message` },
  ];
  const openAPIV3Schema: Schema = {
    type: 'object',
    description,
    // A spec with no required field can be left out, and then gets its defaults all the same.
    required: spec.required ? ['spec'] : undefined,
    properties: {
      apiVersion: { type: 'string' },
      kind: { type: 'string' },
      metadata: { type: 'object', properties: { name: { type: 'string', maxLength: 253 } } },
      spec: spec.required ? spec : { ...spec, default: {} },
      status: toStructural(statusSchema, `${kind}.status`),
    },
    [RULES]: definition.rules,
  };

  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      names: { kind, listKind: `${kind}List`, plural, singular: kind.toLowerCase(), shortNames, categories },
      scope: namespaced ? 'Namespaced' : 'Cluster',
      versions: [
        {
          name: version,
          served: true,
          storage: true,
          subresources: { status: {}, scale },
          additionalPrinterColumns: columns,
          schema: { openAPIV3Schema },
        },
      ],
    },
  };
}
