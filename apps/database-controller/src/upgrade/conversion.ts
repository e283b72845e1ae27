/**
 * The part of an upgrade for which the instances are stopped. Its Job leaves both versions' data on the primary's
 * volume, and one write of `status.version` chooses the new. Until then, whatever goes wrong, the old one starts again.
 */
import { Database, type Operation } from '@howdah/api';
import { withLabels, type Context } from '@howdah/controller';
import { ConfigMap, Job, Pod, StatefulSet } from '@howdah/kube';
import { patroniMapNames } from '../children/patroni-state.ts';
import { readLastLeader } from '../leader.ts';
import type { Images } from '../lineage.ts';
import { instanceLabels, namesOf } from '../names.ts';
import { observeJob, taskJob } from '../tasks/job.ts';
import { letRun } from '../tasks/launch.ts';
import type { Task } from '../tasks/task.ts';
import { pinning } from '../updates.ts';
import { planUpgrade } from './plan.ts';

/** Every read is live: the primary can move until the last pod has gone, and only its data has every commit. */
export async function startConversion(
  database: Database,
  task: Task,
  operation: Operation,
  ctx: Context<Database>,
): Promise<void> {
  const upgrade = database.status?.upgrade;
  if (upgrade?.phase !== 'Converting' || ctx.related(Pod).length > 0) return;
  const set = await ctx.live.child(StatefulSet, namesOf(database).instances);
  if (set?.spec?.replicas !== 0 || set.status?.observedGeneration !== set.metadata.generation) return;
  if ((await ctx.live.list(withLabels(Pod, instanceLabels(database)))).length > 0) return;
  const instance = upgrade.instance ?? (await readLastLeader(database, ctx)).leader;

  // Patroni's records are erased before the commit, which can still fail. Status is then all that knows who led last.
  ctx.status.set({ primary: instance, upgrade: { ...upgrade, instance } });
  await ctx.status.save();
  const job = await ctx.apply(Job, taskJob(database, task, operation, ctx.now(), instance), { over: 'absent' });
  const told = `The instances are stopped, and the data of "${instance ?? ''}" is being converted.`;
  if (database.spec.archive) await ctx.event('UpgradeStarted', told);
  else await ctx.event('UpgradeStarted', `${told} With no archive, no backup was taken.`, 'Warning');
  await letRun(job, operation, ctx);
}

/** Takes the new version for good, if a conversion that is still wanted has succeeded. Returns the Database as it then is. */
export async function commitConversion(database: Database, images: Images, ctx: Context<Database>): Promise<Database> {
  const { spec, status } = database;
  if (!status?.operation?.offline || spec.paused) return database;
  const { progress } = planUpgrade(database, images, false);
  const image = progress && images.byVersion.get(progress.to);
  if (progress?.phase !== 'Converting' || !image || (await observeJob(database, ctx)).state !== 'succeeded')
    return database;

  // To Patroni the converted data is another cluster. Read before the Database, these cannot be the new one's records.
  const maps = await Promise.all(patroniMapNames(database).map((name) => ctx.live.child(ConfigMap, name)));
  await ctx.live.confirm([Database, database]);
  for (const map of maps) {
    const records = Object.keys(map?.metadata.annotations ?? {}).filter((key) => key !== 'config');
    const annotations = Object.fromEntries(records.map((key) => [key, null]));
    if (map && records.length > 0) await ctx.patch(ConfigMap, map, { metadata: { annotations } });
  }

  const changes = {
    version: progress.to,
    ...pinning(image, images, status),
    upgrade: { ...progress, phase: 'Finishing' as const },
    primary: progress.instance,
    timeline: undefined,
    operation: undefined,
  };
  ctx.status.set(changes);
  await ctx.status.save();
  return { ...database, status: { ...status, ...changes } };
}
