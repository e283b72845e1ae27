import type { Database } from '@howdah/api';
import type { Context, Outcome } from '@howdah/controller';
import { undoAlterSystem } from './altered-settings.ts';
import { checkArchive } from './archive/conditions.ts';
import { ensureArchive, hurryKubelet } from './archive/location.ts';
import { adminCredentials, ensureCertificates } from './certificates.ts';
import { applyChildren } from './children/apply.ts';
import type { DataPlane } from './data-plane.ts';
import { observeDisks } from './disks.ts';
import { observeInstances } from './instances.ts';
import type { Images } from './lineage.ts';
import { awaitedBy, nextStep, takeStep } from './maintenance.ts';
import { measure } from './metrics.ts';
import { PAUSED, watchOver } from './paused.ts';
import { repairReplicas } from './repair.ts';
import { reportNotStarted, summarize } from './report.ts';
import { resizeVolumes } from './resize.ts';
import { followRestore } from './restore/follow.ts';
import { chooseSettings, reloadLaggards } from './settings.ts';
import { settleLineage } from './settle-lineage.ts';
import { arbitrate } from './slot.ts';
import { followSwitchover } from './switchover.ts';
import { followTasks, startTask } from './tasks/follow.ts';
import { observeJob } from './tasks/job.ts';
import { followUpdates } from './updates.ts';
import { commitConversion } from './upgrade/conversion.ts';
import { followUpgrade } from './upgrade/plan.ts';
import { markVolumes } from './volumes.ts';
import { prepareForWrites } from './writable.ts';

/**
 * Once the Database has a lineage, a fault in its spec ends nothing early. Each step goes on with what was accepted
 * before and hands back a `problem`, so the database keeps serving and the conditions that others read stay fresh.
 */
export async function reconcile(
  stored: Database,
  ctx: Context<Database>,
  plane: DataPlane,
  images: Images,
): Promise<Outcome> {
  // Which data is this: ours already, upgraded, retained, restored or new?
  const database = await commitConversion(stored, images, ctx);
  const { paused } = database.spec;
  const settled = paused && !database.status?.lineage ? PAUSED : await settleLineage(database, ctx, images);
  if ('state' in settled) return reportNotStarted(settled, ctx);
  const lineage = await followUpdates(database, settled, images, ctx);
  if (paused) return watchOver(database, lineage, ctx, plane);
  const certificates = await ensureCertificates(database, ctx, plane);
  const archive = await ensureArchive(database, lineage, ctx);

  // What is running, and what does it need before others may use it?
  await using cluster = await observeInstances(database, lineage, ctx, plane, adminCredentials(database, ctx));
  const disks = await observeDisks(database, cluster, ctx, plane);
  measure(database, cluster, disks, ctx, plane);
  const sizes = await resizeVolumes(database, lineage, archive.claim, disks, ctx);
  const settings = await chooseSettings(database, lineage, archive.location?.id, cluster, ctx);
  const altered = await undoAlterSystem(cluster, settings, ctx);
  const job = await observeJob(database, ctx);
  const writes = await prepareForWrites(database, lineage, cluster, ctx);
  const { restore, undecided, ...restoring } = await followRestore(
    database,
    lineage,
    archive.location,
    cluster,
    writes.initialized,
    ctx,
  );
  const archiving = await checkArchive(database, archive, cluster, ctx);

  // Whose turn is it? The answer is stored before anyone acts on it.
  const asked = followSwitchover(database, cluster.primary?.name, ctx);
  const step = nextStep(database, cluster, settings, asked);
  const upgrade = followUpgrade(database, images, job, step.awaited ?? archiving.awaited, ctx);
  const tasks = await followTasks(database, writes.ledgers, job, disks, ctx, upgrade);
  const backups = writes.ok && archiving.takesBackups;
  const operation = await arbitrate(database, ctx, { maintenance: step.action, tasks, backups });

  const data = { ...lineage, initialized: writes.initialized, restore, undecided, offline: operation?.offline };
  const volumes = await markVolumes(database, data, archive.claim, writes.ok, ctx);
  const children = await applyChildren(database, data, settings, cluster, archive.location, ctx);
  if (writes.ok || writes.lacksReplica) await repairReplicas(cluster, ctx, plane);
  await reloadLaggards(database, cluster, settings, ctx.now(), plane);
  if (operation?.type === 'Restart' && children.current) await takeStep(step, operation, ctx, plane);
  await startTask(database, tasks, operation, cluster.primary?.server, ctx);
  await hurryKubelet(archive, cluster, ctx);

  return summarize(database, ctx.now(), {
    problems: [
      lineage.problem,
      certificates.problem,
      settings.problem,
      altered,
      archive.problem,
      restoring.problem,
      writes.problem,
      volumes.problem,
      sizes.problem,
      children.problem,
      tasks.problem,
    ],
    awaited: [
      restoring.awaited,
      writes.awaited,
      children.awaited,
      awaitedBy(step, operation),
      archiving.awaited,
      tasks.awaited,
      children.poolerAwaited,
      sizes.awaited,
      certificates.awaited,
    ],
    hint: volumes.hint,
    recheckMs: sizes.recheckMs,
  });
}
