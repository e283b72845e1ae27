/** What has become of the operation that status has on record. */
import { JOBS, type ResultOf } from '@howdah/agent-protocol';
import { Backup, componentLabels, Label, type Database } from '@howdah/api';
import { statusOf, withLabels, type Context, type StatusView } from '@howdah/controller';
import { LONGEST_STOP_MS, observeJob, type JobState } from '@howdah/jobs';
import { Pod } from '@howdah/kube';
import { jobName } from '../children/task-job.ts';

export const TaskPods = withLabels(Pod, componentLabels('task'));

/** Only the first Job of an import has a result. */
export type TaskJob = JobState<ResultOf<'inspect-source'>>;

export interface OperationState {
  /** Of an import, a migration or a step of an upgrade. */
  taskJob: TaskJob;
  /** Of a backup: its Backup, unless that has gone. */
  holder?: StatusView<Backup>;
}

export async function observeOperation(database: Database, ctx: Context<Database>): Promise<OperationState> {
  const operation = database.status?.operation;
  if (operation?.type === 'Backup') {
    const { name, uid } = operation.holder;
    // A cache that lacks the holder may only be behind.
    const cached = ctx.get(statusOf(Backup), name);
    const backup = cached?.metadata.uid === uid ? cached : await ctx.live.get(statusOf(Backup), name);
    return { taskJob: { state: 'absent' }, holder: backup?.metadata.uid === uid ? backup : undefined };
  }
  if (!operation?.task) return { taskJob: { state: 'absent' } };

  const taskJob = await observeJob(ctx, {
    name: jobName(database, operation),
    pods: TaskPods,
    labels: { [Label.task]: database.metadata.name },
    result: JOBS['inspect-source'].result,
  });
  const lingers = ({ metadata }: Pod): boolean =>
    ctx.now() - Date.parse(metadata.deletionTimestamp ?? '') > LONGEST_STOP_MS;
  const lingering = taskJob.state === 'absent' && operation.offline && ctx.related(Pod).find(lingers)?.metadata.name;
  return {
    taskJob: lingering ? { state: 'failed', failure: { message: `instance "${lingering}" did not stop.` } } : taskJob,
  };
}
