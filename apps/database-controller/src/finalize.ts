import { Backup, Database, PRODUCT_LABELS } from '@howdah/api';
import { ready, statusOf, waiting, withLabels, type Context, type Outcome } from '@howdah/controller';
import { controllerOf, PersistentVolumeClaim, Pod, Secret, StatefulSet } from '@howdah/kube';
import type { DataPlane } from './data-plane.ts';
import { leaveSources } from './leave-sources.ts';
import { ClaimNote, instanceClaims, notesPatch, walClaims } from './model/claims.ts';
import { instanceLabels, namesOf, secretName } from './model/names.ts';
import { hasLineageOf, isInstanceOf } from './observe/instances.ts';
import { readLastLeader } from './observe/leader.ts';
import { observeOperation } from './observe/operation.ts';
import { decide, recordDecision } from './operations/arbiter.ts';
import { followMove } from './operations/upgrade-move.ts';
import { archiving, standby, writable } from './status/conditions.ts';
import { Pass } from './status/pass.ts';
import { RECHECK_MS } from './status/summary.ts';

const DELETING = { reason: 'Deleting', message: 'It is being deleted.' };

/** Stops the instances, lets a running backup end, and then keeps or deletes the volumes. The other children have owner references. */
export async function finalize(database: Database, ctx: Context<Database>, plane: DataPlane): Promise<Outcome> {
  const { spec, status } = database;
  if (!status?.lineage) return ready();
  const pass = new Pass(database, ctx, plane);
  pass.note('databases', { conditions: [writable(DELETING), standby(DELETING), archiving(DELETING)] });

  // The volumes are to be noted with the version that has the newest data.
  if (await followMove(database, ctx, pass)) return waiting('Stopping', 'A move of its upgrade has ended.', 1);

  const { instances, archiveClaim } = namesOf(database);
  const set = await ctx.live.child(StatefulSet, instances);
  // A task's Job goes with the Database, so only a backup is waited for.
  const { holder } = await observeOperation(database, ctx);
  const seen = { database, now: ctx.now(), statefulSet: set, holder, backups: ctx.related(statusOf(Backup)) };
  const decision = decide({ ...seen, taskJob: { state: 'absent' } }, { restart: 'none', backups: false });
  await recordDecision(seen, decision, pass);

  const pods = await ctx.live.list(withLabels(Pod, instanceLabels(database)));
  if (status.following) {
    const outcome = await leaveSources(database, pods, ctx, plane);
    if (outcome) return outcome;
    await pass.record({ following: undefined });
  }
  const all = await ctx.live.list(withLabels(PersistentVolumeClaim, PRODUCT_LABELS));
  const claims = instanceClaims(database, status.lineage, all);
  // Patroni's record of who has the newest data goes with the Database, so the volumes get a copy first.
  // It is read after the pods, so in the pass that finds none it is final.
  const { leader: primary } = await readLastLeader(database, ctx);
  if (primary !== status.primary) await pass.record({ primary });
  const lost = status.dataLost === true || claims.some(({ metadata }) => metadata.annotations?.[ClaimNote.empty]);
  const notes = {
    [ClaimNote.version]: String(status.version),
    ...(primary && { [ClaimNote.lastPrimary]: primary, [ClaimNote.lastTimeline]: String(status.timeline ?? 0) }),
    ...(status.initialized && { [lost ? ClaimNote.empty : ClaimNote.initialized]: 'true' }),
  };
  for (const claim of claims) {
    const annotations = notesPatch(claim, notes);
    if (annotations) await ctx.patch(PersistentVolumeClaim, claim, { metadata: { annotations } });
  }

  if (set && !set.metadata.deletionTimestamp) await ctx.delete(StatefulSet, set, { foreground: true });
  // Those that a StatefulSet has let go, for one that was never made.
  const orphans = pods.filter((pod) => isInstanceOf(database, undefined, pod));
  for (const pod of orphans) await ctx.delete(Pod, pod);
  if (set ?? pods.some((pod) => controllerOf(pod) ?? hasLineageOf(database, pod)))
    return waiting('Stopping', 'Waiting for the instances to stop.');
  if (decision.operation)
    return waiting('Stopping', `Waiting for Backup "${decision.operation.holder.name}" to end.`, RECHECK_MS);

  // Once that is on record the policy no longer counts: whoever recorded it may yet delete volumes that a successor has adopted.
  // Removing Howdah's CRDs deletes every Database, which is nobody's wish to lose its data.
  if (status.deletingVolumes === true || (spec.deletionPolicy === 'Delete' && (await ctx.live.serves(Database)))) {
    // Found now and deleted by UID, because later the name may be that of a successor's CA.
    const archived = all.some(({ metadata }) => metadata.name === archiveClaim);
    const authority = archived ? undefined : await ctx.live.child(Secret, secretName(database, 'ca'));
    // A compare-and-swap, so a policy that was changed to Retain a moment ago is not overrun.
    await pass.record(
      { deletingVolumes: true },
      writable({ reason: 'DeletingVolumes', message: 'Its volumes are being deleted.' }),
    );
    for (const claim of [...claims, ...walClaims(database, all)]) await ctx.delete(PersistentVolumeClaim, claim);
    if (authority) await ctx.delete(Secret, authority);
  }
  return ready();
}
