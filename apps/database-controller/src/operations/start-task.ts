/** Starting a task's Job so that it cannot run after its operation has ended, however late the request arrives. */
import { Label, type Operation } from '@howdah/api';
import { endSidecars, resumeJob, startJob } from '@howdah/jobs';
import { ConfigMap, Job, PersistentVolumeClaim } from '@howdah/kube';
import { systemRole } from '@howdah/postgres';
import { jobName, scratchClaim, taskFiles, taskJob } from '../children/task-job.ts';
import { jobsWith } from '../model/claims.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { leave } from '../postgres/leave-source.ts';
import type { Pass, Report } from '../status/pass.ts';
import { chooseInstance } from './conversion.ts';
import { failureOf, REFUSED, type Tasks } from './tasks.ts';

export async function startTask(
  seen: Snapshot,
  tasks: Tasks,
  operation: Operation | undefined,
  pass: Pass,
): Promise<Report | undefined> {
  const { database, configMaps, taskJob: job, cluster, now } = seen;
  const { kube } = pass;
  await endSidecars(kube, job);
  const name = operation && jobName(database, operation);
  for (const { metadata } of configMaps.values())
    if (metadata.labels?.[Label.task] && metadata.name !== name) await kube.prune(ConfigMap, metadata.name);
  if (!operation?.task) await deleteScratch(seen, tasks, pass);

  const { next: task } = tasks;
  if (!name || !task || operation.task !== task.id) return undefined;
  const isStarted = job.state !== 'absent' && operation.id === database.status?.operation?.id;
  // Once there is a Job, they are only put back if they have gone: the task has fewer files with each that has run.
  if (task.files && !(isStarted && configMaps.has(name)))
    await kube.apply(ConfigMap, taskFiles(database, task.files, operation));

  // Whoever ends the operation after this has seen the Job, and had to delete it first.
  const record = ({ metadata }: Job): Promise<void> =>
    pass.record({ operation: { ...operation, jobUid: metadata.uid } });
  if (isStarted) {
    if (job.state === 'running' && job.job && !job.stuck) await resumeJob(kube, job.job, record);
    return undefined;
  }

  if (pass.hasNameConflict) return undefined;
  if (task.offline) {
    const instance = await chooseInstance(seen, pass);
    if (!instance) return undefined;
    await startJob(kube, taskJob(seen, task, operation, instance), record);
    const told = `The instances are stopped, and the data of "${instance}" is being converted.`;
    if (database.spec.archive) await kube.event('UpgradeStarted', told);
    else await kube.event('UpgradeStarted', `${told} With no archive, no backup was taken.`, 'Warning');
    return undefined;
  }

  // Admitting the worker ends the sessions of whichever Job is the operation by now.
  if (!cluster.primary || (await kube.live.confirm()).status?.operation?.id !== operation.id) return undefined;
  // A new copy may be of another source.
  const { slot, reimportRequest } = task.copy?.follow ?? {};
  const earlier = cluster.primary.followers.find(
    (each) => each.slot === slot && each.reimportRequest !== reimportRequest,
  );
  if (earlier) await leave(cluster.primary.server, earlier, true, kube);
  const refusal =
    task.database &&
    (await cluster.primary.server.admitWorker(task.database, systemRole('owner', task.database), task));
  if (refusal) {
    const others = tasks.status?.failedTasks?.filter((failed) => failed.task !== task.id) ?? [];
    return { status: { failedTasks: [...others, failureOf(task, { code: REFUSED, message: `${refusal}.` }, now)] } };
  }
  if (task.scratchClaim && !(await kube.live.get(PersistentVolumeClaim, task.scratchClaim)))
    await kube.create(PersistentVolumeClaim, scratchClaim(database, task.scratchClaim, seen.claims));
  await startJob(kube, taskJob(seen, task, operation), record);
  await kube.event(task.event ?? `${task.type}Started`, `${task.title} has begun.`);
  return undefined;
}

async function deleteScratch({ claims, jobs }: Snapshot, { scratchClaims }: Tasks, { kube }: Pass): Promise<void> {
  for (const claim of scratchClaims ? claims : []) {
    const { name, labels, deletionTimestamp } = claim.metadata;
    if (!labels?.[Label.task] || (scratchClaims?.includes(name) && !deletionTimestamp)) continue;
    for (const job of jobsWith([claim], jobs)) await kube.delete(Job, job);
    if (!deletionTimestamp) await kube.delete(PersistentVolumeClaim, claim);
  }
}

/** Deletes each suspended Job but that of `starting`. It came too late, or its task can no longer begin. */
export async function deleteSuspended(
  { database, jobs }: Snapshot,
  starting: Operation | undefined,
  { kube }: Pass,
): Promise<void> {
  for (const job of jobs) {
    const { name, labels, deletionTimestamp } = job.metadata;
    const isWanted = starting && name === jobName(database, starting);
    if (labels?.[Label.task] && job.spec?.suspend && !deletionTimestamp && !isWanted)
      await kube.delete(Job, job, { ifUnchanged: true });
  }
}
