/** How far the trial of a lone instance's next pod has come. */
import { JOBS } from '@howdah/agent-protocol';
import { Label, type Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { observeJob, type JobState } from '@howdah/jobs';
import type { Pod, StatefulSet } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';
import type { Cluster } from './instances.ts';
import { TaskPods } from './operation.ts';

export interface Trial {
  /** Of its Job. */
  name: string;
  replaces: Pod;
  job: JobState<unknown>;
}

/** There is one only while the only instance runs with an earlier template. */
export async function observeTrial(
  { metadata, spec }: Database,
  set: StatefulSet | undefined,
  { instances: [only] }: Cluster,
  ctx: Context<Database>,
): Promise<Trial | undefined> {
  const revision = set?.status?.updateRevision;
  if (spec.replicas !== 1 || !only || only.terminating || !only.outdated || only.revision === revision)
    return undefined;
  const name = childName(metadata.name, `trial-${digest([only.pod.metadata.uid, revision], 8)}`);
  const labels = { [Label.task]: metadata.name };
  const job = await observeJob(ctx, { name, pods: TaskPods, labels, result: JOBS['check-image'].result });
  return { name, replaces: only.pod, job };
}
