import type { InstanceStatus } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import type { PersistentVolumeClaim } from '@howdah/kube';
import { walVolumeOf } from './claims.ts';
import { DATA_VOLUME } from './names.ts';

interface Seen {
  database: Database;
  claims: PersistentVolumeClaim[];
  cluster: { primary?: { name: string } };
  agents: ReadonlyMap<string, InstanceStatus>;
}

/** The primary's. With the WAL on another volume, the two could not be cloned as of one moment. */
export function cloneableClaim({
  database,
  claims,
  cluster: { primary },
  agents,
}: Seen): PersistentVolumeClaim | undefined {
  if (
    !database.spec.cloneVolumes ||
    walVolumeOf(database, claims) ||
    !primary ||
    !agents.get(primary.name)?.canBeCloned
  )
    return undefined;
  return claims.find(
    ({ metadata }) => metadata.name === `${DATA_VOLUME}-${primary.name}` && !metadata.deletionTimestamp,
  );
}
