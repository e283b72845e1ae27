/** Where `restoreFrom` points: at which archive, and at what in it. */
import { Backup, Database, isStandby, locationIn, type Location } from '@howdah/api';
import { isTrue, whyNot } from '@howdah/conditions';
import { stalled, statusOf, waiting, type Context, type Outcome } from '@howdah/controller';
import { parseQuantity, PersistentVolumeClaim } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { ClaimNote } from '../model/claims.ts';
import { namesOf } from '../model/names.ts';
import { wantsLatest, type RestoreFrom } from '../model/restore-request.ts';
import { archiveOf } from '../model/standby.ts';

const NO_ARCHIVE = waiting('NoArchive', 'Waiting for spec.archive to be usable.');

/** A running Database's volume. */
export interface Clone {
  clonedFrom: string;
  volumeSnapshotClassName?: string;
  lineage?: string;
  version?: number;
}

/** A Database's own archives. */
export interface Own {
  archive?: Location;
  second?: Location;
}

export interface Source {
  archive: Location;
  /** It is used instead, if it has newer data. */
  second?: Location;
  lineage?: string;
  /** Known only for a Backup with no `time`. Anything else takes a look into the archive. */
  backup?: { backupId: string; version: number };
  /** Its Database takes writes, so its latest commits may not be in the archive yet. */
  running?: boolean;
  /** This is the Database's own archive, which counts only if it has the request on record. */
  onlyIfDone?: true;
}

/** Its own archive, until that has been found to have no record of a request for other data. */
export function ownArchiveFirst(
  { metadata, spec, status }: Database,
  { archive: own, second }: Own,
  question: string,
  claim: PersistentVolumeClaim | undefined,
): Source | Outcome | undefined {
  if (!spec.archive || isStandby(status) || spec.restoreFrom?.ownArchive || status?.restoreIsNew === question)
    return undefined;
  if (!own || (spec.secondArchive && !second)) return NO_ARCHIVE;
  const madeForIt = own.claimName && claim?.metadata.annotations?.[ClaimNote.madeFor] === metadata.uid;
  return madeForIt ? second && { archive: second, onlyIfDone: true } : { archive: own, second, onlyIfDone: true };
}

export async function findSource(
  database: Database,
  request: RestoreFrom,
  { archive: own, second }: Own,
  ctx: Context<Database>,
): Promise<Source | Clone | Outcome> {
  if (request.backup) {
    const source = findBackup(request.backup, database, ctx);
    return request.time && 'archive' in source ? { ...source, backup: undefined } : source;
  }
  const { database: name, archive: given, lineage } = request;
  if (!name) return own && (second ?? !database.spec.secondArchive) ? { archive: own, second, lineage } : NO_ARCHIVE;

  if (given) return { archive: archiveOf(name, given, database.metadata.namespace), lineage };

  // A Database that is restored in place has the name of its source, and knows nothing of it.
  const other = name === database.metadata.name ? undefined : ctx.get(Database, name);
  if (isStandby(other?.status) && wantsLatest(request)) {
    const cure = 'Restore its source, or set spec.restoreFrom.time to when it was a primary.';
    return stalled('SourceIsStandby', `Database "${name}" is a standby, so its archive lacks the latest data. ${cure}`);
  }
  const { cloneFrom, lineage: its, version } = other?.status ?? {};
  if (cloneFrom && isTrue(other, 'Writable') && wantsLatest(request) && fitsClone(database, cloneFrom))
    return {
      clonedFrom: cloneFrom.claimName,
      volumeSnapshotClassName: cloneFrom.volumeSnapshotClassName,
      lineage: its,
      version,
    };
  const current = other?.status?.initialized && other.status.archive && locationIn(other.status.archive);
  if (current) {
    // A time may lie before the Database was last restored, and so in an earlier lineage.
    const present = other.status?.lineage;
    const chosen = lineage ?? ((request.time ?? request.backupId) ? undefined : present);
    return { archive: current, lineage: chosen, running: chosen === present && isTrue(other, 'Writable') };
  }

  const [recorded] = (await ctx.live.list(statusOf(Backup)))
    .flatMap(({ status }) => (status?.database?.name === name && status.backupId ? status : []))
    .filter((status) => status.lineage === (lineage ?? status.lineage))
    .sort((a, b) => (b.startTime ?? '').localeCompare(a.startTime ?? ''));
  if (recorded?.archive) return { archive: recorded.archive, lineage };
  const claimName = namesOf({ metadata: { ...database.metadata, name } }).archiveClaim;
  if (ctx.get(PersistentVolumeClaim, claimName)) return { archive: { claimName, id: digest({ claimName }) }, lineage };

  const cure = 'Correct spec.restoreFrom.database, or give its bucket in spec.restoreFrom.archive.';
  return stalled('SourceNotFound', `No Database, Backup or volume here tells of an archive of "${name}". ${cure}`);
}

/** A clone has its source's class, and at least its size. */
function fitsClone(
  { spec: { storage, walStorage } }: Database,
  from: { storageClassName?: string; size: string },
): boolean {
  const { size, storageClassName = from.storageClassName } = storage;
  return !walStorage && storageClassName === from.storageClassName && parseQuantity(size) >= parseQuantity(from.size);
}

export function findBackup(name: string, { metadata }: Database, ctx: Context<Database>): Source | Outcome {
  const backup = ctx.get(statusOf(Backup), name);
  const start = `Waiting for Backup "${name}"`;
  if (!backup)
    return waiting('BackupNotFound', `${start}: it does not exist in namespace "${metadata.namespace ?? ''}".`);

  const { backupId, lineage, version, archive, failure, expired, nextScheduleTime } = backup.status ?? {};
  const unfit = (reason: string, why: string): Outcome =>
    stalled(reason, `Backup "${name}" ${why}. Name a complete run in spec.restoreFrom.backup.`);
  if (failure) return unfit('BackupFailed', 'failed');
  if (expired) return unfit('BackupExpired', 'has expired');
  if (nextScheduleTime) return unfit('BackupIsSchedule', 'is a schedule');
  if (!isTrue(backup, 'Ready') || !backupId || !lineage || !version || !archive) {
    return waiting('BackupNotReady', `${start}: ${whyNot(backup, 'Ready')}`);
  }
  return { archive, lineage, backup: { backupId, version } };
}
