/** A Backup with a `schedule` makes one Backup for each run, and never two that have yet to end. */
import { Backup, GROUP, Label } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { objectGauge, ready, stalled, type Context, type Outcome } from '@howdah/controller';
import type { Manifest } from '@howdah/kube';
import { childName } from '@howdah/naming';
import { faultIn, lastDue, nextAfter } from './cron.ts';

const SCHEDULED_AT = `${GROUP}/scheduled-at`;
/** A timer does not count the time for which its machine was asleep, nor follow a clock that is set. */
const LONGEST_WAIT_MS = 5 * 60_000;

const dueSince = objectGauge(
  'howdah_backup_due_timestamp_seconds',
  "When a schedule's first run after its last good one is due, or was.",
  ['namespace', 'database', 'name'],
);

export async function keepSchedule(backup: Backup, schedule: string, ctx: Context<Backup>): Promise<Outcome> {
  const { metadata, spec, status } = backup;
  const timetable = { schedule, timeZone: spec.timeZone };
  const fault = faultIn(timetable);
  if (fault) {
    ctx.status.set({ nextScheduleTime: undefined });
    return stalled('InvalidSchedule', fault);
  }

  const runs = ctx.related(Backup).toSorted((a, b) => scheduledAt(b).localeCompare(scheduledAt(a)));
  const [newest] = runs;
  // The run is made first and recorded after, so one that exists counts even if this process's predecessor died.
  let lastScheduleTime = latest(status?.lastScheduleTime, newest && scheduledAt(newest));
  const due = lastDue(timetable, Date.parse(lastScheduleTime ?? metadata.creationTimestamp), ctx.now());
  const unfinished = runs.find(({ status }) => !status?.completionTime);
  if (due !== undefined && !spec.suspend && !unfinished) {
    await ctx.live.confirm([Backup, backup]);
    lastScheduleTime = timestamp(due);
    const run = await ctx.apply(Backup, runOf(backup, lastScheduleTime), { over: 'absent' });
    await ctx.event('RunCreated', `Made Backup "${run.metadata.name}", which was due at ${lastScheduleTime}.`);
  }

  const good = runs.filter((run) => outcomeOf(run) === 'good');
  const failed = runs.filter((run) => outcomeOf(run) === 'failed');
  const next = nextAfter(timetable, Math.max(ctx.now(), Date.parse(lastScheduleTime ?? '') || 0));
  const lastSuccessfulTime = latest(status?.lastSuccessfulTime, good[0]?.status?.completionTime);
  ctx.status.set({
    lastScheduleTime,
    lastSuccessfulTime,
    nextScheduleTime: spec.suspend ? undefined : timestamp(next),
  });

  // The next run takes the last drill's verdict into the archive.
  const keptGood = Math.max(spec.successfulJobsHistoryLimit ?? 3, spec.verify ? 1 : 0);
  const surplus = [...good.slice(keptGood), ...failed.slice(spec.failedJobsHistoryLimit ?? 1)];
  if (surplus.length > 0) await ctx.status.save();
  for (const run of surplus) await ctx.prune(Backup, run.metadata.name);

  if (spec.suspend) return ready('It is suspended.');
  const labels = { namespace: metadata.namespace ?? '', database: spec.databaseRef.name, name: metadata.name };
  ctx.measure(
    dueSince,
    labels,
    nextAfter(timetable, Date.parse(lastSuccessfulTime ?? metadata.creationTimestamp)) / 1000,
  );
  const last = unfinished
    ? `Backup "${unfinished.metadata.name}" is under way.`
    : newest && newest === failed[0] && `Its last run, Backup "${newest.metadata.name}", failed.`;
  return ready(
    `The next run is at ${timestamp(next)}. ${last || ''}`.trim(),
    Math.min(LONGEST_WAIT_MS, next - ctx.now()),
  );
}

/** The name follows from the time, so a repeated pass cannot make a second one. */
function runOf({ metadata, spec }: Backup, time: string): Manifest<Backup> {
  const { databaseRef, type, secondArchive, target, verify, activeDeadlineSeconds } = spec;
  return {
    metadata: {
      name: childName(metadata.name, time.replaceAll(/\D/g, '').slice(0, 12)),
      labels: { [Label.schedule]: metadata.name },
      annotations: { [SCHEDULED_AT]: time },
    },
    spec: { databaseRef, type, secondArchive, target, verify, activeDeadlineSeconds },
  };
}

function scheduledAt({ metadata }: Backup): string {
  return metadata.annotations?.[SCHEDULED_AT] ?? metadata.creationTimestamp;
}

function outcomeOf({ spec, status }: Backup): 'good' | 'failed' | undefined {
  if (status?.failure ?? status?.verification?.failure) return 'failed';
  return status?.completionTime && (!spec.verify || status.verification) ? 'good' : undefined;
}

function latest(...times: (string | undefined)[]): string | undefined {
  return times.filter(Boolean).sort().at(-1);
}
