/** Whether a commit waits for a replica. Nothing here does any I/O. */
import type { Database } from '@howdah/api';
import { asText, inForce } from './parameters.ts';

/**
 * `required`: with no replica, commits wait. `preferred`: with no replica, the primary goes on alone, and Patroni then
 * promotes nobody. Under neither does an automatic failover lose a commit.
 */
export type Synchrony = 'off' | 'preferred' | 'required';

export function wantsSynchrony({ replicas, synchronous, parameters }: Database['spec']): boolean {
  if (replicas === 1) return false;
  // Below three instances, a `synchronous_commit` that does not wait says as much as `synchronous: false`.
  const given = asText(parameters);
  return synchronous ?? (replicas >= 3 || inForce(given, true).synchronous_commit === given.synchronous_commit);
}

interface Seen {
  initialized: boolean;
  /** Replicas that are streaming. */
  streaming: number;
  /** Instances that are not being deleted, or that still count in Patroni's quorum. */
  instances: number;
}

export function chooseSynchrony({ spec, status }: Database, { initialized, streaming, instances }: Seen): Synchrony {
  if (spec.replicas === 0 && status?.synchronous) return 'required';
  if (!wantsSynchrony(spec)) return 'off';
  // A third instance that is about to be scaled away may be the primary, and only a quorum lets any replica succeed it.
  const required = spec.replicas > 0 && (spec.synchronous ?? Math.max(spec.replicas, instances) >= 3);
  // Commits that have not been waiting begin to only once there is a replica to wait for.
  return required && (status?.synchronous !== false || !initialized || streaming > 0) ? 'required' : 'preferred';
}
