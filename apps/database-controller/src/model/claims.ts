/** What volume claims say about a Database. Nothing here does any I/O. */
import { GROUP, Label, type Database } from '@howdah/api';
import { jobEnding } from '@howdah/jobs';
import { parseQuantity, type Job, type PersistentVolumeClaim, type StatefulSet } from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import { DATA_VOLUME, instanceLabels, WAL_VOLUME } from './names.ts';
import type { Note } from './note.ts';

/** From these annotations, a later Database of the same name learns enough to adopt them. */
export const ClaimNote = {
  version: `${GROUP}/version`,
  initialized: `${GROUP}/initialized`,
  restoredFrom: `${GROUP}/restored-from`,
  defaultRetention: `${GROUP}/default-retention`,
  /** Its data is a standby's, which a later Database must not promote unasked. */
  standby: `${GROUP}/standby`,
  /** Left in place of `initialized` by a Database that had lost its data. */
  empty: `${GROUP}/empty`,
  /** Left by a Database as it is deleted, and removed once its successor has started. */
  lastPrimary: `${GROUP}/last-primary`,
  /** Left with that: the last timeline that the Database knew of. */
  lastTimeline: `${GROUP}/last-timeline`,
  /** Written by an instance as it is promoted: its version and its new timeline, as in `17/4`. */
  ledTimeline: `${GROUP}/led-timeline`,
  /** On an archive's: the UID of the Database that made it, and so found nothing in it. */
  madeFor: `${GROUP}/made-for`,
  /** While it is made through a VolumeSnapshot: that one's class and source, as in `csi/data-shop-0`. */
  snapshot: `${GROUP}/snapshot`,
  /** When it was last asked to grow. */
  growingSince: `${GROUP}/growing-since`,
};

export type Volume = Database['spec']['storage'];

/** An instance's. */
export interface Volumes {
  data: Volume;
  wal?: Volume;
}

/** A claim is normally unbound for a moment, until its pod has a node. */
const SLOW_BINDING_MS = 15_000;
/** A kubelet looks at a mounted volume at least every minute and a half. */
const GROWTH_IN_PLACE_MS = 180_000;

/** Those of the claims that hold this lineage's instances. */
export function instanceClaims(
  database: Database,
  lineage: string,
  claims: PersistentVolumeClaim[],
): PersistentVolumeClaim[] {
  const labels = { ...instanceLabels(database), [Label.lineage]: lineage };
  return claims.filter(({ metadata }) => matchesLabels(metadata.labels, labels) && !metadata.deletionTimestamp);
}

/** They have no lineage. An instance finds its WAL there by a link in its data, and removes any other. */
export function walClaims(database: Database, claims: PersistentVolumeClaim[]): PersistentVolumeClaim[] {
  return claims.filter(
    ({ metadata }) =>
      metadata.name.startsWith(`${WAL_VOLUME}-`) && matchesLabels(metadata.labels, instanceLabels(database)),
  );
}

export function hasWalVolume(set: StatefulSet | undefined): boolean {
  return set?.spec?.volumeClaimTemplates?.some(({ metadata }) => metadata?.name === WAL_VOLUME) ?? false;
}

/** Whether the claims that it makes are just these. It need not have the WAL volume yet. */
export function hasTemplatesFor(set: StatefulSet | undefined, { data, wal }: Volumes): boolean {
  return (
    set?.spec?.volumeClaimTemplates?.every((template) => {
      const volume = template.metadata?.name === DATA_VOLUME ? data : wal;
      return (
        !volume ||
        (!needsNewVolume(template, volume) && parseQuantity(requestOf(template)) === parseQuantity(volume.size))
      );
    }) === true && !set.metadata.deletionTimestamp
  );
}

/** The WAL volume that each instance is to have. One that may hold WAL stays, whatever the spec says. */
export function walVolumeOf(database: Database, claims: PersistentVolumeClaim[]): Volume | undefined {
  const used = walClaims(database, claims).find(
    ({ metadata, status }) => status?.phase !== 'Pending' && !metadata.deletionTimestamp,
  );
  return database.spec.walStorage ?? (used && { size: requestOf(used), storageClassName: used.spec?.storageClassName });
}

/** Since when it has waited to be mounted again, if that is longer than growing in place would take. */
export function awaitsRemountSince(claim: PersistentVolumeClaim | undefined, now: number): string | undefined {
  const { lastTransitionTime: since } =
    claim?.status?.conditions?.find(({ type, status }) => type === 'FileSystemResizePending' && status === 'True') ??
    {};
  return now - Date.parse(since ?? '') > GROWTH_IN_PLACE_MS ? since : undefined;
}

/** The notes, if the claim needs them. The version of data never falls, so a lower one comes of a stale status. */
export function notesPatch(
  { metadata: { annotations: has = {} } }: PersistentVolumeClaim,
  notes: Record<string, string | null>,
): Record<string, string | null> | undefined {
  const isStale = has[ClaimNote.initialized] && Number(notes[ClaimNote.version]) < Number(has[ClaimNote.version]);
  return !isStale && Object.entries(notes).some(([key, value]) => (has[key] ?? null) !== value) ? notes : undefined;
}

export function noted(claims: PersistentVolumeClaim[], key: string): string | undefined {
  return claims.map(({ metadata }) => metadata.annotations?.[key]).find(Boolean);
}

