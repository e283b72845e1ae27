/** `restoreFrom`: deciding what to restore, and following the first instance while it reads that. */
import type { ArchiveAccess, FailureCode } from '@howdah/agent-protocol';
import { Label } from '@howdah/api';
import { stalled, waiting, type Outcome } from '@howdah/controller';
import { startJob } from '@howdah/jobs';
import { Job, Pod, Secret, type Manifest } from '@howdah/kube';
import { accessSecret } from '../model/archive-access.ts';
import type { Lineage } from '../model/lineage.ts';
import { namesOf, podName } from '../model/names.ts';
import { dataOf, whyNoEffect, type Restore } from '../model/restore-request.ts';
import { standbySpec } from '../model/standby.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { restoring } from '../status/conditions.ts';
import type { Pass, Report } from '../status/pass.ts';
import { ASLEEP, chooseRestore } from './choose-restore.ts';

interface RestorePlan extends Report {
  seen: Snapshot;
  /** `undecided` keeps the first instance from starting, empty or otherwise. */
  data: Pick<Lineage, 'restore' | 'undecided'>;
  /** What the first instance and the Job are to read the source with. `none` once neither needs it. */
  access?: ArchiveAccess | 'none';
  /** The Job that is to look into the archive. Every other is deleted. */
  search?: { manifest: Manifest<Job>; start: boolean };
  /** The first instance's, so that it reads its plan again. The kubelet would wait up to five minutes. */
  podToReplace?: Pod;
  /** What is to be restored has just been chosen. */
  isNew?: boolean;
}

const UNDECIDED: FailureCode = 'Undecided';

export function planRestore(seen: Snapshot, initialized: boolean): RestorePlan {
  const { database, lineage, cluster, restore: state } = seen;
  const field = database.spec.standbyOf ? 'spec.standbyOf' : 'spec.restoreFrom';
  const first = cluster.instances.find(({ name }) => name === podName(database, 0));
  // Until the first instance has data, the user can still correct the spec.
  const isOpen = !initialized && !first?.prepared;
  const open = isOpen && state && !('state' in state) ? state : undefined;
  const choice = open && chooseRestore(seen, open);
  const chosen: Restore | Outcome | undefined = isOpen
    ? (choice?.chosen ?? (state && 'state' in state ? state : undefined))
    : lineage.restore;

  // A Job that has ended with no answer is deleted, to be made again.
  const { manifest, job } = open?.search ?? {};
  const isSpent = job?.state === 'failed' || (job?.state === 'succeeded' && !job.result);
  const base = {
    seen,
    access: open?.access,
    search: manifest && !isSpent ? { manifest, start: job?.state === 'absent' } : undefined,
  };
  const undecided = {
    ...base,
    data: { restore: lineage.restore, undecided: true },
    conditions: [restoring(lineage.restore, false)],
  };
  if (chosen && 'state' in chosen)
    return { ...undecided, status: choice?.status, [chosen.state === 'stalled' ? 'problem' : 'awaited']: chosen };

  // A pod that is being deleted was stopped, which says nothing of its source.
  const failure =
    first?.terminating && first.preparationFailure?.code !== UNDECIDED ? undefined : first?.preparationFailure;
  const stoppedPod = first && failure && !first.preparing && !first.terminating ? first.pod : undefined;
  const isWaitingForPlan = failure?.code === UNDECIDED && !first?.preparing;
  const isNew = chosen?.request !== lineage.restore?.request;
  // The first instance may be carrying out the earlier request, and may yet finish it. Status takes the new one only
  // once that instance has said that it stopped, so it never names data that the Database does not have.
  if (isNew && !isWaitingForPlan && seen.statefulSet) {
    if (database.spec.replicas === 0) return { ...undecided, awaited: ASLEEP };
    const message = `${field} has changed. Waiting for "${podName(database, 0)}" to stop restoring the old source.`;
    return { ...undecided, podToReplace: stoppedPod, awaited: waiting('ChangingSource', message) };
  }

  const condition = restoring(chosen, initialized);
  const decided: RestorePlan = {
    ...base,
    // A standby goes on reading its source.
    access: !initialized && chosen ? base.access : standbySpec(database) ? undefined : 'none',
    data: { restore: chosen },
    status: { restore: chosen },
    conditions: [condition],
    remark: whyNoEffect(seen),
    isNew,
  };
  if (!isOpen) return decided;
  const podToReplace = isWaitingForPlan && !isNew ? stoppedPod : undefined;
  const awaited = condition.status === 'True' ? condition : undefined;
  if (chosen && failure && failure.code !== UNDECIDED) {
    const message = `Cannot restore ${dataOf(chosen)}: ${failure.message} Fix that, or correct ${field}.`;
    return { ...decided, problem: stalled('RestoreFailed', message), awaited };
  }
  if (awaited && database.spec.replicas === 0) return { ...decided, awaited: ASLEEP };
  return { ...decided, podToReplace, awaited: first?.trouble ? undefined : awaited };
}

export async function followRestore(
  { seen, data, isNew, access, search, podToReplace }: RestorePlan,
  pass: Pass,
): Promise<void> {
  const { kube, hasNameConflict } = pass;
  // Before an instance is told. If this pass ends early, the next would otherwise take the request for a changed one.
  if (isNew) await pass.record({ restore: data.restore });

  const { database, ownSecrets, jobs } = seen;
  const name = namesOf(database).sourceAccess;
  if (access === 'none') await kube.prune(Secret, name);
  else if (access)
    await kube.apply(Secret, accessSecret(database, name, access), { over: ownSecrets.get(name) ?? 'absent' });

  for (const { metadata } of jobs)
    if (metadata.labels?.[Label.restore] && metadata.name !== search?.manifest.metadata.name)
      await kube.prune(Job, metadata.name);
  if (search?.start && !hasNameConflict) await startJob(kube, search.manifest);
  if (podToReplace) await kube.delete(Pod, podToReplace, { ifUnchanged: true });
}
