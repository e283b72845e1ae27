/** Starting a run's Job, and reading how it went. */
import { Database, type Backup } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { finding } from '@howdah/conditions';
import { statusOf, waiting, type Context, type Outcome } from '@howdah/controller';
import { Job } from '@howdah/kube';
import { BackupPods, jobEnding, podsOf, readEnding, whyPending, type Ending } from './job-state.ts';
import { backupJob } from './job.ts';
import { admission, type Turn } from './turn.ts';

export type { Ending };

/**
 * The Job is made suspended, put on record, and only then let run. A deposed leader can still make a Job, but
 * the record is a compare-and-swap, so it can never start one that `letGo` does not know of.
 */
export async function startJob(backup: Backup, turn: Turn, ctx: Context<Backup>): Promise<Outcome> {
  const { operation, lineage, version, archive } = turn;
  const database = await ctx.live.get(statusOf(Database), backup.spec.databaseRef.name);
  if (admission(backup, database, ctx.now())?.operation.id !== operation.id) {
    return waiting('Queued', 'Waiting for the Database to confirm its turn.');
  }

  const manifest = backupJob(backup, turn, ctx.now());
  const job =
    (await ctx.live.child(Job, manifest.metadata.name)) ?? (await ctx.apply(Job, manifest, { over: 'absent' }));
  const { name, uid } = job.metadata;
  ctx.status.set({ operationId: operation.id, job: { name, uid }, startTime: timestamp(ctx.now()) });
  ctx.status.set({ lineage, version, archive: { id: archive.id, claimName: archive.claimName } });
  ctx.status.report(finding('Requested', true, 'Running', 'This run holds its turn.'));
  await ctx.status.save();

  await ctx.patch(Job, job, { spec: { suspend: false } });
  return waiting('Running', `Waiting for Job "${name}" to copy the data.`);
}

export async function followJob(
  backup: Backup,
  { name, uid }: { name: string; uid: string },
  ctx: Context<Backup>,
): Promise<Outcome | Ending> {
  const cached = ctx.get(Job, name);
  const job = cached?.metadata.uid === uid ? cached : await ctx.live.get(Job, name);
  if (job?.metadata.uid !== uid || job.metadata.deletionTimestamp) {
    return { failure: { reason: 'JobDeleted', message: `Job "${name}" was deleted before its result was read.` } };
  }

  if (jobEnding(job)) return readEnding(job, await ctx.live.list(podsOf(backup)));
  if (job.spec?.suspend) await ctx.patch(Job, job, { spec: { suspend: false } });

  const pending = whyPending(ctx.related(BackupPods));
  return pending
    ? waiting('PodPending', `The pod of Job "${name}" cannot start: ${pending}`)
    : waiting('Running', `Waiting for Job "${name}" to copy the data.`);
}

/** Stores the result. From here on the run can only let go. */
export async function end(ending: Ending, ctx: Context<Backup>): Promise<void> {
  ctx.status.set({ ...ending, completionTime: timestamp(ctx.now()) });
  await ctx.status.save();
}
