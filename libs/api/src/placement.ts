/** Where a Database's pods may run. Its settings name no kind of pod, and each kind is spread among its own. */
import type { PodSpec } from '@howdah/kube';
import { Label } from './labels.ts';
import type { PodSettings } from './pod-settings.ts';

type Affinity = NonNullable<PodSettings['affinity']>;
type Term = NonNullable<NonNullable<Affinity['podAffinity']>['requiredDuringSchedulingIgnoredDuringExecution']>[number];

export interface Placing {
  /** Selects the pods of this kind in this Database. */
  peers: Record<string, string>;
  /** The archive volume that it mounts. */
  archiveClaim?: string;
  /** It is that volume's own server, which the other pods follow. */
  leadsVolume?: boolean;
}

const SPREAD: Affinity['podAntiAffinity'] = {
  preferredDuringSchedulingIgnoredDuringExecution: ['kubernetes.io/hostname', 'topology.kubernetes.io/zone'].map(
    (topologyKey) => ({ weight: 100, podAffinityTerm: { topologyKey } }),
  ),
};

export function placement(
  settings: PodSettings,
  { peers, archiveClaim, leadsVolume }: Placing,
): Omit<PodSpec, 'containers'> {
  const { nodeSelector, tolerations, priorityClassName, affinity = {} } = settings;

  // Taken as written, "keep away from the instances" would leave a pooler no node in a cluster with one on each.
  function amongPeers<T extends Pick<Term, 'labelSelector'>>(term: T): T {
    const { matchLabels = {}, matchExpressions = [] } = term.labelSelector ?? {};
    const namesInstances = Label.database in matchLabels || matchExpressions.some(({ key }) => key === Label.database);
    const asWritten = term.labelSelector && (!namesInstances || Label.database in peers);
    return asWritten ? term : { ...term, labelSelector: { matchLabels: peers } };
  }

  const apart = affinity.podAntiAffinity ?? (archiveClaim ? undefined : SPREAD);
  return {
    nodeSelector,
    tolerations,
    priorityClassName,
    topologySpreadConstraints: settings.topologySpreadConstraints?.map(amongPeers),
    affinity: {
      nodeAffinity: affinity.nodeAffinity,
      podAffinity: archiveClaim ? besideVolume(archiveClaim, leadsVolume, affinity.podAffinity) : affinity.podAffinity,
      podAntiAffinity: apart && {
        requiredDuringSchedulingIgnoredDuringExecution:
          apart.requiredDuringSchedulingIgnoredDuringExecution?.map(amongPeers),
        preferredDuringSchedulingIgnoredDuringExecution: apart.preferredDuringSchedulingIgnoredDuringExecution?.map(
          ({ weight, podAffinityTerm }) => ({ weight, podAffinityTerm: amongPeers(podAffinityTerm) }),
        ),
      },
    },
  };
}

/**
 * Most volumes attach to one node at a time, so pods with the same `Label.archiveClaim` must share a node.
 * The first may go anywhere, because the scheduler exempts a pod that matches its own rules when no other does.
 * A second required rule would end that exemption, so for these pods the user's become preferences.
 *
 * The server only prefers it. In a drain it would otherwise be bound to its own last pod, on a node that takes no more.
 */
function besideVolume(claimName: string, leads = false, wanted: Affinity['podAffinity'] = {}): Affinity['podAffinity'] {
  const together = {
    topologyKey: 'kubernetes.io/hostname',
    labelSelector: { matchLabels: { [Label.archiveClaim]: claimName } },
  };
  const strongest = [...(leads ? [together] : []), ...(wanted.requiredDuringSchedulingIgnoredDuringExecution ?? [])];
  const preferred = [
    ...strongest.map((term) => ({ weight: 100, podAffinityTerm: term })),
    ...(wanted.preferredDuringSchedulingIgnoredDuringExecution ?? []),
  ];
  return {
    requiredDuringSchedulingIgnoredDuringExecution: leads ? undefined : [together],
    preferredDuringSchedulingIgnoredDuringExecution: preferred.length > 0 ? preferred : undefined,
  };
}
