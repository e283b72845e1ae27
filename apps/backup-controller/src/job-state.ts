/** What a Job and its pods say about a run. Nothing here does any I/O. */
import { componentLabels, errorLine, Label, type Backup } from '@howdah/api';
import { withLabels, type Source } from '@howdah/controller';
import { controllerOf, Pod, type Job } from '@howdah/kube';
import { z } from 'zod';

/** The termination message of `take-backup`. */
const Report = z.object({
  backupId: z.string().regex(/^[-_0-9A-Z]{1,64}$/),
  databaseBytes: z.int(),
  storedBytes: z.int(),
  firstWal: z.string().max(24),
  lastWal: z.string().max(24),
});

/** The exit code of `take-backup` when its turn has expired. */
const TIMED_OUT = 124;

export type Ending = Pick<NonNullable<Backup['status']>, 'failure' | keyof z.infer<typeof Report>>;

export const BackupPods = withLabels(Pod, componentLabels('backup'));

/** For a live read of one run's pods. */
export function podsOf({ metadata }: Backup): Source<Pod> {
  return withLabels(BackupPods, { [Label.backup]: metadata.name });
}

export function jobEnding(job: Job): { type: string; reason?: string; message?: string } | undefined {
  return job.status?.conditions?.find(({ type, status }) => status === 'True' && ['Complete', 'Failed'].includes(type));
}

export function hasEnded(pod: Pod): boolean {
  return pod.status?.phase === 'Succeeded' || pod.status?.phase === 'Failed';
}

/** A run is complete only if one of its pods names the backup that it found in the archive. */
export function readEnding(job: Job, pods: Pod[]): Ending {
  const exits = pods
    .filter((pod) => controllerOf(pod)?.uid === job.metadata.uid)
    .sort((a, b) => b.metadata.creationTimestamp.localeCompare(a.metadata.creationTimestamp))
    .flatMap((pod) => pod.status?.containerStatuses?.[0]?.state?.terminated ?? []);
  const report = parseReport(exits.find(({ exitCode }) => exitCode === 0)?.message);
  if (report) return report;

  const what = `Job "${job.metadata.name}"`;
  const ending = jobEnding(job);
  if (ending?.type === 'Complete')
    return { failure: { reason: 'ResultLost', message: `${what} ended, but its pod left no result.` } };
  if (ending?.reason === 'DeadlineExceeded' || exits[0]?.exitCode === TIMED_OUT) {
    return {
      failure: {
        reason: 'DeadlineExceeded',
        message: `${what} needed more time than spec.activeDeadlineSeconds allows.`,
      },
    };
  }
  const cause = errorLine(exits[0]?.message) ?? 'its pods ended without a word';
  return { failure: { reason: 'BackupFailed', message: `${what} failed: ${cause.replace(/\.?$/, '.')}` } };
}

export function whyPending(pods: Pod[]): string | undefined {
  return pods
    .filter((pod) => pod.status?.phase === 'Pending')
    .map(
      ({ status }) =>
        status?.conditions?.find(({ reason }) => reason === 'Unschedulable') ??
        status?.containerStatuses?.[0]?.state?.waiting,
    )
    .find((cause) => cause?.message)?.message;
}

function parseReport(message = ''): z.infer<typeof Report> | undefined {
  try {
    return Report.parse(JSON.parse(message));
  } catch {
    return undefined;
  }
}
