/** The ConfigMap from which a task's Job reads its files. It has only what is to run, and lasts as long as the turn. */
import { componentLabels, Label, type Database, type Operation } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { ConfigMap } from '@howdah/kube';
import { jobName } from './job.ts';
import type { Task } from './task.ts';

/** Once there is a Job, it is only put back if it has gone: the task has fewer files with each that has run. */
export async function storeFiles(
  database: Database,
  { files }: Task,
  operation: Operation,
  isStarting: boolean,
  ctx: Context<Database>,
): Promise<void> {
  const name = jobName(database, operation);
  if (!files || (!isStarting && ctx.child(ConfigMap, name))) return;
  const labels = { ...componentLabels('task'), [Label.task]: database.metadata.name };
  await ctx.apply(ConfigMap, { metadata: { name, labels }, data: files });
}

export async function dropFiles(
  database: Database,
  operation: Operation | undefined,
  ctx: Context<Database>,
): Promise<void> {
  const inUse = operation && jobName(database, operation);
  for (const { metadata } of ctx.related(ConfigMap))
    if (metadata.labels?.[Label.task] && metadata.name !== inUse) await ctx.prune(ConfigMap, metadata.name);
}
