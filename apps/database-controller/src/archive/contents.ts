/** `Archiving` and `Recoverable`: what people and the Backup controller need to know of the archive. */
import type { ArchiveStatus } from '@howdah/agent-protocol';
import { ARCHIVES, isStandby, type Backup, type Database, type WhichArchive } from '@howdah/api';
import { isTrue } from '@howdah/conditions';
import type { StatusView } from '@howdah/controller';
import type { Server } from '../data-plane.ts';
import type { Archive } from '../model/archive-location.ts';
import { hostOf, namesOf, secretName } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import type { Cluster } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { archiving, recoverable } from '../status/conditions.ts';
import type { Report } from '../status/pass.ts';

type Described = NonNullable<NonNullable<Database['status']>['archive']>;
type Contents = Pick<Described, 'window' | 'earlierWindows' | 'firstWal' | 'lastWal' | 'oldestBackupId'>;

/** An idle Database's window grows all the time, so it has a pass this often. */
const WINDOW_RECHECK_MS = 60_000;
/** Status takes no smaller step. The agent confirms every 15 s, so each of those passes finds a greater one. */
const WINDOW_STEP_MS = 40_000;
/** How long a complete run vouches for itself, where there is a primary to read the archive's catalog again. */
const UNLISTED_MS = 120_000;

const NO_ARCHIVE = 'It has no archive. Set spec.archive on the Database.';
const NO_SECOND = 'It has no second archive. Set spec.secondArchive on the Database.';
const NO_VOLUME = "Its archive's volume has not been made yet.";
const STANDBY = { reason: 'Standby', message: 'A standby archives nothing and takes no backups until it is promoted.' };
const NEEDS_BACKUP = {
  reason: 'NeedsBaseBackup',
  message: 'The archive holds no backup that its WAL follows on from. The Backup controller takes one by itself.',
};

interface ArchivingPlan extends Report {
  /** Also for an archive that is full, as retention runs with a backup. */
  takesBackups: boolean;
  /** The primary, if its archiver is resting. After three failures it does so for a minute. */
  resting?: Server;
  /** An upgrade waits only for the first archive. */
  firstAwaited?: Note;
}

export function planArchiving(seen: Snapshot, first: Archive, second: Archive = {}): ArchivingPlan {
  const plan = planOne(seen, first, ARCHIVES.first);
  // A Database that has never had a second archive is spared its conditions.
  const hasHad = seen.database.status?.conditions?.some(({ type }) => type === ARCHIVES.second.archiving);
  if (!hasHad && !second.location && !second.problem) return plan;
  const more = planOne(seen, second, ARCHIVES.second);
  return {
    ...plan,
    takesBackups: plan.takesBackups || more.takesBackups,
    recheckMs: plan.recheckMs ?? more.recheckMs,
    status: { ...plan.status, ...more.status },
    conditions: [...(plan.conditions ?? []), ...(more.conditions ?? [])],
    awaited:
      plan.awaited ??
      (more.awaited && {
        reason: `Second${more.awaited.reason}`,
        message: `Its second archive: ${more.awaited.message}${more.awaited.reason === 'ArchiveFailing' ? ' Check spec.secondArchive, and the Secrets that it names.' : ''}`,
      }),
  };
}

function planOne(seen: Snapshot, { location, problem }: Archive, which: WhichArchive): ArchivingPlan {
  const { field } = which;
  const { database, cluster, backups, archiveClaim, deployments, now } = seen;
  if (!location) {
    const fault = {
      reason: 'NoArchive',
      message:
        problem?.message ??
        (field === 'secondArchive' ? NO_SECOND : database.spec.archive?.volume ? NO_VOLUME : NO_ARCHIVE),
    };
    return {
      takesBackups: false,
      status: { [field]: undefined },
      conditions: [archiving(fault, which), recoverable(fault, which)],
    };
  }

  const { primary } = cluster;
  const before = database.status?.[field]?.id === location.id ? database.status[field] : undefined;
  const found = foundOf(primary, location.id);
  const report = found?.confirmed && found;
  const contents = contentsOf(before, report);
  const runs = completeRuns(location.id, backups);
  const [lastBackup] = [...runs, ...(before?.lastBackup ? [before.lastBackup] : [])]
    .map(({ name, backupId, completionTime }) => ({ name, backupId, completionTime }))
    .sort((a, b) => (a.backupId < b.backupId ? 1 : -1));
  const justTaken = runs.some(
    ({ completionTime, firstWal }) =>
      (!report || now - Date.parse(completionTime) < UNLISTED_MS) &&
      firstWal.slice(8) >= (contents.firstWal?.slice(8) ?? '') &&
      // A failover since may have abandoned its timeline, which only the primary can tell.
      firstWal.slice(0, 8) >= (contents.lastWal?.slice(0, 8) ?? ''),
  );

  const names = namesOf(database);
  const isServed =
    !location.claimName ||
    (!archiveClaim?.metadata.deletionTimestamp && deployments.get(names.archive)?.status?.availableReplicas);
  let fault = whyNotArchiving(database, location.id, primary, Boolean(isServed));
  if (isStandby(database.status)) fault = STANDBY;
  const full = fault !== STANDBY && isServed && found?.failure?.code === 'ArchiveFull' ? true : undefined;
  const awaited = database.spec.replicas > 0 && fault !== STANDBY ? fault : undefined;
  const replica = cluster.instances.findLast(({ name, healthy }) => healthy && name !== primary?.name);
  const archive = {
    ...location,
    ...contents,
    full,
    lastBackup,
    lastDrill: lastDrill(location.id, backups, before?.lastDrill),
    retention: database.spec[field]?.retention ?? database.status?.defaultRetention,
    agentHost: hostOf(database, names.agent),
    replicaHost: replica && hostOf(database, `${replica.name}.${names.pods}`),
    secretName: secretName(database, 'archive'),
    accessSecretName: names.access,
    serviceAccountName: names.jobAccount,
  };
  return {
    takesBackups: !fault || full === true,
    resting: primary?.archiver.resting ? primary.server : undefined,
    status: { [field]: archive },
    conditions: [
      recoverable(fault === STANDBY ? fault : contents.window || justTaken ? undefined : NEEDS_BACKUP, which),
      archiving(fault, which),
    ],
    awaited,
    firstAwaited: awaited,
    recheckMs: primary && WINDOW_RECHECK_MS,
  };
}

