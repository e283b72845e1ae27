/** Making the archive's volume, and telling the pods how to reach the archive. */
import { PersistentVolumeClaim, Pod, Secret, type Manifest } from '@howdah/kube';
import { claimSpec } from '../children/claims.ts';
import { ACCESS_VERSION, accessIn, accessSecret } from '../model/archive-access.ts';
import { archiveClaimLabels, chooseArchive, type Archive } from '../model/archive-location.ts';
import { ClaimNote, instanceClaims, noted } from '../model/claims.ts';
import { namesOf } from '../model/names.ts';
import { describe } from '../model/restore-request.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';

interface ClaimPlan {
  missing?: Manifest<PersistentVolumeClaim>;
  claim?: PersistentVolumeClaim;
}

interface ArchivePlan extends Archive, Report {
  seen: Snapshot;
  /** The version of the Secret that pods read it from, once that is stored. */
  accessVersion?: string;
}

/** It has no owner reference, so it outlives the Database. */
export function planClaim({ database, archiveClaim }: Snapshot): ClaimPlan {
  const volume = database.spec.archive?.volume;
  if (!volume || archiveClaim) return { claim: archiveClaim };
  const annotations = { [ClaimNote.madeFor]: database.metadata.uid };
  const metadata = { name: namesOf(database).archiveClaim, labels: archiveClaimLabels(database), annotations };
  return { missing: { metadata, spec: claimSpec(volume) } };
}

export async function createClaim({ missing }: ClaimPlan, { kube }: Pass): Promise<ClaimPlan | undefined> {
  return missing && { claim: await kube.create(PersistentVolumeClaim, missing) };
}

export function planArchive(seen: Snapshot, claim: PersistentVolumeClaim | undefined): ArchivePlan {
  const { database, lineage, userSecrets: secrets, ownSecrets } = seen;
  const stored = accessIn(ownSecrets.get(namesOf(database).access));
  const { access, ...archive } = chooseArchive(database, lineage.id, { claim, secrets, stored });
  return { seen, ...archive, access: access && { ...access, restoredFrom: restoredFrom(seen) } };
}

/** A Database that has adopted its volumes knows it only from them. */
function restoredFrom({ database, lineage, claims }: Snapshot): string | undefined {
  const source = lineage.restore?.source ?? noted(instanceClaims(database, lineage.id, claims), ClaimNote.restoredFrom);
  // What 0.1.0 stored leaves out the source's lineage.
  const { restoreFrom: asked } = database.spec;
  const isShort = asked && !database.status?.defaultRetention && source === describe({ ...asked, lineage: undefined });
  return isShort ? describe(asked) : source;
}

export async function storeAccess({ seen, access }: ArchivePlan, { kube }: Pass): Promise<Partial<ArchivePlan>> {
  const name = namesOf(seen.database).access;
  const over = seen.ownSecrets.get(name) ?? 'absent';
  const { metadata } = await kube.apply(Secret, accessSecret(seen.database, name, access), { over });
  return { accessVersion: metadata.resourceVersion };
}

/** A kubelet looks at a pod's Secrets about once a minute, and at once when the pod changes. */
export async function announceAccess(
  { seen, archive }: { seen: Snapshot; archive: ArchivePlan },
  { kube }: Pass,
): Promise<void> {
  const { location, accessVersion } = archive;
  if (!location || !accessVersion) return;
  for (const { name, report, pod: before } of seen.cluster.instances) {
    if (!report || before.metadata.annotations?.[ACCESS_VERSION] === accessVersion) continue;
    // Patroni may have written to it since the snapshot.
    const pod = await kube.live.get(Pod, name);
    if (pod?.metadata.uid === before.metadata.uid)
      await kube.patch(Pod, pod, { metadata: { annotations: { [ACCESS_VERSION]: accessVersion } } });
  }
}
