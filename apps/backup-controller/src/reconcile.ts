import { Database, type Backup, type WhichArchive } from '@howdah/api';
import { current, finding, isTrue, whyNot } from '@howdah/conditions';
import { ready, stalled, statusOf, waiting, type Context, type Outcome, type StatusView } from '@howdah/controller';
import { currentTraceparent } from '@howdah/telemetry';
import type { DataPlane } from './data-plane.ts';
import { followDrill } from './drill.ts';
import { hasExpired } from './retention.ts';
import { end, followJob, releaseJobs, startCopy, type Ending } from './run.ts';
import { keepSchedule } from './schedule.ts';
import { admission, archiveFor, release, takesBackups } from './admission.ts';

const DEFAULT_DEADLINE_S = 6 * 3600;

/** A run asks to be admitted, has Jobs copy and expire, records the result, ends its operation, and then has its drill. */
export async function reconcile(backup: Backup, ctx: Context<Backup>, plane: DataPlane): Promise<Outcome> {
  if (backup.spec.schedule) return keepSchedule(backup, backup.spec.schedule, ctx);
  const database = ctx.get(statusOf(Database), backup.spec.databaseRef.name);
  // It goes along with the first status, and so costs no write.
  if (!backup.status?.conditions) ctx.status.set({ traceparent: currentTraceparent() });

  let status = backup.status ?? {};
  if (!status.completionTime) {
    const step = await advance(backup, database, ctx, plane);
    if ('state' in step) return step;
    status = await end(backup, step, ctx);
  }

  const stopping = await release(backup, database, ctx);
  if (stopping) return stopping;
  const { failure, backupId = '' } = status;
  if (failure) return stalled(failure.reason, `${failure.message} To try again, create another Backup.`);

  await releaseJobs(ctx);
  await followDrill({ ...backup, status }, ctx);
  if (!hasExpired(backup, database)) return ready(`Backup ${backupId} is complete.`);
  ctx.status.set({ expired: true });
  return stalled('Expired', `Backup ${backupId} is no longer in the archive. This object can be deleted.`);
}

/** A run's trace ends with the run, and not with its object. */
export function traceOf(backup: Backup): string | undefined {
  const { spec, status } = backup;
  const ended = isTrue(backup, 'Ready') ? !spec.verify || status?.verification : isTrue(backup, 'Stalled');
  return ended ? undefined : status?.traceparent;
}

/** Keeps the Backup, and so its operation, until its pods have ended. It deletes nothing from the archive. */
export async function finalize(backup: Backup, ctx: Context<Backup>): Promise<Outcome> {
  return (await release(backup, ctx.get(statusOf(Database), backup.spec.databaseRef.name), ctx)) ?? ready();
}

async function advance(
  backup: Backup,
  database: StatusView<Database> | undefined,
  ctx: Context<Backup>,
  plane: DataPlane,
): Promise<Outcome | Ending> {
  const { name } = backup.spec.databaseRef;
  const { database: pinned, job } = backup.status ?? {};
  const isPinned = (found?: StatusView<Database>): boolean =>
    found?.metadata.uid === pinned?.uid && !found?.metadata.deletionTimestamp;

  const admitted = admission(backup, database, ctx.now());
  const followed = job && (await followJob(backup, job, admitted, ctx, plane));
  if (followed && !('state' in followed)) return followed;
  if (pinned && !isPinned(database)) {
    if (isPinned(await ctx.live.get(statusOf(Database), name)))
      return waiting('Queued', `Waiting for Database "${name}".`);
    return { failure: { reason: 'DatabaseGone', message: `Database "${name}" was deleted before the run ended.` } };
  }
  if (followed) return followed;

  if (admitted) return startCopy(backup, admitted, ctx);
  // Waiting for an archive to come back would hold up every restart until the operation expires.
  const which = archiveFor(backup);
  const { operation, [which.field]: archive } = database?.status ?? {};
  if (isTrue(database, 'BackupAdmitted') && operation?.holder.uid === backup.metadata.uid && !archive) {
    return { failure: { reason: 'NoArchive', message: `Database "${name}" lost its archive before the run began.` } };
  }

  if (!database || !takesBackups(database, which)) {
    if (!pinned) ctx.status.report(finding('Requested', false, 'NotYet', 'The Database cannot be backed up yet.'));
    return database
      ? waiting('DatabaseNotArchiving', `Waiting for Database "${name}": ${whyNotArchiving(database, which)}`)
      : waiting(
          'DatabaseNotFound',
          `Waiting for Database "${name}": it does not exist in namespace "${backup.metadata.namespace ?? ''}".`,
        );
  }

  const activeDeadlineSeconds = backup.spec.activeDeadlineSeconds ?? DEFAULT_DEADLINE_S;
  ctx.status.set({ database: { name, uid: database.metadata.uid }, activeDeadlineSeconds });
  ctx.status.report(finding('Requested', true, 'Queued', 'This run is waiting to be admitted.'));
  // Naming the holder here would rewrite every queued Backup each time that the operation changes.
  return waiting('Queued', `Queued at Database "${name}", which runs one operation at a time.`);
}

function whyNotArchiving(database: StatusView<Database>, { field, archiving }: WhichArchive): string {
  const isAbsent = field === 'secondArchive' && current(database, 'Archiving') && !current(database, archiving);
  return isAbsent ? 'it has no spec.secondArchive.' : whyNot(database, archiving);
}
