import type { App } from '@howdah/controller';
import { hasWebhooks, labelsOf, type Operator } from '../operator.ts';

/** A policy sees the API server's own port, not its Service's, and no selector can name its address. */
const API_SERVER_PORTS = [443, 6443, 8443];

/** A policy sees the port of the DNS pods too, which on OpenShift is 5353. */
const DNS_PORTS = [53, 5353];

/** The egress rules for DNS and the API server. */
export const CLUSTER_EGRESS: readonly object[] = [
  { ports: DNS_PORTS.flatMap((port) => ['UDP', 'TCP'].map((protocol) => ({ protocol, port }))) },
  { ports: API_SERVER_PORTS.map((port) => ({ protocol: 'TCP', port })) },
];

export const METRICS_READERS = { namespaceSelector: { matchLabels: { metrics: 'enabled' } } };

/**
 * In: metrics, from namespaces that ask for them, and webhooks from anywhere.
 * Out: DNS, the API server and pods with the operator's label.
 */
export function networkPolicy(operator: Operator, app: App, namespace?: string): object {
  const labels = labelsOf(operator, app);
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'NetworkPolicy',
    metadata: { name: app.name, namespace, labels },
    spec: {
      podSelector: { matchLabels: labels },
      policyTypes: ['Ingress', 'Egress'],
      ingress: [
        {
          from: [METRICS_READERS],
          ports: [{ protocol: 'TCP', port: 'metrics' }],
        },
        ...(hasWebhooks(app) ? [{ ports: [{ protocol: 'TCP', port: 'webhook' }] }] : []),
      ],
      egress: [
        ...CLUSTER_EGRESS,
        { to: [{ namespaceSelector: {}, podSelector: { matchLabels: labelsOf(operator) } }] },
      ],
    },
  };
}
