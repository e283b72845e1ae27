import { hash } from 'node:crypto';
import type { PodSpec } from '@howdah/kube';
import type { PodSettings } from './pod-settings.ts';

/** The `postgres` account of the image. */
const POSTGRES_ID = 5432;

export function hasOwnUid({ assignedIds, podSecurityContext }: PodSettings): boolean {
  return assignedIds === true || podSecurityContext?.runAsUser !== undefined;
}

export function podSecurityContext(settings: PodSettings, archiveClaim?: string): PodSpec['securityContext'] {
  const own = {
    runAsUser: POSTGRES_ID,
    runAsGroup: POSTGRES_ID,
    fsGroup: POSTGRES_ID,
    seLinuxOptions: archiveClaim ? { level: levelOf(archiveClaim) } : undefined,
  };
  return {
    runAsNonRoot: true,
    fsGroupChangePolicy: 'OnRootMismatch',
    seccompProfile: { type: 'RuntimeDefault' },
    // OpenShift refuses any but its own, and gives all pods of a namespace one level.
    ...(!settings.assignedIds && own),
    ...settings.podSecurityContext,
  };
}

/** Under SELinux each pod would get a level of its own, and the last to mount the volume would lock the others out. */
function levelOf(claimName: string): string {
  const [low = 0, high = 0] = hash('sha256', claimName, 'buffer');
  return `s0:c${low},c${512 + high}`;
}