function foundOf(primary: Cluster['primary'], id: string): ArchiveStatus | undefined {
  return [primary?.archiver.status, primary?.archiver.second].find((status) => status?.id === id);
}

export async function wakeArchiver({ resting }: ArchivingPlan): Promise<void> {
  await resting?.wakeArchiver();
}

/** What was last confirmed stays on record while there is no primary to ask. */
export function contentsOf(before: Contents | undefined, report: ArchiveStatus | undefined): Contents {
  const { window, earlierWindows, firstWal, lastWal, oldestBackupId } = before ?? {};
  if (!report?.confirmed) return { window, earlierWindows, firstWal, lastWal, oldestBackupId };

  const { confirmed, restorableFrom: from } = report;
  const barelyMoved =
    window && lastWal === confirmed.lastWal && Date.parse(confirmed.time) - Date.parse(window.to) < WINDOW_STEP_MS;
  const to = barelyMoved ? window.to : confirmed.time;
  return {
    // A backup that has only just ended restores to its own end.
    window: from ? { from, to: to > from ? to : from } : undefined,
    earlierWindows: report.earlierWindows?.length ? report.earlierWindows : undefined,
    firstWal: confirmed.firstWal,
    lastWal: confirmed.lastWal,
    oldestBackupId: report.oldestBackupId,
  };
}

function completeRuns(
  archiveId: string,
  backups: StatusView<Backup>[],
): (NonNullable<Described['lastBackup']> & { firstWal: string })[] {
  return backups.flatMap((backup) => {
    const { archive, backupId, completionTime, firstWal = '' } = backup.status ?? {};
    const complete = isTrue(backup, 'Ready') && archive?.id === archiveId && backupId && completionTime;
    return complete ? { name: backup.metadata.name, backupId, completionTime, firstWal } : [];
  });
}

/** It stays on record after its Backup has been deleted. */
function lastDrill(
  archiveId: string,
  backups: StatusView<Backup>[],
  before: Described['lastDrill'],
): Described['lastDrill'] {
  const drills = backups.flatMap(({ metadata: { name }, status: { archive, verification } = {} }) =>
    verification && archive?.id === archiveId
      ? { name, passed: !verification.failure, completionTime: verification.completionTime }
      : [],
  );
  return drills.reduce((last, drill) => (last && last.completionTime >= drill.completionTime ? last : drill), before);
}

export function whyNotArchiving(
  database: Database,
  id: string,
  primary: Cluster['primary'],
  served: boolean,
): Note | undefined {
  if (database.spec.replicas === 0) return { reason: 'Asleep', message: 'It is asleep, because spec.replicas is 0.' };
  if (!primary) return { reason: 'NoPrimary', message: 'It has no primary.' };
  if (!served) {
    const message = `Its archive's server, Deployment "${namesOf(database).archive}", is not available yet.`;
    return { reason: 'ArchiveUnavailable', message };
  }

  const { failure, confirmed } = foundOf(primary, id) ?? {};
  if (failure?.code === 'ArchiveFull') {
    const cure = 'Raise spec.archive.volume.size, or lower spec.archive.retention.';
    return { reason: 'ArchiveFull', message: `Its archive's volume is full, so WAL piles up on the primary. ${cure}` };
  }
  if (failure)
    return { reason: 'ArchiveFailing', message: `WAL cannot be archived: ${failure.message.replace(/\.?$/, '.')}` };
  if (confirmed) return undefined;
  return { reason: 'ArchiveUnconfirmed', message: 'Its archive has not been confirmed to have all WAL yet.' };
}
