/** Who may talk to a Database's pods, and whom they may talk to. They name no namespace, and fit any. */
import { Port } from '@howdah/agent-protocol';
import { GROUP, Label, PRODUCT_LABELS, type componentLabels } from '@howdah/api';
import { CLUSTER_EGRESS, folder, METRICS_READERS, type File, type Operator } from '@howdah/manifests';

type Component = Parameters<typeof componentLabels>[0];

/** A record, so that a new component does not compile until it is listed. */
const SERVES_CLIENTS: Record<Component, boolean> = {
  instance: true,
  pooler: true,
  archive: false,
  source: false,
  restore: false,
  task: false,
  backup: false,
  drill: false,
};

/** Google's metadata server, and where GKE redirects it to on a node without Dataplane V2. */
const METADATA = [
  { to: [{ ipBlock: { cidr: '169.254.169.254/32' } }], ports: tcp(80) },
  { to: [{ ipBlock: { cidr: '169.254.169.252/32' } }], ports: tcp(988) },
];

export function databaseNetworkPolicyFiles({ apps, namespace }: Operator): File[] {
  const ownPods = podsOf(Object.keys(SERVES_CLIENTS));
  const servers = podsOf(Object.entries(SERVES_CLIENTS).flatMap(([component, serves]) => (serves ? component : [])));
  const controllerPods = podsOf(apps.map(({ name }) => name));
  // Anyone can give a pod these labels, so they count only in a namespace that an administrator has chosen.
  const controllers = [
    { podSelector: controllerPods },
    { ...namespacesWith('kubernetes.io/metadata.name', namespace), podSelector: controllerPods },
    { ...namespacesWith(`${GROUP}/controllers`, 'enabled'), podSelector: controllerPods },
  ];
  const objects = {
    internal: policy('howdah-internal', {
      podSelector: ownPods,
      policyTypes: ['Ingress', 'Egress'],
      ingress: [
        { from: [{ podSelector: ownPods }, ...controllers], ports: tcp(...Object.values(Port)) },
        { from: [METRICS_READERS], ports: tcp(Port.metrics) },
      ],
      egress: [
        // The API server's ports include 443, which is also the way to a bucket.
        ...CLUSTER_EGRESS,
        { to: [{ podSelector: ownPods }] },
        ...METADATA,
        // The source of an import or of a subscription may be anywhere.
        { ports: tcp(Port.postgres) },
      ],
    }),
    clients: policy('howdah-clients', {
      podSelector: servers,
      policyTypes: ['Ingress'],
      ingress: [
        { from: [{ podSelector: {} }, namespacesWith(`${GROUP}/clients`, 'enabled')], ports: tcp(Port.postgres) },
      ],
    }),
  };
  return folder('config/database-network-policies', { objects });
}

function policy(name: string, spec: object): object {
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'NetworkPolicy',
    metadata: { name, labels: PRODUCT_LABELS },
    spec,
  };
}

function podsOf(components: string[]): object {
  return {
    matchLabels: PRODUCT_LABELS,
    matchExpressions: [{ key: Label.component, operator: 'In', values: components }],
  };
}

function namespacesWith(label: string, value: string): object {
  return { namespaceSelector: { matchLabels: { [label]: value } } };
}

function tcp(...ports: number[]): object[] {
  return ports.map((port) => ({ protocol: 'TCP', port }));
}