/** A foreground deletion can take Patroni's records away before the controller has seen a failover. */
export function lastPrimaryOf(claims: PersistentVolumeClaim[], version: number): string | undefined {
  const led = claims.map(({ metadata: { name, annotations } }) => {
    const [of, timeline = 0] = (annotations?.[ClaimNote.ledTimeline] ?? '').split('/').map(Number);
    return { pod: name.slice(DATA_VOLUME.length + 1), timeline: of === version ? timeline : 0 };
  });
  const [newest] = led.sort((a, b) => b.timeline - a.timeline);
  const unseen = newest && newest.timeline > Number(noted(claims, ClaimNote.lastTimeline) ?? 0);
  return unseen ? newest.pod : noted(claims, ClaimNote.lastPrimary);
}

export function requestOf({ spec }: Pick<PersistentVolumeClaim, 'spec'>): string {
  return spec?.resources?.requests?.storage ?? '0';
}

/** What it has. That is less than it asks for while it grows, and for ever if it cannot. */
export function sizeOf(claim: Pick<PersistentVolumeClaim, 'spec' | 'status'>): string {
  const requested = requestOf(claim);
  const held = claim.status?.capacity?.storage ?? requested;
  return parseQuantity(held) < parseQuantity(requested) ? held : requested;
}

export function isSmallerThan({ status }: PersistentVolumeClaim, size: string): boolean {
  const held = status?.capacity?.storage;
  return held !== undefined && parseQuantity(held) < parseQuantity(size);
}

/** Whether only a new volume can be what is asked for. */
export function needsNewVolume(
  claim: Pick<PersistentVolumeClaim, 'spec' | 'status'>,
  { size, storageClassName }: Volume,
): boolean {
  const classInUse = claim.spec?.storageClassName;
  return (storageClassName ?? classInUse) !== classInUse || parseQuantity(size) < parseQuantity(sizeOf(claim));
}

/** An archive's volume is never replaced. */
export function mismatch(claim: PersistentVolumeClaim, volume: Volume): Note | undefined {
  if (!needsNewVolume(claim, volume)) return undefined;
  const [name, inUse, classInUse = ''] = [claim.metadata.name, sizeOf(claim), claim.spec?.storageClassName];
  if ((volume.storageClassName ?? classInUse) === classInUse) {
    const message = `spec.archive.volume.size is ${volume.size}, but volume "${name}" has ${inUse} and cannot shrink. Set it to ${inUse} or more.`;
    return { reason: 'CannotShrink', message };
  }
  const cure =
    claim.status?.phase === 'Pending'
      ? 'It has never held data, so delete that claim.'
      : 'Create the Database anew with that class.';
  return {
    reason: 'WrongStorageClass',
    message: `spec.archive.volume.storageClassName is "${volume.storageClassName ?? ''}", but the retained volume "${name}" is of class "${classInUse}". ${cure}`,
  };
}

/** A claim stays while any pod has it, even one that has ended. So these must go with the claims. */
export function jobsWith(claims: PersistentVolumeClaim[], jobs: Job[]): Job[] {
  return jobs.filter(
    ({ metadata, spec }) =>
      !metadata.deletionTimestamp &&
      spec?.template.spec?.volumes?.some(({ persistentVolumeClaim }) =>
        claims.some((claim) => claim.metadata.name === persistentVolumeClaim?.claimName),
      ),
  );
}

/** For an instance's claims: the Jobs of tasks that have ended on them, such as an upgrade in place. */
export function endedJobsWith(claims: PersistentVolumeClaim[], jobs: Job[]): Job[] {
  return jobsWith(claims, jobs).filter((job) => job.metadata.labels?.[Label.task] && jobEnding(job));
}

export function beingDeleted(claims: PersistentVolumeClaim[]): Note | undefined {
  const name = claims.find(({ metadata }) => metadata.deletionTimestamp)?.metadata.name;
  if (name === undefined) return undefined;
  const keep = "To keep its data, set its PersistentVolume's reclaim policy to Retain now.";
  const proceed = "To let it go, delete the pods that use it, finished Jobs' too.";
  return {
    reason: 'VolumeDeleted',
    message: `Volume "${name}" has been deleted, and lasts only as long as its pods. ${keep} ${proceed}`,
  };
}

/** For a lineage that has had data: whether all of its claims are empty replacements. */
export function dataLost(claims: PersistentVolumeClaim[]): Note | undefined {
  if (claims.length === 0 || claims.some(({ metadata }) => metadata.annotations?.[ClaimNote.initialized]))
    return undefined;
  const cure =
    'Put the volumes back, or delete it and its new, empty claims, and apply it again with spec.restoreFrom.';
  return { reason: 'DataLost', message: `No volume with its data is left, and it will not start empty. ${cure}` };
}

/** One that will never be bound holds up the pod's other claim too, so each class is named. */
export function whyUnbound(claims: PersistentVolumeClaim[], now: number): string | undefined {
  const slow = claims.filter(
    ({ metadata, status }) =>
      status?.phase === 'Pending' && now - Date.parse(metadata.creationTimestamp) > SLOW_BINDING_MS,
  );
  const byName = slow.toSorted((a, b) => a.metadata.name.localeCompare(b.metadata.name));
  const checks = [...Map.groupBy(byName, ({ spec }) => spec?.storageClassName)].map(([name, [claim]]) => {
    const check = name
      ? `that the storage class "${name}" exists and works`
      : 'that the cluster has a default storage class';
    return `Volume "${claim?.metadata.name ?? ''}" is still unbound: check ${check}.`;
  });
  const cure = byName[0]?.metadata.name.startsWith('archive-')
    ? 'For another class, remove spec.archive, delete that claim, and add it again.'
    : 'You can correct storageClassName.';
  return slow.length > 0 ? [...checks, cure].join(' ') : undefined;
}
