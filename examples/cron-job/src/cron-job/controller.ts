import { timestamp } from 'howdah/clock';
import { defineController, ready, waiting } from 'howdah/controller';
import { Job } from 'howdah/kube';
import { CronJob } from './kind.ts';
import { timesAround } from './schedule.ts';

const SCHEDULED_AT = 'batch.example.com/scheduled-at';

const scheduledAt = ({ metadata }: Job): number =>
  Date.parse(metadata.annotations?.[SCHEDULED_AT] ?? metadata.creationTimestamp);

const endOf = ({ status }: Job): string | undefined =>
  status?.conditions?.find(({ type, status }) => ['Complete', 'Failed'].includes(type) && status === 'True')?.type;

export const cronJobController = defineController({
  name: 'cron-job',
  for: CronJob,
  owns: [Job],

  async reconcile({ metadata, spec, status }, ctx) {
    const jobs = ctx.related(Job).sort((a, b) => scheduledAt(b) - scheduledAt(a));
    const active = jobs.filter((job) => !endOf(job));
    const recorded = Date.parse(status?.lastScheduleTime ?? metadata.creationTimestamp);
    const handled = Math.max(recorded, ...jobs.map(scheduledAt));
    ctx.status.set({ active: active.map((job) => job.metadata.name) });
    if (handled > recorded) ctx.status.set({ lastScheduleTime: timestamp(handled) });

    const limits = { Complete: spec.successfulJobsHistoryLimit, Failed: spec.failedJobsHistoryLimit };
    for (const [end, limit] of Object.entries(limits)) {
      // Until status has its time, a Job is the only sign that it has run.
      for (const job of jobs.filter((job) => endOf(job) === end).slice(limit))
        if (scheduledAt(job) <= recorded) await ctx.delete(Job, job);
    }
    if (spec.suspend) return ready('It is suspended.');

    // Of several times that were missed, only the last is made up for.
    const { last, next } = timesAround(spec, ctx.now());
    const isDue = last > handled && ctx.now() - last <= (spec.startingDeadlineSeconds ?? Infinity) * 1000;
    if (isDue && spec.concurrencyPolicy === 'Forbid' && active.length > 0)
      return waiting('JobRunning', 'A Job is due, and waits for the last to end.', next - ctx.now());

    if (isDue) {
      // The cache may not yet show that this time has had its Job.
      await ctx.status.save();
      if (spec.concurrencyPolicy === 'Replace') for (const job of active) await ctx.delete(Job, job);
      const { labels, annotations } = spec.jobTemplate.metadata ?? {};
      // The name comes from the time, so a pass that is repeated makes no second Job.
      const name = `${metadata.name}-${last / 60_000}`;
      await ctx.apply(Job, {
        metadata: { name, labels, annotations: { ...annotations, [SCHEDULED_AT]: timestamp(last) } },
        spec: spec.jobTemplate.spec,
      });
    }
    // Writing status wakes nothing, and a Job may have been waiting for that to be deleted.
    return ready(`The next Job is due at ${timestamp(next)}.`, handled > recorded ? 0 : next - ctx.now());
  },
});
