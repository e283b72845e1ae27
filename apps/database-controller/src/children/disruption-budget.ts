import { instanceNames, type Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Manifest, PodDisruptionBudget } from '@howdah/kube';
import type { Instance } from '../observe/instances.ts';
import { childMetadata } from '../model/names.ts';

/** An instance that is down for this long is not on its way back, and no drain should go on waiting for it. */
const PATIENCE_MS = 15 * 60_000;

export function disruptionBudget(
  database: Database,
  name: string,
  matchLabels: Record<string, string>,
  maxUnavailable: number,
): Manifest<PodDisruptionBudget> {
  return {
    metadata: childMetadata(database, name),
    spec: { selector: { matchLabels }, maxUnavailable, unhealthyPodEvictionPolicy: 'AlwaysAllow' },
  };
}

export function isLongUnready(database: Database, now: number): boolean {
  const ready = current(database, 'Ready');
  return ready?.status === 'False' && now - Date.parse(ready.lastTransitionTime) > PATIENCE_MS;
}

/** One at a time, beyond those that have been given up on. */
export function mostUnavailable(database: Database, instances: Instance[], now: number): number {
  const longDown = instanceNames(database).map((wanted) => {
    const instance = instances.find(({ name }) => name === wanted);
    if (instance?.ready && !instance.terminating) return false;
    const { metadata, status } = instance?.pod ?? {};
    const since =
      metadata?.deletionTimestamp ??
      status?.conditions?.find(({ type }) => type === 'Ready')?.lastTransitionTime ??
      metadata?.creationTimestamp;
    return since === undefined ? isLongUnready(database, now) : now - Date.parse(since) > PATIENCE_MS;
  });
  return 1 + longDown.filter(Boolean).length;
}
