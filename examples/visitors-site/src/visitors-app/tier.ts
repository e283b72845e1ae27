/** The backend and the frontend are each a Deployment behind a Service. */
import type { Deployment, Manifest, Service } from 'howdah/kube';

export interface Tier {
  name: string;
  image: string;
  replicas: number;
  env?: Record<string, string>;
  /** A User's Secret, to mount at /binding. */
  binding?: string;
}

const labelsOf = ({ name }: Tier): Record<string, string> => ({ 'visitors.example.com/tier': name });

export function service(tier: Tier): Manifest<Service> {
  return { metadata: { name: tier.name }, spec: { selector: labelsOf(tier), ports: [{ port: 80, targetPort: 8080 }] } };
}

export function deployment(tier: Tier): Manifest<Deployment> {
  const { name, image, replicas, env = {}, binding } = tier;
  const container = {
    name: 'main',
    image,
    // Kubernetes would expand $(NAME) in a value.
    env: Object.entries(env).map(([name, value]) => ({ name, value: value.replaceAll('$', () => '$$') })),
    volumeMounts: binding ? [{ name: 'binding', mountPath: '/binding', readOnly: true }] : [],
    readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 2 },
    resources: { requests: { cpu: '10m', memory: '64Mi' }, limits: { memory: '256Mi' } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
  };
  return {
    metadata: { name },
    spec: {
      replicas,
      selector: { matchLabels: labelsOf(tier) },
      template: {
        metadata: { labels: labelsOf(tier) },
        spec: {
          containers: [container],
          volumes: binding ? [{ name: 'binding', secret: { secretName: binding } }] : [],
          automountServiceAccountToken: false,
          securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
        },
      },
    },
  };
}

export function isRolledOut({ metadata, spec, status }: Deployment): boolean {
  const counts = [status?.replicas, status?.updatedReplicas, status?.availableReplicas];
  return status?.observedGeneration === metadata.generation && counts.every((count) => count === spec?.replicas);
}
