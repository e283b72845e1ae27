import { withLabels, type Context, type Source } from '@howdah/controller';
import { controllerOf, Job, type KubeObject, type Pod } from '@howdah/kube';
import type { z } from 'zod';
import { hasEnded, jobEnding, keptRunning, lastExitOf, whyPending, type JobFailure } from './ending.ts';

const LONGEST_START_MS = 5 * 60_000;
/** The time of a deletion is the end of the pod's grace period. On a node that is lost, the pod outlasts it. */
export const LONGEST_STOP_MS = 60_000;
const LOST = "its pod's node does not answer.";

export interface JobRef {
  name: string;
  /** If given, another Job of that name does not count. */
  uid?: string;
  /** A watched source that has its pods. */
  pods: Source<Pod>;
  /** Those that only its owner's pods have, which keeps a live read small. */
  labels?: Record<string, string>;
}

export type JobState<Result> =
  | { state: 'absent'; job?: undefined }
  | {
      state: 'running';
      /** Absent if it has been deleted, and its pod is still stopping. */
      job?: Job;
      /** A pod of it is past Pending, and so has its volumes and Secrets. */
      hasStarted: boolean;
      /** The address of the pod that runs. */
      podIP?: string;
      /** Why its pod has not started, in Kubernetes' words. */
      pending?: string;
      /** Why it will not end by itself: its pod has not started in five minutes, or its node is lost. */
      stuck?: string;
      /** Its pod, if only an injected sidecar still runs there. Give it to `endSidecars`. */
      lingering?: Pod;
      /** Of an attempt that is being repeated. */
      lastFailure?: JobFailure;
    }
  /** `result` is undefined if its pod has gone, or left none. */
  | { state: 'succeeded'; job: Job; result: Result | undefined }
  | { state: 'failed'; job?: Job; failure: JobFailure };

export async function observeJob<Result>(
  ctx: Pick<Context<KubeObject>, 'child' | 'related' | 'live' | 'now'>,
  { name, uid, pods: source, labels = {}, result: schema }: JobRef & { result: z.ZodType<Result> },
): Promise<JobState<Result>> {
  const ifWanted = (job?: Job): Job | undefined => (uid === undefined || job?.metadata.uid === uid ? job : undefined);
  const cached = ifWanted(ctx.child(Job, name));
  // One that has ended may have been deleted since, and another made under its name.
  const job = cached && !jobEnding(cached) ? cached : ifWanted(await ctx.live.child(Job, name));

  const list = (): Promise<Pod[]> => ctx.live.list(withLabels(source, labels));
  const isLost = (pod: Pod): boolean =>
    !hasEnded(pod) && ctx.now() - Date.parse(pod.metadata.deletionTimestamp ?? '') > LONGEST_STOP_MS;
  // An old leader may have made a suspended Job under the name of a deleted one, whose pod has yet to stop.
  const runsOn = (pod: Pod): boolean => controllerOf(pod)?.name === name && !hasEnded(pod) && !isLost(pod);
  if ((!job || job.spec?.suspend) && (await list()).some(runsOn))
    return { state: 'running', hasStarted: true, job: uid === undefined ? undefined : job };
  if (!job) return { state: 'absent' };

  const isOwn = (pod: Pod): boolean => controllerOf(pod)?.uid === job.metadata.uid;
  const livePods = async (): Promise<Pod[]> => (await list()).filter(isOwn);
  const ending = jobEnding(job);
  if (ending) {
    const exit = lastExitOf(job, await livePods(), schema);
    if (exit && 'result' in exit) return { state: 'succeeded', job, result: exit.result };
    if (ending.type === 'Complete') return { state: 'succeeded', job, result: undefined };
    const failure = exit?.failure ?? { message: ending.message ?? 'its pod was lost.' };
    const isLate = ending.reason === 'DeadlineExceeded';
    return { state: 'failed', job, failure: isLate ? { ...failure, code: ending.reason } : failure };
  }

  const pods = ctx.related(source).filter(isOwn);
  // The Job would wait for that pod for ever, and so would its deletion. Once deleted, it makes no other.
  if (pods.some(isLost) && (await livePods()).some(isLost)) {
    return job.metadata.deletionTimestamp
      ? { state: 'failed', job, failure: { message: LOST } }
      : { state: 'running', job, hasStarted: true, stuck: LOST };
  }
  const pending = whyPending(pods);
  const isOverdue = ctx.now() - Date.parse(job.metadata.creationTimestamp) > LONGEST_START_MS;
  const isUnstarted = pods.length === 0 || pods.some(({ status }) => status?.phase === 'Pending');
  const exit = lastExitOf(job, pods, schema);
  const lingering = keptRunning(job, pods);
  // Such a Job would make a new pod each time that one was ended.
  if (lingering?.spec?.restartPolicy === 'OnFailure' && exit && 'result' in exit)
    return { state: 'succeeded', job, result: exit.result };
  return {
    state: 'running',
    job,
    hasStarted: pods.some(({ status }) => (status?.phase ?? 'Pending') !== 'Pending'),
    podIP: pods.find(({ status }) => status?.phase === 'Running')?.status?.podIP,
    pending,
    lingering,
    stuck: isOverdue && isUnstarted ? `its pod did not start. ${pending ?? "The Job's Events say why."}` : undefined,
    lastFailure: exit && 'failure' in exit ? exit.failure : undefined,
  };
}
