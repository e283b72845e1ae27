/** Starting a run's Jobs, and reading how they went. */
import { JOBS, type ResultOf } from '@howdah/agent-protocol';
import { Database, locationIn, type Backup } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { finding } from '@howdah/conditions';
import { statusOf, waiting, type Context, type Outcome } from '@howdah/controller';
import { endSidecars, jobEnding, observeJob, resumeJob, startJob, stopJob } from '@howdah/jobs';
import { Job } from '@howdah/kube';
import { admission, type Admission } from './admission.ts';
import type { DataPlane } from './data-plane.ts';
import { BackupPods, labelOf, lacksRoom, readEnding } from './job-state.ts';
import { runJob, SECOND, type RunCommand } from './job.ts';
import { findKnownBackups } from './retention.ts';

type Status = NonNullable<Backup['status']>;
export type Ending = Pick<Status, 'failure' | Exclude<keyof ResultOf<'take-backup'>, 'expirable'>>;

const PROGRESS_EVERY_MS = 5000;
const KEEP_GOOD_JOB_S = 600;

export async function startCopy(backup: Backup, admitted: Admission, ctx: Context<Backup>): Promise<Outcome> {
  const { operation, lineage, version } = admitted;
  const archive = locationIn(admitted.archive);
  const record = { operationId: operation.id, startTime: timestamp(ctx.now()), lineage, version, archive };
  const started = await start(backup, 'take-backup', admitted, record, ctx);
  return started ?? waiting('Queued', 'Waiting for the Database to confirm that this run is admitted.');
}

/** The Job runs only once it is on record, so an old leader can never start one that `release` does not know of. */
async function start(
  backup: Backup,
  command: RunCommand,
  admitted: Admission,
  record: Status,
  ctx: Context<Backup>,
): Promise<Outcome | undefined> {
  const database = await ctx.live.get(statusOf(Database), backup.spec.databaseRef.name);
  if (admission(backup, database, ctx.now())?.operation.id !== admitted.operation.id) return undefined;

  const recorded = { ...backup, status: { ...backup.status, ...record } };
  const manifest = runJob(backup, command, admitted, await findKnownBackups(recorded, admitted, ctx), ctx.now());
  await startJob(ctx, manifest, async ({ metadata: { name, uid } }) => {
    ctx.status.set({ ...record, job: { name, uid } });
    ctx.status.report(finding('Requested', true, 'Running', "This run is the Database's operation."));
    await ctx.status.save();
  });
  return running(recorded, manifest.metadata.name);
}

function running({ status }: Backup, job: string): Outcome {
  return status?.backupId
    ? waiting('Expiring', `Waiting for Job "${job}" to remove what retention no longer keeps.`)
    : waiting('Running', `Waiting for Job "${job}" to copy the data.`, PROGRESS_EVERY_MS);
}

export async function followJob(
  backup: Backup,
  { name, uid }: { name: string; uid: string },
  admitted: Admission | undefined,
  ctx: Context<Backup>,
  plane: DataPlane,
): Promise<Outcome | Ending> {
  const isCopied = backup.status?.backupId !== undefined;
  const result = isCopied ? JOBS['expire-backups'].result : JOBS['take-backup'].result;
  const seen = await observeJob<Ending | ResultOf<'take-backup'>>(ctx, {
    name,
    uid,
    pods: BackupPods,
    labels: labelOf(backup),
    result,
  });
  // On record before the first Job is deleted, so that its absence is not taken for a failure.
  const isReplaced = backup.status?.requestsNothing === true && !name.endsWith(`-${SECOND}`);
  if (isReplaced && admitted) {
    const stopping = await stopJob(ctx, { name, uid, pods: BackupPods, labels: labelOf(backup) });
    const started = stopping
      ? undefined
      : await start(backup, isCopied ? 'expire-backups' : 'take-backup', admitted, {}, ctx);
    return started ?? waiting('PodPending', `Replacing Job "${name}", whose pod does not fit beside the archive.`);
  }
  if (!seen.job || seen.job.metadata.deletionTimestamp)
    return { failure: { reason: 'JobDeleted', message: `Job "${name}" was deleted before its result was read.` } };

  if (seen.state !== 'running') {
    const ending = readEnding(name, seen);
    if (!('expirable' in ending)) return ending;
    const { expirable, ...copied } = ending;
    const sameArchive = expirable && admitted && admitted.archive.id === backup.status?.archive?.id;
    return (sameArchive ? await start(backup, 'expire-backups', admitted, copied, ctx) : undefined) ?? copied;
  }
  await resumeJob(ctx, seen.job);
  await endSidecars(ctx, seen);

  if (lacksRoom(backup, seen) && !backup.status?.requestsNothing) {
    ctx.status.set({ requestsNothing: true });
    return waiting('PodPending', `The pod of Job "${name}" does not fit beside the archive.`, 1);
  }
  if (seen.pending) return waiting('PodPending', `The pod of Job "${name}" cannot start: ${seen.pending}`);
  const progress = seen.podIP && !isCopied ? await plane.progressOf(seen.podIP, ctx.signal) : undefined;
  if (progress) ctx.status.set({ progress });
  return running(backup, name);
}

/** Stores the result, and returns the status with it. From here on the run can only end its operation. */
export async function end({ status }: Backup, ending: Ending, ctx: Context<Backup>): Promise<Status> {
  // The copy is whole, whatever became of the retention after it, which the next run tries again.
  const onlyRetention = status?.backupId ? ending.failure : undefined;
  const durationSeconds = status?.startTime ? Math.round((ctx.now() - Date.parse(status.startTime)) / 1000) : undefined;
  const result = {
    ...(!onlyRetention && ending),
    completionTime: timestamp(ctx.now()),
    durationSeconds,
    progress: undefined,
  };
  ctx.status.set(result);
  await ctx.status.save();
  if (onlyRetention) await ctx.event('RetentionFailed', onlyRetention.message, 'Warning');
  return { ...status, ...result };
}

/** Once the result is stored, a Job that went well need not stay long. Its pod keeps a volume from being deleted. */
export async function releaseJobs(ctx: Context<Backup>): Promise<void> {
  for (const job of ctx.related(Job)) {
    if (jobEnding(job)?.type === 'Complete' && (job.spec?.ttlSecondsAfterFinished ?? 0) > KEEP_GOOD_JOB_S)
      await ctx.patch(Job, job, { spec: { ttlSecondsAfterFinished: KEEP_GOOD_JOB_S } });
  }
}
