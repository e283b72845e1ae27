import { parseAllDocuments } from 'yaml';
import * as z from 'zod';

const count = z.int().min(0).optional();

/** The keywords that become zod's own checks. The others pass through. */
export const OpenApi = z.looseObject({
  type: z.enum(['object', 'array', 'string', 'integer', 'number', 'boolean', '']).optional(),
  description: z.string().nullish(),
  nullable: z.boolean().optional(),
  default: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  required: z.array(z.string()).nullish(),
  get properties() {
    return z.record(z.string(), OpenApi).nullish();
  },
  get items() {
    return OpenApi.optional();
  },
  get additionalProperties() {
    return z.union([z.boolean(), OpenApi]).optional();
  },
  pattern: z.string().optional(),
  minLength: count,
  maxLength: count,
  minItems: count,
  maxItems: count,
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  exclusiveMinimum: z.boolean().optional(),
  exclusiveMaximum: z.boolean().optional(),
  multipleOf: z.number().optional(),
  'x-kubernetes-int-or-string': z.boolean().optional(),
  'x-kubernetes-preserve-unknown-fields': z.boolean().optional(),
  'x-kubernetes-embedded-resource': z.boolean().optional(),
});
export type OpenApi = z.infer<typeof OpenApi>;

const name = z.string().regex(/^[a-z0-9][-.a-z0-9]{0,252}$/, 'must be lower-case letters, digits, dots and dashes');
const Version = z.object({
  name,
  served: z.boolean(),
  storage: z.boolean(),
  schema: z.object({ openAPIV3Schema: OpenApi }),
});
const Crd = z.object({
  spec: z.object({
    group: name,
    scope: z.enum(['Namespaced', 'Cluster']),
    names: z.object({
      kind: z.string().regex(/^[A-Za-z][-A-Za-z0-9]{0,62}$/, 'must be a name such as Certificate'),
      plural: name,
    }),
    versions: z.array(Version).min(1),
  }),
});
export type ForeignCrd = z.infer<typeof Crd>['spec'];

const Header = z.looseObject({
  apiVersion: z.string().optional(),
  kind: z.string().optional(),
  metadata: z.object({ name: z.string().optional() }).optional(),
  items: z.array(z.unknown()).optional(),
});

/** The CRDs in some YAML or JSON, which may hold several documents, lists and other objects. */
export function readCrds(text: string): ForeignCrd[] {
  // YAML allows a lone carriage return to end a line, but this parser does not.
  const objects = parseAllDocuments(text.replaceAll(/\r\n?/g, '\n'), { merge: true }).flatMap((document) => {
    const [error] = document.errors;
    if (error) throw new Error(`It is not valid YAML: ${error.message.replace(/:\n.*/s, '')}.${templateHint(text)}`);
    return objectsIn(document.toJS());
  });
  const crds = objects.filter(({ kind }) => kind === 'CustomResourceDefinition');
  if (crds.length > 0) return crds.map((crd) => parseCrd(crd, text));

  const kinds = [...new Set(objects.flatMap(({ kind }) => kind ?? []))];
  const found = kinds.length > 0 ? `, only ${kinds.slice(0, 5).join(', ')}` : '';
  throw new Error(
    `It holds no CustomResourceDefinition${found}. A cluster gives one with: kubectl get crd NAME --output=yaml`,
  );
}

function objectsIn(document: unknown): z.infer<typeof Header>[] {
  if (Array.isArray(document)) return document.flatMap(objectsIn);
  const { data } = Header.safeParse(document);
  return data ? (data.items?.flatMap(objectsIn) ?? [data]) : [];
}

function parseCrd(object: z.infer<typeof Header>, text: string): ForeignCrd {
  const what = `The CRD "${object.metadata?.name ?? ''}"`;
  if (object.apiVersion !== 'apiextensions.k8s.io/v1') {
    throw new Error(`${what} has the apiVersion ${object.apiVersion ?? '""'}. Use its apiextensions.k8s.io/v1 form.`);
  }
  const { data, error } = Crd.safeParse(object);
  if (data) return data.spec;
  const faults = error.issues.slice(0, 5).map(({ path, message }) => `\n  ${z.core.toDotPath(path)}: ${message}`);
  throw new Error(`${what} is not valid. Correct these fields:${faults.join('')}${templateHint(text)}`);
}

function templateHint(text: string): string {
  return /^[^#'"\n]*\{\{/m.test(text) ? '\nIf this is a Helm template, render it first with `helm template`.' : '';
}
