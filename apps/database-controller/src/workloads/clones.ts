/** Volumes that begin as clones. Each is made before the StatefulSet would make an empty one of its name. */
import { instanceNames, type Database } from '@howdah/api';
import { kind, parseQuantity, PersistentVolumeClaim, type KubeObject, type Manifest } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';
import { claimTemplate } from '../children/claims.ts';
import { podsIn } from '../children/stateful-set.ts';
import { ClaimNote, requestOf } from '../model/claims.ts';
import { cloneableClaim } from '../model/cloning.ts';
import { childMetadata, DATA_VOLUME } from '../model/names.ts';
import { bringsData } from '../model/restore-request.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass } from '../status/pass.ts';

/** It is not watched, since a cluster may not have the kind. */
export const VolumeSnapshot = kind<KubeObject & { spec: object }>(
  'snapshot.storage.k8s.io/v1',
  'VolumeSnapshot',
  'volumesnapshots',
);

/** A copy starts alone, so that its replicas can be clones of it. */
export function startsAlone({ database, lineage, cluster, statefulSet }: Snapshot): boolean {
  const { cloneVolumes, walStorage } = database.spec;
  const isAlone = (statefulSet?.spec?.replicas ?? 0) <= 1 && !lineage.initialized && !cluster.primary;
  return cloneVolumes === true && !walStorage && bringsData(lineage.restore) && isAlone;
}

/** For the instances that the StatefulSet is about to add. */
export async function createClones(seen: Snapshot, pods: string[], { kube }: Pass): Promise<void> {
  const { database, lineage, claims, statefulSet } = seen;
  for (const pod of instanceNames(database)) {
    if (!pods.includes(pod) || podsIn(statefulSet).includes(pod)) continue;
    const name = `${DATA_VOLUME}-${pod}`;
    const clonedFrom = pod === pods[0] && !lineage.initialized ? lineage.restore?.clonedFrom : undefined;
    // A clone has the size and the class of its source.
    const own = database.status?.storageMove ? undefined : cloneableClaim(seen);
    if ((!clonedFrom && !own) || claims.some(({ metadata }) => metadata.name === name)) continue;
    if (await kube.live.get(PersistentVolumeClaim, name)) continue;
    const source = clonedFrom ? await kube.live.get(PersistentVolumeClaim, clonedFrom) : own;
    if (!source)
      throw new Error(`the volume "${clonedFrom ?? ''}", which was to be cloned, is gone. Edit spec.restoreFrom`);
    // A claim outlives everything, so a deposed leader must make none.
    await kube.live.confirm();
    const { volumeSnapshotClassName: className } = (clonedFrom ? lineage.restore : database.spec) ?? {};
    const clone = cloneOf(source, name, claimTemplate(database, lineage));
    await kube.create(PersistentVolumeClaim, className ? throughSnapshot(clone, className, source, database) : clone);
  }
}

/**
 * Takes the snapshot that a claim waits for, and deletes it once the claim has its volume. The claim comes first, so
 * that there is no snapshot which nothing tells of.
 */
export async function tendSnapshots({ database, claims }: Snapshot, { kube }: Pass): Promise<void> {
  for (const claim of claims) {
    const [volumeSnapshotClassName, persistentVolumeClaimName] =
      claim.metadata.annotations?.[ClaimNote.snapshot]?.split('/') ?? [];
    const name = claim.spec?.dataSource?.name;
    if (!name || !volumeSnapshotClassName) continue;
    const snapshot = await kube.live.get(VolumeSnapshot, name);
    if (claim.status?.phase === 'Bound' || claim.metadata.deletionTimestamp) {
      if (snapshot) await kube.delete(VolumeSnapshot, snapshot);
      await kube.patch(PersistentVolumeClaim, claim, { metadata: { annotations: { [ClaimNote.snapshot]: null } } });
    } else if (!snapshot) {
      const { apiVersion, kind, metadata } = database;
      const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }];
      const spec = { volumeSnapshotClassName, source: { persistentVolumeClaimName } };
      await kube.create(VolumeSnapshot, { metadata: { ...childMetadata(database, name), ownerReferences }, spec });
    }
  }
}

function throughSnapshot(
  { metadata, spec }: Manifest<PersistentVolumeClaim>,
  className: string,
  source: PersistentVolumeClaim,
  database: Database,
): Manifest<PersistentVolumeClaim> {
  const name = childName(metadata.name, digest([database.metadata.uid, database.metadata.generation], 6));
  const annotations = { ...metadata.annotations, [ClaimNote.snapshot]: `${className}/${source.metadata.name}` };
  return {
    metadata: { ...metadata, annotations },
    spec: { ...spec, dataSource: { apiGroup: VolumeSnapshot.group, kind: VolumeSnapshot.kind, name } },
  };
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
