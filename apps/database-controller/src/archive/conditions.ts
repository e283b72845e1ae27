/** `Archiving` and `Recoverable`: what people and the Backup controller need to know of the archive. */
import { Backup, type Database } from '@howdah/api';
import { finding, isTrue } from '@howdah/conditions';
import { statusOf, type Context, type StatusView } from '@howdah/controller';
import { Deployment } from '@howdah/kube';
import type { ArchiveReport } from '../data-plane.ts';
import type { Cluster } from '../instances.ts';
import { hostOf, namesOf, secretName } from '../names.ts';
import type { Note } from '../report.ts';
import type { Archive } from './location.ts';

type Described = NonNullable<NonNullable<Database['status']>['archive']>;
type Contents = Pick<Described, 'window' | 'earlierWindows' | 'firstWal' | 'lastWal' | 'oldestBackupId'>;

/** An idle Database's window grows all the time, and its status is written no more often than this. */
const WINDOW_STEP_MS = 60_000;
/** How long a complete run vouches for itself, where there is a primary to read the archive's catalog again. */
const UNLISTED_MS = 120_000;

/** `takesBackups` also holds for an archive that is full, as retention runs with a backup. */
export async function checkArchive(
  database: Database,
  { location, claim, problem }: Archive,
  cluster: Cluster,
  ctx: Context<Database>,
): Promise<{ takesBackups: boolean; awaited?: Note }> {
  if (!location) {
    const message = problem?.message ?? 'It has no archive. Set spec.archive on the Database.';
    ctx.status.set({ archive: undefined });
    ctx.status.report(...['Archiving', 'Recoverable'].map((type) => finding(type, false, 'NoArchive', message)));
    return { takesBackups: false };
  }

  const before = database.status?.archive?.id === location.id ? database.status.archive : undefined;
  const report = cluster.primary?.archiver.reports.findLast(({ id, mark }) => id === location.id && mark);
  const contents = contentsOf(before, report);
  const runs = completeRuns(location.id, ctx.related(statusOf(Backup)));
  const [lastBackup] = [...runs, ...(before?.lastBackup ? [before.lastBackup] : [])]
    .map(({ name, backupId, completionTime }) => ({ name, backupId, completionTime }))
    .sort((a, b) => (a.backupId < b.backupId ? 1 : -1));
  const { agent, access, jobAccount } = namesOf(database);
  ctx.status.set({
    archive: {
      ...location,
      ...contents,
      lastBackup,
      lastDrill: lastDrill(location.id, ctx.related(statusOf(Backup)), before?.lastDrill),
      retention: database.spec.archive?.retention ?? database.status?.defaultRetention,
      agentHost: hostOf(database, agent),
      secretName: secretName(database, 'archive'),
      accessSecretName: access,
      serviceAccountName: jobAccount,
    },
  });

  const justTaken = runs.some(
    ({ completionTime, firstWal }) =>
      (!report || ctx.now() - Date.parse(completionTime) < UNLISTED_MS) &&
      firstWal.slice(8) >= (contents.firstWal?.slice(8) ?? '') &&
      // A failover since may have abandoned its timeline, which only the primary can tell.
      firstWal.slice(0, 8) >= (contents.lastWal?.slice(0, 8) ?? ''),
  );
  const need = 'The archive holds no backup that its WAL follows on from. The Backup controller takes one by itself.';
  ctx.status.report(
    contents.window || justTaken
      ? finding('Recoverable', true, 'BackupExists', 'The archive holds a complete backup, and the WAL since.')
      : finding('Recoverable', false, 'NeedsBaseBackup', need),
  );

  const server = namesOf(database).archive;
  const served =
    !location.claimName ||
    (!claim?.metadata.deletionTimestamp && ctx.child(Deployment, server)?.status?.availableReplicas);
  const fault = whyNotArchiving(database, location.id, cluster.primary, Boolean(served));
  ctx.status.report(
    finding('Archiving', !fault, fault?.reason ?? 'WalArchived', fault?.message ?? 'WAL reaches the archive.'),
  );
  // After three failures the archiver rests for a minute.
  if (cluster.primary?.archiver.resting) await cluster.primary.server.wakeArchiver();
  return {
    takesBackups: !fault || fault.reason === 'ArchiveFull',
    awaited: database.spec.replicas > 0 ? fault : undefined,
  };
}

/** What was last confirmed stays on record while there is no primary to ask. */
export function contentsOf(before: Contents | undefined, report: ArchiveReport | undefined): Contents {
  const { window, earlierWindows, firstWal, lastWal, oldestBackupId } = before ?? {};
  if (!report?.mark) return { window, earlierWindows, firstWal, lastWal, oldestBackupId };

  const { mark, restorableFrom: from } = report;
  const barelyMoved =
    window && lastWal === mark.lastWal && Date.parse(mark.time) - Date.parse(window.to) < WINDOW_STEP_MS;
  const to = barelyMoved ? window.to : mark.time;
  return {
    // A backup that has only just ended restores to its own end.
    window: from ? { from, to: to > from ? to : from } : undefined,
    earlierWindows: report.earlierWindows?.length ? report.earlierWindows : undefined,
    firstWal: mark.firstWal,
    lastWal: mark.lastWal,
    oldestBackupId: report.oldestBackupId ?? undefined,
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

  const reports = primary.archiver.reports.filter((report) => report.id === id);
  const failure = reports.find(({ failure }) => failure)?.failure?.replace(/\.?$/, '.');
  if (failure?.includes('No space left on device')) {
    const cure = 'Raise spec.archive.volume.size, or lower spec.archive.retention.';
    return { reason: 'ArchiveFull', message: `Its archive's volume is full, so WAL piles up on the primary. ${cure}` };
  }
  if (failure) return { reason: 'ArchiveFailing', message: `WAL cannot be archived: ${failure}` };
  if (reports.some(({ mark }) => mark)) return undefined;
  return { reason: 'ArchiveUnconfirmed', message: 'Its archive has not been confirmed to have all WAL yet.' };
}
