/** Kubernetes' OpenAPI definitions as zod source. */
import { z } from 'zod';

export interface Definition {
  description?: string;
  type?: string;
  format?: string;
  $ref?: string;
  allOf?: Definition[];
  enum?: string[];
  default?: unknown;
  required?: string[];
  properties?: Record<string, Definition>;
  additionalProperties?: Definition;
  items?: Definition;
  'x-kubernetes-list-type'?: string;
  'x-kubernetes-list-map-keys'?: string[];
}

export const Document = z.object({
  components: z.object({ schemas: z.record(z.string(), z.custom<Definition>()) }),
});

/** These, and all that they contain. By the path of the document that has them. */
export const ROOTS = {
  'api/v1': ['PodTemplateSpec', 'ServiceSpec', 'PersistentVolumeClaimSpec', 'ObjectReference', 'SecretReference'],
  'apis/apps/v1': ['DaemonSetSpec', 'DeploymentSpec', 'StatefulSetSpec'],
  'apis/autoscaling/v2': ['HorizontalPodAutoscalerSpec'],
  'apis/batch/v1': ['JobTemplateSpec'],
  'apis/networking.k8s.io/v1': ['IngressSpec', 'NetworkPolicySpec'],
  'apis/policy/v1': ['PodDisruptionBudgetSpec'],
  'apis/rbac.authorization.k8s.io/v1': ['PolicyRule'],
};

/** Their definitions say less, or allow more, than a CRD should. */
const BY_HAND = ['IntOrString', 'ObjectMeta', 'Quantity', 'Time'];

/** With every word, a CRD that has a pod's template twice would near the 1 MB that a request may have. */
const LONGEST_DESCRIPTION = 160;

export function zodSource(definitions: Record<string, Definition>, version: string): string {
  const roots = Object.values(ROOTS).flat();
  const wanted = new Set(Object.keys(definitions).filter((id) => roots.includes(nameOf(id))));
  const fields = Object.values(definitions).flatMap(({ properties = {} }) => Object.values(properties));
  const listKeys = new Set(
    fields.flatMap((field) => field['x-kubernetes-list-map-keys']?.map((key) => `${idOf(field.items)}.${key}`) ?? []),
  );

  function typeOf(schema: Definition): string {
    const id = idOf(schema);
    if (id && !BY_HAND.includes(nameOf(id))) wanted.add(id);
    if (id) return nameOf(id);
    if (schema.enum) return `z.enum(${JSON.stringify(schema.enum)})`;
    if (schema.items) return `z.array(${typeOf(schema.items)})`;
    if (schema.additionalProperties) return `z.record(z.string(), ${typeOf(schema.additionalProperties)})`;
    if (schema.type === 'integer') return schema.format === 'int32' ? 'z.int32()' : 'z.int()';
    if (schema.type === 'string' || schema.type === 'boolean') return `z.${schema.type}()`;
    throw new Error(`There is no zod type for ${JSON.stringify(schema)}.`);
  }

  function objectOf(id: string, { properties = {}, required = [] }: Definition): string {
    const lines = Object.entries(properties).map(([name, field]) => {
      // The other defaults are only Go's zero values. The key of a list must have one, or be required.
      const hasDefault = listKeys.has(`${id}.${name}`) && field.default !== undefined;
      const absent = hasDefault ? `.default(${JSON.stringify(field.default)})` : '.optional()';
      return `${name}: ${typeOf(field)}${required.includes(name) ? '' : absent}${metaOf(field)},`;
    });
    return `z.object({\n${lines.join('\n')}\n}).meta({ title: '${id}' })`;
  }

  const declarations = new Map<string, string>();
  for (const id of wanted) {
    const [name, definition = {}] = [nameOf(id), definitions[id]];
    if (declarations.has(name)) throw new Error(`Two definitions have the name ${name}.`);
    // Another API group has a type of that name too.
    const type = `models.${name === 'ResourceClaim' ? 'Core' : ''}${(id.split('.').at(-2) ?? '').toUpperCase()}${name}`;
    declarations.set(
      name,
      `export const ${name}: z.ZodType<Json<${type}>> = /* @__PURE__ */ z.lazy(() => ${objectOf(id, definition)});`,
    );
  }
  return [
    `// Written by \`npm run kubernetes-schemas\` from the OpenAPI documents of Kubernetes ${version}.
// The fields and their descriptions are Copyright The Kubernetes Authors, under the Apache License 2.0.
import type { Json } from '@howdah/kube';
import type * as models from '@kubernetes/client-node';
import * as z from 'zod';
import { ${BY_HAND.join(', ')} } from './by-hand.ts';`,
    ...[...declarations].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, text]) => text),
  ].join('\n\n');
}

function idOf({ $ref, allOf }: Definition = {}): string {
  return ($ref ?? allOf?.[0]?.$ref ?? '').replace('#/components/schemas/', '');
}

function nameOf(id: string): string {
  return id.slice(id.lastIndexOf('.') + 1);
}

function metaOf(field: Definition): string {
  const merging = Object.entries(field).filter(
    ([key, value]) => key.startsWith('x-kubernetes-list-') && value !== 'atomic',
  );
  const description = field.description && shortened(field.description);
  if (merging.length > 0) return `.meta(${JSON.stringify({ description, ...Object.fromEntries(merging) })})`;
  return description ? `.describe(${JSON.stringify(description)})` : '';
}

/** Its first sentence, and as many more of its first paragraph as fit. */
function shortened(text: string): string {
  const [first = '', ...more] = (text.split('\n')[0] ?? '').split(/(?<=[^ ]{3}\.) +(?=[A-Z])/);
  const fits = more.findIndex(
    (_, index) => [first, ...more.slice(0, index + 1)].join(' ').length > LONGEST_DESCRIPTION,
  );
  return [first, ...more.slice(0, fits < 0 ? undefined : fits)].join(' ');
}
