import type { Database } from '@howdah/api';
import { waiting, type Context, type Outcome } from '@howdah/controller';
import { planArchiving, wakeArchiver } from './archive/contents.ts';
import { createClaim, planArchive, planClaim, storeAccess } from './archive/location.ts';
import { planLineage } from './bootstrap/lineage.ts';
import { followRestore, planRestore } from './bootstrap/restore.ts';
import { planUpdate, takeUpdate } from './bootstrap/updates.ts';
import { enforceSettings, planSettings } from './config/settings.ts';
import type { DataPlane } from './data-plane.ts';
import { followSources, planFollowing } from './databases/following.ts';
import { ensureReplication, planReplication } from './databases/replication.ts';
import { askForRepairs, planSortOrder } from './databases/sort-order.ts';
import { planWrites, prepareForWrites } from './databases/writable.ts';
import { withExtraInstance } from './model/extra-instance.ts';
import type { Images } from './model/lineage.ts';
import { observeOrigin } from './observe/origin.ts';
import { observe } from './observe/snapshot.ts';
import { commitConversion } from './operations/conversion.ts';
import { planFences } from './operations/fence.ts';
import { arbitrate, planOperations, runOperation } from './operations/operations.ts';
import { planPromotion, promote } from './operations/promote.ts';
import { planRebuilds, rebuildReplicas } from './operations/rebuild.ts';
import { planRepairs, repair } from './operations/repair.ts';
import { planRewind, recordRewind } from './operations/rewind.ts';
import { followMove } from './operations/upgrade-move.ts';
import { PAUSED, watchOver } from './paused.ts';
import { followSource, planStandby } from './standby/standby.ts';
import { measure } from './status/metrics.ts';
import { Pass } from './status/pass.ts';
import { moveStorage, planMove } from './storage/move.ts';
import { planSizes, resize } from './storage/resize.ts';
import { annotateVolumes, planVolumes } from './storage/volumes.ts';
import { issueCertificates, planCertificates } from './tls/certificates.ts';
import { applyWorkloads, planWorkloads } from './workloads/apply.ts';
import { planKubelets, wakeKubelets } from './workloads/kubelets.ts';
import { planResources, resizePods } from './workloads/resources.ts';

/**
 * One pass: observe once, and then run each phase, which is a pure plan and the act that carries it out.
 *
 * Once the Database has a lineage, neither a fault in its spec nor an act that fails ends the pass. Each becomes a
 * problem in status, and the later phases go on with what was accepted before.
 */
export async function reconcile(
  database: Database,
  ctx: Context<Database>,
  plane: DataPlane,
  images: Images,
): Promise<Outcome> {
  const pass = new Pass(database, ctx, plane);
  const began = ctx.now();

  // Whose data is this, and which images does it run with?
  if (database.spec.paused && !database.status?.lineage) return pass.notStarted(PAUSED);
  const origin = planLineage(database, await observeOrigin(database, ctx), images);
  if ('state' in origin) return pass.notStarted(origin);
  if (origin.isNew) await pass.record(origin.status);
  if (await followMove(database, ctx, pass)) return pass.endEarly(waiting('Upgrading', 'A move has ended.', 1));
  const { lineage } = await pass.run('lineage', planUpdate(database, origin, images, ctx.now()), takeUpdate);

  await using seen = await observe(withExtraInstance(database), lineage, images, ctx, plane);
  if (database.spec.paused) return await watchOver(seen, ctx, pass);
  measure(seen, ctx, plane.pki);
  if (await commitConversion(seen, pass)) return pass.endEarly(waiting('Upgrading', 'Starting the new version.', 1));
  const standby = await pass.run('standby', planStandby(seen), followSource);
  if (standby.change)
    return pass.endEarly(waiting('ChangingRole', 'Its role as a primary or a standby is changing.', 1));
  const rewind = await pass.run('rewind', planRewind(seen), recordRewind);
  if (rewind.change?.rewind?.phase === 'Done')
    return pass.endEarly(waiting('Rewinding', 'The data has been swapped.', 1));

  // What it needs before others may use it.
  const writes = await pass.run('databases', planWrites(seen), prepareForWrites);
  await pass.run('certificates', planCertificates(seen, plane.pki), issueCertificates);
  const { claim } = await pass.run('archiveVolume', planClaim(seen), createClaim);
  const archive = await pass.run('archive', planArchive(seen, claim), storeAccess);
  const archiving = await pass.run('archiving', planArchiving(seen, archive, archive.second), wakeArchiver);
  const restore = await pass.run('restore', planRestore(seen, writes.initialized), followRestore);
  const { claims, volumes } = await pass.run('sizes', planSizes(seen), resize);
  await pass.run('volumes', planVolumes(seen, claims, writes, restore.data.restore), annotateVolumes);
  const { templates, moveTo } = await pass.run(
    'move',
    planMove({ ...seen, claims }, database.spec.replicas, volumes, writes),
    moveStorage,
  );
  const { settings } = await pass.run('settings', planSettings(seen, archive.location?.id), enforceSettings);

  // One operation at a time. Which it is, is stored before anyone acts on it.
  const operations = await pass.run(
    'arbiter',
    planOperations(seen, settings, writes, archiving, { rewind: rewind.wantsTurn, moveTo }),
    arbitrate,
  );
  const data = { ...lineage, ...restore.data, initialized: writes.initialized, offline: operations.operation?.offline };
  const { current } = await pass.run(
    'workloads',
    planWorkloads(seen, data, settings, archive.location, templates),
    applyWorkloads,
  );
  if (current) await pass.run('resources', planResources(seen, settings.id), resizePods);
  pass.note('fences', planFences(seen));
  await pass.run('promotion', planPromotion(seen), promote);
  await pass.run('rebuilds', planRebuilds(seen, writes), rebuildReplicas);
  await pass.run('repairs', planRepairs(seen, writes), repair);
  await pass.run('operation', { operations, current }, runOperation);
  await pass.run('kubelets', planKubelets(seen, archive.location && archive.accessVersion), wakeKubelets);
  await pass.run('sortOrder', planSortOrder(seen, writes), askForRepairs);
  // Last, since these wait for other servers.
  await pass.run('following', planFollowing(seen, writes), followSources);
  await pass.run('replication', planReplication(seen, writes), ensureReplication);

  const outcome = pass.conclude();
  const hosts = seen.cluster.instances.flatMap(({ address }) => address ?? []);
  if (outcome.state === 'ready' && hosts.length > 0)
    ctx.wakeWhen((signal) => plane.awaitChange(hosts, Math.max(0, ctx.now() - began), signal));
  return outcome;
}
