import { Database, type Backup } from '@howdah/api';
import { finding, isTrue, whyNot } from '@howdah/conditions';
import { ready, stalled, statusOf, waiting, type Context, type Outcome, type StatusView } from '@howdah/controller';
import { admission, letGo } from './turn.ts';
import { end, followJob, startJob, type Ending } from './run.ts';

const DEFAULT_DEADLINE_S = 6 * 3600;

/** A run asks for its turn, starts one Job, records the result, and only then lets go. */
export async function reconcile(backup: Backup, ctx: Context<Backup>): Promise<Outcome> {
  const database = ctx.get(statusOf(Database), backup.spec.databaseRef.name);

  let result: Ending = backup.status ?? {};
  if (!backup.status?.completionTime) {
    const step = await advance(backup, database, ctx);
    if ('state' in step) return step;
    await end(step, ctx);
    result = step;
  }

  const stopping = await letGo(backup, database, ctx);
  if (stopping) return stopping;
  return result.failure
    ? stalled(result.failure.reason, `${result.failure.message} To try again, create another Backup.`)
    : ready(`Backup ${result.backupId ?? ''} is complete.`);
}

/** Keeps the Backup, and so its turn, until its pods have ended. It deletes nothing from the archive. */
export async function finalize(backup: Backup, ctx: Context<Backup>): Promise<Outcome> {
  return (await letGo(backup, ctx.get(statusOf(Database), backup.spec.databaseRef.name), ctx)) ?? ready();
}

async function advance(
  backup: Backup,
  database: StatusView<Database> | undefined,
  ctx: Context<Backup>,
): Promise<Outcome | Ending> {
  const { name } = backup.spec.databaseRef;
  const { database: pinned, job } = backup.status ?? {};
  const isPinned = (found?: StatusView<Database>): boolean =>
    found?.metadata.uid === pinned?.uid && !found?.metadata.deletionTimestamp;

  const followed = job && (await followJob(backup, job, ctx));
  if (followed && !('state' in followed)) return followed;
  if (pinned && !isPinned(database)) {
    if (isPinned(await ctx.live.get(statusOf(Database), name)))
      return waiting('Queued', `Waiting for Database "${name}".`);
    return { failure: { reason: 'DatabaseGone', message: `Database "${name}" was deleted before the run ended.` } };
  }
  if (followed) return followed;

  const turn = admission(backup, database, ctx.now());
  if (turn) return startJob(backup, turn, ctx);
  // Waiting for an archive to come back would keep the slot from every restart until the turn expires.
  const { operation, archive } = database?.status ?? {};
  if (isTrue(database, 'BackupAdmitted') && operation?.holder.uid === backup.metadata.uid && !archive) {
    return { failure: { reason: 'NoArchive', message: `Database "${name}" lost its archive before the run began.` } };
  }

  if (!database || database.metadata.deletionTimestamp || !isTrue(database, 'Archiving')) {
    if (!pinned) ctx.status.report(finding('Requested', false, 'NotYet', 'The Database cannot be backed up yet.'));
    return database
      ? waiting('DatabaseNotArchiving', `Waiting for Database "${name}": ${whyNot(database, 'Archiving')}`)
      : waiting(
          'DatabaseNotFound',
          `Waiting for Database "${name}": it does not exist in namespace "${backup.metadata.namespace ?? ''}".`,
        );
  }

  const activeDeadlineSeconds = backup.spec.activeDeadlineSeconds ?? DEFAULT_DEADLINE_S;
  ctx.status.set({ database: { name, uid: database.metadata.uid }, activeDeadlineSeconds });
  ctx.status.report(finding('Requested', true, 'Queued', 'This run wants its turn.'));
  // Naming the holder here would rewrite every queued Backup each time that the turn moves on.
  return waiting('Queued', `Waiting for its turn at Database "${name}", which runs one operation at a time.`);
}
