/** Whether a commit waits for a replica. Nothing here does any I/O. */
import { isStandby, type Database } from '@howdah/api';
import type { Synchrony } from '../model/settings.ts';
import { wantsSynchrony } from '../model/wanted-parameters.ts';

interface Seen {
  initialized: boolean;
  /** Replicas that are streaming. */
  streaming: number;
  /** Instances that are not being deleted, or that still count in Patroni's quorum. */
  instances: number;
}

export function chooseSynchrony({ spec, status }: Database, { initialized, streaming, instances }: Seen): Synchrony {
  if (isStandby(status)) return 'off';
  if (spec.replicas === 0 && status?.synchronous) return 'required';
  if (!wantsSynchrony(spec)) return 'off';
  // A third instance that is about to be scaled away may be the primary, and only a quorum lets any replica succeed it.
  const required = spec.replicas > 0 && (spec.synchronous ?? Math.max(spec.replicas, instances) >= 3);
  // Commits that have not been waiting begin to only once there is a replica to wait for.
  return required && (status?.synchronous !== false || !initialized || streaming > 0) ? 'required' : 'preferred';
}
