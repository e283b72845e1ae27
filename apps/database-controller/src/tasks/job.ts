/** The Job of a task, and how it ended. */
import {
  componentLabels,
  hasEnded,
  inherit,
  jobEnding,
  Label,
  postgresContainer,
  postgresPod,
  readReport,
  resourcesOf,
  whyPending,
  type Database,
  type Operation,
} from '@howdah/api';
import { withLabels, type Context } from '@howdah/controller';
import { controllerOf, Job, Pod, type Manifest } from '@howdah/kube';
import { childName } from '@howdah/naming';
import { systemRole } from '@howdah/postgres';
import type { z } from 'zod';
import { DATA_VOLUME, hostOf, namesOf, secretName } from '../names.ts';
import { resourcesInForce } from '../resources.ts';
import { Source } from './imports.ts';
import type { Task } from './task.ts';

export const TaskPods = withLabels(Pod, componentLabels('task'));

/** A pod that cannot start must not keep the slot from backups and restarts. */
const LONGEST_START_MS = 5 * 60_000;
const LOST = "its pod's node does not answer.";

/** With the instances stopped, a pod that is killed is replaced by the Job itself. One that says why it failed is not. */
const AGAIN_IF_KILLED = {
  backoffLimit: 2,
  podFailurePolicy: { rules: [{ action: 'FailJob', onExitCodes: { operator: 'In', values: [1] } }] },
};

export type JobState =
  | { state: 'absent' }
  /** Without `job`, that has been deleted and its pod is still stopping. `stuck` is why it should be given up. */
  | { state: 'running'; job?: Job; hint?: string; stuck?: string }
  | { state: 'succeeded'; source?: z.infer<typeof Source> }
  | { state: 'failed'; reason?: string; cause: string };

export function jobName({ metadata }: Database, { type, id }: Operation): string {
  return childName(metadata.name, `${type.toLowerCase()}-${id}`);
}

/** `instance` is the one on whose volume an offline task works. */
export function taskJob(
  database: Database,
  task: Task,
  operation: Operation,
  now: number,
  instance?: string,
): Manifest<Job> {
  const { image, version, pods = {} } = database.status ?? {};
  const labels = { ...componentLabels('task'), [Label.task]: database.metadata.name };
  const own = {
    POSTGRES_VERSION: String(version),
    TARGET_HOST: hostOf(database, namesOf(database).rw),
    ...(task.database !== undefined && { TARGET_DATABASE: task.database, OWNER: systemRole('owner', task.database) }),
  };
  const env = [...Object.entries(own).map(([name, value]) => ({ name, value })), ...task.env];
  const files = task.files && { configMap: { name: jobName(database, operation) } };
  const volume = instance ? { persistentVolumeClaim: { claimName: `${DATA_VOLUME}-${instance}` } } : files;
  const mount = instance ? { mountPath: '/var/lib/howdah' } : { mountPath: '/etc/howdah/task', readOnly: true };
  // The steps of an upgrade run servers of their own.
  const resources = task.type === 'Upgrade' ? resourcesInForce(database).instance : pods.sidecarResources;
  const container = postgresContainer({
    name: task.program,
    image: task.image ?? image,
    args: [task.program],
    // Kubernetes would read $(NAME) in a value as another variable.
    env: env.map(({ value, ...rest }) => ({ ...rest, value: value?.replaceAll('$', () => '$$') })),
    resources: resourcesOf(resources, { cpu: '100m', memory: '64Mi' }),
    volumeMounts: volume && [{ name: 'task', ...mount }],
  });
  return {
    metadata: { name: jobName(database, operation), ...inherit(pods, { labels }) },
    spec: {
      suspend: true,
      activeDeadlineSeconds: Math.max(1, Math.floor((Date.parse(operation.expiresAt) - now) / 1000)),
      ...(task.offline ? AGAIN_IF_KILLED : { backoffLimit: 0 }),
      ttlSecondsAfterFinished: 3600,
      template: postgresPod(
        pods,
        { peers: labels, tlsSecretName: secretName(database, task.database === undefined ? 'admin' : 'worker') },
        { restartPolicy: 'Never', containers: [container], volumes: volume && [{ name: 'task', ...volume }] },
      ),
    },
  };
}

export async function observeJob(database: Database, ctx: Context<Database>): Promise<JobState> {
  const operation = database.status?.operation;
  if (!operation?.task) return { state: 'absent' };
  const name = jobName(database, operation);
  const cached = ctx.child(Job, name);
  // One that has ended may have been deleted since, and another made under its name.
  const job = cached && !jobEnding(cached) ? cached : await ctx.live.child(Job, name);
  const livePods = (): Promise<Pod[]> => ctx.live.list(withLabels(TaskPods, { [Label.task]: database.metadata.name }));
  // The time of a deletion is the end of the pod's grace period. On a node that is lost, the pod outlasts it.
  const lingers = ({ metadata }: Pod): boolean => ctx.now() - Date.parse(metadata.deletionTimestamp ?? '') > 60_000;
  const isLost = (pod: Pod): boolean => lingers(pod) && !hasEnded(pod);
  // An old leader may have made a suspended Job under the name of a deleted one, whose pod has yet to stop.
  const runsOn = (pod: Pod): boolean => controllerOf(pod)?.name === name && !hasEnded(pod) && !isLost(pod);
  if ((!job || job.spec?.suspend) && (await livePods()).some(runsOn)) return { state: 'running' };
  if (!job) {
    const lingering = operation.offline && ctx.related(Pod).find(lingers)?.metadata.name;
    return lingering ? { state: 'failed', cause: `instance "${lingering}" did not stop.` } : { state: 'absent' };
  }

  const own = (pod: Pod): boolean => controllerOf(pod)?.uid === job.metadata.uid;
  const ending = jobEnding(job);
  if (!ending) {
    const pods = ctx.related(TaskPods).filter(own);
    // The Job would wait for that pod for ever, and so would its deletion. Once deleted, it makes no other.
    if (pods.some(isLost) && (await livePods()).filter(own).some(isLost))
      return job.metadata.deletionTimestamp ? { state: 'failed', cause: LOST } : { state: 'running', job, stuck: LOST };
    const hint = whyPending(pods);
    const overdue = ctx.now() - Date.parse(job.metadata.creationTimestamp) > LONGEST_START_MS;
    const unstarted = pods.length === 0 || pods.some(({ status }) => status?.phase === 'Pending');
    const stuck = overdue && unstarted ? `its pod did not start. ${hint ?? "The Job's Events say why."}` : undefined;
    return { state: 'running', job, hint, stuck };
  }
  const pods = await livePods();
  const { report, reason, cause = ending.message ?? 'its pod was lost.' } = readReport(pods.filter(own), Source);
  return ending.type === 'Complete' ? { state: 'succeeded', source: report } : { state: 'failed', reason, cause };
}
