/** What the volume claims say of their data, so that a later Database of this name can adopt them. */
import { inherit, instanceNames, isStandby, Label } from '@howdah/api';
import { PersistentVolumeClaim } from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import {
  beingDeleted,
  ClaimNote,
  dataLost,
  instanceClaims,
  notesPatch,
  sizeOf,
  walClaims,
  whyUnbound,
} from '../model/claims.ts';
import { cloneableClaim } from '../model/cloning.ts';
import { DATA_VOLUME, namesOf, WAL_VOLUME } from '../model/names.ts';
import type { Restore } from '../model/restore-request.ts';
import { hasSoundLeader, type Writes } from '../model/writes.ts';
import { liveClaims } from '../observe/claims.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';

interface VolumesPlan extends Report {
  seen: Snapshot;
  patches: { claim: PersistentVolumeClaim; metadata: object }[];
  /** An old leader must not take off the note that its own Database's deletion has left since. */
  needsConfirming: boolean;
  /** The cache shows no claim with data. The cure for that is to delete the claims, so the cache alone may not say it. */
  mayBeLost: boolean;
}

export function planVolumes(
  seen: Snapshot,
  all: PersistentVolumeClaim[],
  writes: Writes,
  restore: Restore | undefined,
): VolumesPlan {
  const { database, lineage, now } = seen;
  const serving = writes.ok || writes.standby === true;
  const defaultRetention = database.status?.defaultRetention;
  const { phase } = database.status?.standby ?? {};
  const notes = {
    [ClaimNote.version]: String(lineage.version),
    ...(restore && { [ClaimNote.restoredFrom]: restore.source }),
    ...(defaultRetention && { [ClaimNote.defaultRetention]: defaultRetention }),
    ...(phase && phase !== 'Promoting' && { [ClaimNote.standby]: isStandby(database.status) ? 'true' : null }),
    // Only while serving, so that an empty claim which replaced a lost one can be told from one with data.
    ...(serving && {
      [ClaimNote.initialized]: 'true',
      [ClaimNote.lastPrimary]: null,
      [ClaimNote.lastTimeline]: null,
      [ClaimNote.empty]: null,
    }),
  };
  const isArchive = ({ metadata }: PersistentVolumeClaim): boolean => metadata.name === namesOf(database).archiveClaim;
  const own = instanceClaims(database, lineage.id, all);
  // Claims are patched and not applied, so they gain inherited labels and annotations, and never lose one.
  const inherited = inherit(database.spec, {});
  const wal = walClaims(database, all);
  const patches = [...own, ...wal, ...(database.spec.archive?.volume ? all.filter(isArchive) : [])].flatMap((claim) => {
    const { labels, annotations } = claim.metadata;
    const noted = own.includes(claim) ? notesPatch(claim, notes) : undefined;
    const isDone =
      !noted && matchesLabels(labels, inherited.labels) && matchesLabels(annotations, inherited.annotations);
    return isDone ? [] : { claim, metadata: { ...inherited, annotations: { ...inherited.annotations, ...noted } } };
  });

  // While there is a primary and a replica, an instance whose claim is deleted gets a new one.
  const mendable = hasSoundLeader(writes) && database.spec.replicas > 1;
  const deleted = beingDeleted(
    all
      .filter((claim) => !claim.metadata.labels?.[Label.task] && !(hasSoundLeader(writes) && isLeftOver(claim, seen)))
      .filter((claim) => !mendable || isArchive(claim) || (wal.includes(claim) && !goesWithData(claim, own))),
  );
  const source = writes.ok ? cloneableClaim(seen) : undefined;
  const loss = writes.initialized && !serving ? dataLost(own) : undefined;
  const isKnown = loss !== undefined && database.status?.dataLost === true;
  return {
    seen,
    // The pass that finds the first data has written to the claims already.
    patches: writes.initialized === lineage.initialized ? patches : [],
    needsConfirming: serving && own.some(({ metadata }) => metadata.annotations?.[ClaimNote.lastPrimary]),
    mayBeLost: loss !== undefined && !isKnown,
    status: {
      dataLost: isKnown || undefined,
      cloneFrom: source && {
        claimName: source.metadata.name,
        storageClassName: source.spec?.storageClassName,
        volumeSnapshotClassName: database.spec.volumeSnapshotClassName,
        size: sizeOf(source),
      },
    },
    problem: deleted ?? (isKnown ? loss : undefined),
    hint: whyUnbound(all, now),
  };
}

/** Of an instance that has gone for good, such as the one that a single instance has moved from. */
function isLeftOver({ metadata: { name } }: PersistentVolumeClaim, { database, cluster }: Snapshot): boolean {
  const present = [...instanceNames(database), ...cluster.instances.map((instance) => instance.name)];
  const isOf = (instance: string): boolean => [DATA_VOLUME, WAL_VOLUME].some((kind) => name === `${kind}-${instance}`);
  return name !== namesOf(database).archiveClaim && !present.some(isOf);
}

function goesWithData({ metadata: { name } }: PersistentVolumeClaim, kept: PersistentVolumeClaim[]): boolean {
  return !kept.some(({ metadata }) => metadata.name === DATA_VOLUME + name.slice(WAL_VOLUME.length));
}

export async function annotateVolumes(plan: VolumesPlan, { kube }: Pass): Promise<Report | undefined> {
  const { seen, patches, needsConfirming, mayBeLost, problem } = plan;
  if (needsConfirming) await kube.live.confirm();
  for (const { claim, metadata } of patches) await kube.patch(PersistentVolumeClaim, claim, { metadata });
  const loss = mayBeLost ? dataLost(await liveClaims(seen.database, seen.lineage.id, kube)) : undefined;
  return loss && { status: { dataLost: true }, problem: problem ?? loss };
}
