import { Label } from '@howdah/api';
import { labelsOf, type Operator } from '@howdah/manifests';

const labelled = (label: string): string => `__meta_kubernetes_pod_label_${label.replaceAll(/\W/g, '_')}`;

/** What Prometheus is to scrape, by the name of each PodMonitor. */
export function monitors(operator: Operator): Record<string, object> {
  const selector = (...values: string[]): object => ({
    matchLabels: labelsOf(operator),
    matchExpressions: [{ key: Label.component, operator: 'In', values }],
  });
  const ofDatabases = (component: string, ...nameLabels: string[]): object => ({
    selector: selector(component),
    namespaceSelector: { any: true },
    podMetricsEndpoints: [
      {
        port: 'metrics',
        relabelings: [{ sourceLabels: nameLabels.map(labelled), regex: ';?([^;]*);?', targetLabel: 'database' }],
      },
    ],
  });
  return {
    controllers: {
      selector: selector(...operator.apps.map(({ name }) => name)),
      podMetricsEndpoints: [
        {
          port: 'metrics',
          // A series about an object has that object's namespace, and not the controller's.
          honorLabels: true,
          // Other operators export controller-runtime's series too.
          relabelings: [{ targetLabel: 'operator', replacement: operator.name }],
        },
      ],
    },
    instances: ofDatabases('instance', Label.database),
    poolers: ofDatabases('pooler', Label.pooler, Label.readOnlyPooler),
  };
}
