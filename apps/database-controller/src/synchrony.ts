/** Whether a commit waits for a replica. Nothing here does any I/O. */
import type { Database } from '@howdah/api';

/** By default, a commit waits for a replica from three instances on. */
export function wantsSynchrony({ replicas, synchronous }: Database['spec']): boolean {
  return replicas > 1 && (synchronous ?? replicas >= 3);
}

/** A Database that has been running without it turns it on only once there is a replica to wait for. */
export function isSynchronous({ spec, status }: Database, initialized: boolean, streaming: number): boolean {
  if (spec.replicas === 0) return status?.synchronous ?? false;
  return wantsSynchrony(spec) && (status?.synchronous !== false || !initialized || streaming > 0);
}
