/** Making the archive's volume, and telling the pods how to reach the archive. */
import { PersistentVolumeClaim, Secret, type Manifest } from '@howdah/kube';
import { claimSpec } from '../children/claims.ts';
import { accessIn, accessSecret } from '../model/archive-access.ts';
import { archiveClaimLabels, chooseArchive, chooseSecondArchive, type Archive } from '../model/archive-location.ts';
import { ClaimNote } from '../model/claims.ts';
import { namesOf } from '../model/names.ts';
import { restoredFrom } from '../model/restore-request.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';

interface ClaimPlan {
  missing?: Manifest<PersistentVolumeClaim>;
  claim?: PersistentVolumeClaim;
}

interface ArchivePlan extends Archive, Report {
  seen: Snapshot;
  second: Archive;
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
  const second = chooseSecondArchive(database, lineage.id, { secrets, stored: stored?.second });
  const record = { restoredFrom: restoredFrom(seen) };
  return {
    seen,
    ...archive,
    second,
    problem: archive.problem ?? second.problem,
    access: access && { ...access, ...record, second: second.access && { ...second.access, ...record } },
  };
}

export async function storeAccess({ seen, access }: ArchivePlan, { kube }: Pass): Promise<Partial<ArchivePlan>> {
  const name = namesOf(seen.database).access;
  const over = seen.ownSecrets.get(name) ?? 'absent';
  const { metadata } = await kube.apply(Secret, accessSecret(seen.database, name, access), { over });
  return { accessVersion: metadata.resourceVersion };
}
