import type { App } from '@howdah/controller';
import type { Container, Deployment, Manifest } from '@howdah/kube';
import { operandsOf, referenceTo } from '../images.ts';
import { labelsOf, type Operator } from '../operator.ts';
import type { Release } from '../release.ts';
import { CERT_DIR, webhooksOf } from './webhooks.ts';

export const CONTAINER = 'controller';
export const PULL_SECRETS = 'IMAGE_PULL_SECRETS';
/** On a busy node the CPU request is all that a pod gets. With much less, a controller cannot renew its lease in time. */
export const RESOURCES = { requests: { cpu: '100m', memory: '128Mi' }, limits: { memory: '512Mi' } };

interface Placement {
  /** Absent where the installer supplies it. */
  namespace?: string;
  /** The field of its own pod that names the namespaces to watch. Absent means all. */
  watchFrom?: string;
  /** Where the installer mounts the webhooks' certificate. Absent means that the app keeps its own. */
  certificateIn?: string;
}

export function deployment(
  operator: Operator,
  app: App,
  { images, pullSecrets }: Release,
  { namespace, watchFrom, certificateIn }: Placement = {},
): Manifest<Deployment> & Pick<Deployment, 'apiVersion' | 'kind'> {
  const labels = labelsOf(operator, app);
  const webhooks = webhooksOf(operator, app);
  const hasSecrets = pullSecrets.length > 0;
  const env = [
    // The images that a controller starts are spelt out, so that a tool which moves images can find them.
    ...Object.entries(operandsOf(app)).map(([name, image]) => ({ name, value: referenceTo(image, images) })),
    ...(hasSecrets && PULL_SECRETS in app.settings ? [{ name: PULL_SECRETS, value: pullSecrets.join(',') }] : []),
    ...(watchFrom ? [{ name: 'WATCH_NAMESPACE', valueFrom: { fieldRef: { fieldPath: watchFrom } } }] : []),
    ...(webhooks && certificateIn ? [{ name: CERT_DIR, value: certificateIn }] : []),
  ];

  const container: Container = {
    name: CONTAINER,
    image: referenceTo(app.name, images),
    env: env.length > 0 ? env : undefined,
    ports: [
      { name: 'metrics', containerPort: 8080 },
      { name: 'health', containerPort: 8081 },
      ...(webhooks ? [webhooks.port] : []),
    ],
    // It is asked often only until it is first ready, for which it has an hour.
    startupProbe: {
      httpGet: { path: '/readyz', port: 'health' },
      periodSeconds: 1,
      timeoutSeconds: 5,
      failureThreshold: 3600,
    },
    readinessProbe: { httpGet: { path: '/readyz', port: 'health' }, periodSeconds: 10, timeoutSeconds: 5 },
    livenessProbe: { httpGet: { path: '/healthz', port: 'health' }, periodSeconds: 20, timeoutSeconds: 10 },
    resources: RESOURCES,
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
  };

  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: app.name, namespace, labels },
    spec: {
      replicas: 1,
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec: {
          serviceAccountName: app.name,
          imagePullSecrets: hasSecrets ? pullSecrets.map((name) => ({ name })) : undefined,
          enableServiceLinks: false,
          // Webhooks are served for a while after SIGTERM, until the Service has let go of the pod.
          terminationGracePeriodSeconds: webhooks ? 20 : 10,
          securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
          containers: [container],
        },
      },
    },
  };
}
