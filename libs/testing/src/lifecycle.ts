/** What the API server itself does when it stores or deletes particular built-in kinds. */
import type { Kind, KubeObject } from '@howdah/kube';
import { fieldsOf, sameJson } from './json.ts';

export const FOREGROUND = 'foregroundDeletion';
export const ORPHAN = 'orphan';
const CLAIM_PROTECTION = 'kubernetes.io/pvc-protection';

export function finalizersAtBirth(kind: string, given: string[] | undefined): string[] | undefined {
  return kind === 'PersistentVolumeClaim' ? [...new Set(given).add(CLAIM_PROTECTION)] : given;
}

/** A pod that a kubelet may be running stays until that kubelet has stopped it. */
export function gracePeriodOf(object: KubeObject): number {
  if (object.kind !== 'Pod') return 0;
  const { spec, status } = fieldsOf(object);
  const { nodeName, terminationGracePeriodSeconds = 30 } = fieldsOf(spec);
  const { phase } = fieldsOf(status);
  return nodeName && phase !== 'Succeeded' && phase !== 'Failed' ? Number(terminationGracePeriodSeconds) : 0;
}

/** A ConfigMap or Secret with no keys has no `data` at all. */
export function withoutEmptyData(kind: Kind, manifest: object): object {
  return !kind.group && 'data' in manifest && sameJson(manifest.data, {}) ? { ...manifest, data: undefined } : manifest;
}
