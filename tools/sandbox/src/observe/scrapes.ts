/** The sandbox has no Prometheus Operator, so this does its part: it turns the shipped objects into Prometheus's files. */
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { checkoutPath } from '../checkout.ts';

const Relabeling = z.strictObject({
  sourceLabels: z.array(z.string()).optional(),
  regex: z.string().optional(),
  targetLabel: z.string(),
  replacement: z.string().optional(),
});

/** Strict, so that a field which this does not know of cannot go untested. */
const PodMonitor = z.object({
  metadata: z.object({ name: z.string(), namespace: z.string() }),
  spec: z.strictObject({
    selector: z.strictObject({
      matchLabels: z.record(z.string(), z.string()),
      matchExpressions: z.array(z.object({ key: z.string(), operator: z.literal('In'), values: z.array(z.string()) })),
    }),
    namespaceSelector: z.strictObject({ any: z.literal(true) }).optional(),
    podMetricsEndpoints: z.tuple([
      z.strictObject({ port: z.string(), honorLabels: z.boolean().optional(), relabelings: z.array(Relabeling) }),
    ]),
  }),
});

function shipped(kind: string): { spec?: unknown }[] {
  const folder = checkoutPath('config/components/monitoring');
  return readdirSync(folder)
    .map((file) =>
      z
        .looseObject({ kind: z.string(), spec: z.unknown().optional() })
        .parse(parse(readFileSync(`${folder}/${file}`, 'utf8'))),
    )
    .filter((object) => object.kind === kind);
}

export function shippedRules(): unknown {
  return shipped('PrometheusRule')[0]?.spec;
}

export function scrapeConfigs(kubeconfig: string): object[] {
  return shipped('PodMonitor').map((object) => {
    const { metadata, spec } = PodMonitor.parse(object);
    const [{ port, honorLabels, relabelings }] = spec.podMetricsEndpoints;
    const label = [
      ...Object.entries(spec.selector.matchLabels).map((pair) => pair.join('=')),
      ...spec.selector.matchExpressions.map(({ key, values }) => `${key} in (${values.join(',')})`),
    ].join(',');
    const namespaces = { names: spec.namespaceSelector ? [] : [metadata.namespace] };
    return {
      job_name: `${metadata.namespace}/${metadata.name}`,
      honor_labels: honorLabels,
      kubernetes_sd_configs: [
        { role: 'pod', kubeconfig_file: kubeconfig, namespaces, selectors: [{ role: 'pod', label }] },
      ],
      relabel_configs: [
        { action: 'keep', source_labels: ['__meta_kubernetes_pod_container_port_name'], regex: port },
        { source_labels: ['__meta_kubernetes_namespace'], target_label: 'namespace' },
        { source_labels: ['__meta_kubernetes_pod_name'], target_label: 'pod' },
        ...relabelings.map(({ sourceLabels, regex, targetLabel, replacement }) => ({
          source_labels: sourceLabels,
          regex,
          target_label: targetLabel,
          replacement,
        })),
      ],
    };
  });
}
