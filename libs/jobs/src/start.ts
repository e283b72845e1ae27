import { withLabels, type Context } from '@howdah/controller';
import { Job, Pod, type KubeObject, type Manifest } from '@howdah/kube';
import { hasEnded, jobEnding } from './ending.ts';
import type { JobRef, JobState } from './observe.ts';

type Writer = Pick<Context<KubeObject>, 'apply' | 'patch' | 'delete' | 'live'>;

/** Puts the Job on record, with `ctx.status.save()`. That is a compare-and-swap, which only the leader can pass. */
type Recorder = (job: Job) => Promise<void>;

/**
 * Makes the Job, unless there is one of that name.
 *
 * With `record`, the Job is made suspended, recorded, and only then resumed. An old leader can still make a Job, but
 * can never start one that the owner's status does not name. Use that for a Job which must not overlap with others.
 */
export async function startJob(ctx: Writer, manifest: Manifest<Job>, record?: Recorder): Promise<Job> {
  const spec = record && manifest.spec ? { ...manifest.spec, suspend: true } : manifest.spec;
  const job =
    (await ctx.live.child(Job, manifest.metadata.name)) ??
    (await ctx.apply(Job, { ...manifest, spec }, { over: 'absent' }));
  await resumeJob(ctx, job, record);
  return job;
}

/** Finishes a start that was cut short. It does nothing to a Job that runs, or that is being deleted. */
export async function resumeJob(ctx: Writer, job: Job, record?: Recorder): Promise<void> {
  if (!job.spec?.suspend || job.metadata.deletionTimestamp) return;
  await record?.(job);
  await ctx.patch(Job, job, { spec: { suspend: false } });
}

/** A pod's deadline ends its containers and keeps their results. The Job counts a failure, and may try once more. */
export async function endSidecars(ctx: Writer, seen: JobState<unknown>): Promise<void> {
  if (seen.state === 'running' && seen.lingering)
    await ctx.patch(Pod, seen.lingering, { spec: { activeDeadlineSeconds: 1 } });
}

/** Deletes the Job unless it has ended. Resolves to whether any pod with `labels` may still run, by live reads. */
export async function stopJob(ctx: Writer, { name, uid, pods, labels = {} }: JobRef): Promise<boolean> {
  const job = await ctx.live.get(Job, name);
  if (job && job.metadata.uid === (uid ?? job.metadata.uid) && !jobEnding(job)) {
    if (!job.metadata.deletionTimestamp) await ctx.delete(Job, job, { foreground: true });
    return true;
  }
  return !(await ctx.live.list(withLabels(pods, labels))).every(hasEnded);
}
