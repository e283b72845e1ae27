/** A lone instance has no replica to try a new pod on. So its pod is replaced only once a Job like the new one has run. */
import { endSidecars, startJob } from '@howdah/jobs';
import { Job, type Manifest } from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import { TRIAL_LABELS, trialJob } from '../children/trial-job.ts';
import type { Settings } from '../model/settings.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';
import type { Step } from './restart.ts';

export interface TrialPlan extends Pick<Report, 'problem'> {
  /** What the restart may do meanwhile. */
  step: Step;
  start?: Manifest<Job>;
}

export function planTrial({ database, lineage, trial }: Snapshot, step: Step, { parameters }: Settings): TrialPlan {
  const uid = trial?.replaces.metadata.uid;
  const isNext = step.action === 'replace' && step.instance.pod.metadata.uid === uid;
  if (!trial || !isNext || trial.job.state === 'succeeded' || database.status?.operation?.step?.pod.uid === uid)
    return { step };

  const { job, name, replaces } = trial;
  const running = job.state === 'running' ? job : undefined;
  const failure = job.state === 'failed' ? job.failure.message : running?.stuck;
  const trying = `Job "${name}" is trying a pod with the change, while "${replaces.metadata.name}" goes on serving.`;
  // A failure with no code is not the agent's, which may not even have started.
  const isForeign = job.state === 'failed' && !job.failure.code && database.spec.imageName !== undefined;
  const cure = `${isForeign ? "spec.imageName must be built on one of Howdah's images. " : ''}Correct the spec, or delete the pod "${replaces.metadata.name}" to apply the change all the same.`;
  const request = { version: lineage.version, libraries: parameters['shared_preload_libraries'] ?? '' };
  return {
    step: {
      action: 'none',
      awaited: { reason: 'TryingChange', message: `${trying} ${running?.pending ?? ''}`.trim() },
    },
    start: job.state === 'absent' ? trialJob(database, lineage, trial, request) : undefined,
    problem: failure
      ? {
          reason: 'ChangeCannotStart',
          message: `Job "${name}" could not run a pod with the change: ${failure} ${cure}`,
        }
      : undefined,
  };
}

/** `start` is given only if the StatefulSet has the template that it was made like. */
export async function runTrial({ jobs, trial }: Snapshot, start: TrialPlan['start'], { kube }: Pass): Promise<void> {
  for (const job of jobs) {
    const { name, labels, deletionTimestamp } = job.metadata;
    if (matchesLabels(labels, TRIAL_LABELS) && name !== trial?.name && !deletionTimestamp) await kube.delete(Job, job);
  }
  if (trial) await endSidecars(kube, trial.job);
  if (start) await startJob(kube, start);
}
