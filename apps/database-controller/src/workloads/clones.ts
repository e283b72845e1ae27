/** Volumes that begin as clones. Each is made before the StatefulSet would make an empty one of its name. */
import { PersistentVolumeClaim, parseQuantity, type Manifest } from '@howdah/kube';
import { claimTemplate } from '../children/claims.ts';
import { requestOf } from '../model/claims.ts';
import { cloneableClaim } from '../model/cloning.ts';
import { DATA_VOLUME, instanceNames } from '../model/names.ts';
import { bringsData } from '../model/restore-request.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass } from '../status/pass.ts';

/** A copy starts alone, so that its replicas can be clones of it. */
export function startsAlone({ database, lineage, cluster, statefulSet }: Snapshot): boolean {
  const { cloneVolumes, walStorage } = database.spec;
  const isAlone = (statefulSet?.spec?.replicas ?? 0) <= 1 && !lineage.initialized && !cluster.primary;
  return cloneVolumes === true && !walStorage && bringsData(lineage.restore) && isAlone;
}

/** For the instances that the StatefulSet is about to add. */
export async function createClones(seen: Snapshot, replicas: number, { kube }: Pass): Promise<void> {
  const { database, lineage, claims, statefulSet } = seen;
  const names = instanceNames(database).map((pod) => `${DATA_VOLUME}-${pod}`);
  for (const name of names.slice(statefulSet?.spec?.replicas ?? 0, replicas)) {
    const clonedFrom = name === names[0] && !lineage.initialized ? lineage.restore?.clonedFrom : undefined;
    const own = cloneableClaim(seen);
    if ((!clonedFrom && !own) || claims.some(({ metadata }) => metadata.name === name)) continue;
    if (await kube.live.get(PersistentVolumeClaim, name)) continue;
    const source = clonedFrom ? await kube.live.get(PersistentVolumeClaim, clonedFrom) : own;
    if (!source)
      throw new Error(`the volume "${clonedFrom ?? ''}", which was to be cloned, is gone. Edit spec.restoreFrom`);
    // A claim outlives everything, so a deposed leader must make none.
    await kube.live.confirm();
    await kube.create(PersistentVolumeClaim, cloneOf(source, name, claimTemplate(database, lineage)));
  }
}

function cloneOf(
  source: PersistentVolumeClaim,
  name: string,
  { metadata, spec }: Manifest<PersistentVolumeClaim>,
): Manifest<PersistentVolumeClaim> {
  const sizes = [spec?.resources?.requests?.storage ?? '0', requestOf(source), source.status?.capacity?.storage ?? '0'];
  const storage = sizes.reduce((most, size) => (parseQuantity(size) > parseQuantity(most) ? size : most));
  return {
    metadata: { ...metadata, name },
    spec: {
      ...spec,
      storageClassName: source.spec?.storageClassName,
      resources: { requests: { storage } },
      dataSource: { kind: 'PersistentVolumeClaim', name: source.metadata.name },
    },
  };
}
