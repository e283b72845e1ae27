/** How a pod mounts an archive volume. The archive's server, backup Jobs and restores all do, at the same time. */
import type { Container, PodSpec } from '@howdah/kube';
import { Label } from './labels.ts';

export const archiveMount: NonNullable<Container['volumeMounts']>[number] = {
  name: 'archive',
  mountPath: '/var/lib/howdah-archive',
};

/**
 * Most volumes attach to one node at a time, so pods with the same `Label.archiveClaim` must share a node.
 * The first may go anywhere, because the scheduler exempts a pod that matches its own rule when no other does.
 */
export function archiveAffinity(claimName: string): PodSpec['affinity'] {
  const term = {
    topologyKey: 'kubernetes.io/hostname',
    labelSelector: { matchLabels: { [Label.archiveClaim]: claimName } },
  };
  return { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } };
}
