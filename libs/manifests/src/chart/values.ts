/** The chart's values, once: their schema, their defaults and the comments in values.yaml all come from here. */
import type { App } from '@howdah/controller';
import type { CustomKind } from '@howdah/crd';
import * as z from 'zod';
import { imageNames, parseReference, referenceTo } from '../images.ts';
import { specOf, StringMap } from '../manifest-schemas.ts';
import { RESOURCES } from '../objects/deployment.ts';
import { hasWebhooks, type Operator } from '../operator.ts';
import type { Release } from '../release.ts';

const namespaceName = z.string().regex(/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/);
const objectName = z.string().regex(/^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$/);

/** A part of one of Kubernetes' own kinds, which the API server checks. */
const native = z.looseObject({});
const nativeList = z.array(native).default([]);

const amounts = z.record(z.string(), z.union([z.string(), z.number()]));

const controller = z.object({
  enabled: z.boolean().default(true),
  replicas: z.int().min(0).default(1).describe('One works at a time. Above 1, they get a disruption budget.'),
  resources: z.object({ requests: amounts, limits: amounts }).partial().default(RESOURCES),
  env: z
    .record(z.string().regex(/^[A-Za-z_]\w*$/), z.union([z.string(), z.number(), z.boolean()]))
    .default({})
    .describe('Further settings, such as LOG_LEVEL: debug.'),
  nodeSelector: StringMap.default({}),
  tolerations: nativeList,
  affinity: native.default({}),
  topologySpreadConstraints: nativeList.describe('With none, replicas prefer different nodes.'),
  priorityClassName: z.string().default(''),
  podLabels: StringMap.default({}),
  podAnnotations: StringMap.default({}),
});

/** An app's key under `controllers`. */
export function valuesKey({ name }: App): string {
  return name.replace(/-controller$/, '');
}

export function valuesSchema(operator: Operator, release: Release): z.ZodObject {
  // Helm adds `global` to the values of a chart that is another's dependency.
  const entries = [
    ...Object.entries(common(operator, release)),
    ...Object.entries(operator.chart.values ?? {}),
    ...operator.kinds.map((kind) => [kind.plural, declared(kind)] as const),
    ['global', native.optional()] as const,
  ];
  const [twice] = entries.find(([key], index) => entries.findIndex(([other]) => other === key) < index) ?? [];
  if (twice)
    throw new Error(`The chart would have two values named "${twice}". Rename the kind's plural or your value.`);
  return z.object(Object.fromEntries(entries));
}

function common(operator: Operator, release: Release): Record<string, z.ZodType> {
  const { comments } = operator.chart;
  return {
    image: image(operator, release).prefault({}),
    imagePullSecrets: z
      .array(z.object({ name: objectName }))
      .max(16)
      .default(release.pullSecrets.map((name) => ({ name })))
      .describe(comments?.imagePullSecrets ?? 'Each must exist in this namespace.'),
    watchNamespaces: z
      .array(namespaceName)
      .max(100)
      .meta({ uniqueItems: true })
      .default([])
      .describe('With none, the controllers watch the whole cluster. Otherwise they get Roles in these only.'),
    controllers: z
      .object(Object.fromEntries(operator.apps.map((app) => [valuesKey(app), controller.prefault({})])))
      .prefault({}),
    crds: toggle(true).describe('They are upgraded with the chart, and stay when it is removed or this is turned off.'),
    aggregatedRoles: toggle(true).describe("ClusterRoles that add the kinds to Kubernetes' admin, edit and view."),
    ...(operator.apps.some(hasWebhooks) && {
      certManager: toggle(false).describe(
        "Takes the webhooks' certificates from cert-manager. Otherwise they renew themselves.",
      ),
    }),
    networkPolicies: z
      .object({
        enabled: z.boolean().default(false),
        extraIngress: nativeList.describe('Besides metrics, from namespaces labelled metrics=enabled.'),
        extraEgress: nativeList.describe(
          comments?.extraEgress ??
            `Besides DNS, the API server's usual ports and pods labelled app.kubernetes.io/name=${operator.name}.`,
        ),
      })
      .prefault({})
      .describe("For the controllers' pods."),
  };
}

function toggle(on: boolean): z.ZodType {
  return z.object({ enabled: z.boolean().default(on) }).prefault({});
}

function image(operator: Operator, { images, version }: Release): z.ZodObject {
  const names = imageNames(operator);
  const references = names.map((name) => parseReference(referenceTo(name, images)));
  const registry = references[0]?.registry ?? '';
  const tag = references[0]?.tag ?? version;
  for (const [index, name] of names.entries()) {
    const found = references[index];
    if (found?.registry === registry && found.name === name && (found.digest ?? found.tag === tag)) continue;
    throw new Error(
      `The chart cannot name ${referenceTo(name, images)}. Use ${registry}/${name}, with a digest or :${tag}.`,
    );
  }

  const digest = z.string().regex(/^(sha256:[0-9a-f]{64})?$/);
  return z.object({
    registry: z
      .string()
      .regex(/^[^\s/@]+(\/[^\s/:@]+)*$/)
      .default(registry)
      .describe(operator.chart.comments?.registry ?? 'Every image is REGISTRY/NAME.'),
    tag: z
      .string()
      .regex(/^\w[\w.-]{0,127}$/)
      .default(tag),
    digests: z
      .object(Object.fromEntries(references.map((found) => [found.name, digest.default(found.digest ?? '')])))
      .prefault({})
      .describe('An image with a digest ignores the tag.'),
    pullPolicy: z
      .enum(['IfNotPresent', 'Always', 'Never'])
      .default('IfNotPresent')
      .describe("Of the controllers' own."),
  });
}

function declared(kind: CustomKind): z.ZodType {
  const entry = z.object({
    name: objectName,
    ...(kind.namespaced && { namespace: namespaceName.optional() }),
    labels: StringMap.optional(),
    annotations: StringMap.optional(),
    spec: specOf(kind),
  });
  const description = !kind.namespaced
    ? [`Each is a ${kind.kind}: name and spec, and optionally labels and annotations. Helm never deletes one.`]
    : [
        `Each is a ${kind.kind}: name and spec, and optionally labels, annotations and namespace. That must exist, and is`,
        'by default the first of watchNamespaces, or else "default". Helm never deletes one: use kubectl for that.',
      ];
  return z.array(entry).default([]).describe(description.join('\n'));
}
