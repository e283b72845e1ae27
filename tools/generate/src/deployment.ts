import { PRODUCT_LABELS } from '@howdah/api';
import type { App } from '@howdah/controller';
import type { Container, Deployment, Manifest } from '@howdah/kube';
import manifest from '../package.json' with { type: 'json' };

export const NAMESPACE = 'howdah-system';

export function labelsOf({ name }: App): Record<string, string> {
  return { ...PRODUCT_LABELS, 'app.kubernetes.io/component': name };
}

export function deployment(app: App): Manifest<Deployment> & Pick<Deployment, 'apiVersion' | 'kind'> {
  const labels = labelsOf(app);
  // The images that a controller starts are spelt out, so that a tool which moves images can find them.
  const env = Object.entries(app.settings)
    .filter(([name]) => name.startsWith('RELATED_IMAGE_'))
    .map(([name, schema]) => ({ name, value: String(schema.parse(undefined)) }));

  const container: Container = {
    name: 'controller',
    image: `localhost/howdah/${app.name}:${manifest.version}`,
    env: env.length > 0 ? env : undefined,
    ports: [
      { name: 'metrics', containerPort: 8080 },
      { name: 'health', containerPort: 8081 },
    ],
    readinessProbe: { httpGet: { path: '/readyz', port: 'health' }, periodSeconds: 2, timeoutSeconds: 5 },
    livenessProbe: { httpGet: { path: '/healthz', port: 'health' }, periodSeconds: 20, timeoutSeconds: 10 },
    resources: { requests: { cpu: '20m', memory: '128Mi' }, limits: { memory: '512Mi' } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
  };

  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: app.name, namespace: NAMESPACE, labels },
    spec: {
      replicas: 1,
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec: {
          serviceAccountName: app.name,
          enableServiceLinks: false,
          terminationGracePeriodSeconds: 10,
          securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
          containers: [container],
        },
      },
    },
  };
}
