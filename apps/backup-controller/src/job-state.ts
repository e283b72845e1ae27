/** What the end of a Job means for a run or for its drill. Nothing here does any I/O. */
import type { FailureCode } from '@howdah/agent-protocol';
import { componentLabels, Label, type Backup, type PodSettings } from '@howdah/api';
import { withLabels } from '@howdah/controller';
import type { JobState } from '@howdah/jobs';
import { Pod } from '@howdah/kube';

export type Failure = NonNullable<NonNullable<Backup['status']>['failure']>;

export const BackupPods = withLabels(Pod, componentLabels('backup'));

/** The agent's codes that are a reason of their own in status. */
const REASONS: string[] = ['DataCorrupt', 'BackupDamaged', 'CheckFailed'] satisfies FailureCode[];

/** On the pods of a run and of its drill. */
export function labelOf({ metadata }: Backup): Record<string, string> {
  return { [Label.backup]: metadata.name };
}

/** Whether its pod is bound to the archive volume's node, and that has too little left. The scheduler gives no code. */
export function lacksRoom({ status }: Backup, seen: JobState<unknown>): boolean {
  const isBound = status?.archive?.claimName !== undefined;
  return isBound && seen.state === 'running' && /\bInsufficient (cpu|memory)/.test(seen.pending ?? '');
}

/** A pod that requests nothing fits on a full node, where it gets what the others leave. */
export function podsFor({ status }: Backup, pods: PodSettings): PodSettings {
  const requests = { ...pods.sidecarResources?.requests, cpu: 0, memory: 0 };
  return status?.requestsNothing ? { ...pods, sidecarResources: { ...pods.sidecarResources, requests } } : pods;
}

/** A Job that has ended has succeeded only if one of its pods says what it did. */
export function readEnding<Result>(
  name: string,
  ended: Extract<JobState<Result>, { state: 'succeeded' | 'failed' }>,
): Result | { failure: Failure } {
  const what = `Job "${name}"`;
  if (ended.state === 'succeeded')
    return ended.result ?? { failure: { reason: 'ResultLost', message: `${what} ended, but its pod left no result.` } };
  const { code = '', message } = ended.failure;
  if (code === 'DeadlineExceeded')
    return { failure: { reason: code, message: `${what} needed more time than spec.activeDeadlineSeconds allows.` } };
  return { failure: { reason: REASONS.includes(code) ? code : 'JobFailed', message: `${what} failed: ${message}` } };
}
