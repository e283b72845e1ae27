import { PRODUCT_LABELS, type Database } from '@howdah/api';
import { finding } from '@howdah/conditions';
import { ready, waiting, withLabels, type Context, type Outcome } from '@howdah/controller';
import { controllerOf, PersistentVolumeClaim, Pod, Secret, StatefulSet } from '@howdah/kube';
import { ClaimNote } from './claims.ts';
import { readLastLeader } from './leader.ts';
import { instanceLabels, namesOf, secretName } from './names.ts';
import { arbitrate } from './slot.ts';
import { annotate, instanceClaims } from './volumes.ts';

const SLOT_RECHECK_MS = 20_000;
const DELETING_VOLUMES = finding('Writable', false, 'DeletingVolumes', 'Its volumes are being deleted.');

/** Stops the instances, lets a running backup end, and then keeps or deletes the volumes. The other children have owner references. */
export async function finalize(database: Database, ctx: Context<Database>): Promise<Outcome> {
  const lineage = database.status?.lineage;
  if (!lineage) return ready();
  ctx.status.report(
    ...['Writable', 'Archiving'].map((type) => finding(type, false, 'Deleting', 'It is being deleted.')),
  );
  // From then on the policy no longer counts: whoever recorded this may yet delete volumes that a successor has adopted.
  const begun = database.status?.conditions?.some(({ reason }) => reason === DELETING_VOLUMES.reason) === true;
  if (begun) ctx.status.report(DELETING_VOLUMES);
  const operation = await arbitrate(database, ctx, { maintenance: 'none', backups: false });

  const { instances, archiveClaim } = namesOf(database);
  const set = await ctx.live.child(StatefulSet, instances);
  const pods = await ctx.live.list(withLabels(Pod, instanceLabels(database)));
  const all = await ctx.live.list(withLabels(PersistentVolumeClaim, PRODUCT_LABELS));
  const claims = instanceClaims(database, lineage, all);

  // Patroni's record of who has the newest data goes with the Database, so the volumes get a copy first.
  // It is read after the pods, so in the pass that finds none it is final.
  const { leader: primary } = await readLastLeader(database, ctx);
  ctx.status.set({ primary });
  if (primary !== database.status?.primary) await ctx.status.save();
  const lost =
    database.status?.conditions?.some(({ reason }) => reason === 'DataLost') === true ||
    claims.some(({ metadata }) => metadata.annotations?.[ClaimNote.empty]);
  const notes = {
    [ClaimNote.version]: String(database.status?.version),
    ...(primary && {
      [ClaimNote.lastPrimary]: primary,
      [ClaimNote.lastTimeline]: String(database.status?.timeline ?? 0),
    }),
    ...(database.status?.initialized && { [lost ? ClaimNote.empty : ClaimNote.initialized]: 'true' }),
  };
  for (const claim of claims) await annotate(claim, notes, ctx);

  if (set && !set.metadata.deletionTimestamp) await ctx.delete(StatefulSet, set, { foreground: true });
  if (set ?? pods.some(controllerOf)) return waiting('Stopping', 'Waiting for the instances to stop.');
  if (operation) return waiting('Stopping', `Waiting for Backup "${operation.holder.name}" to end.`, SLOT_RECHECK_MS);

  if (begun || database.spec.deletionPolicy === 'Delete') {
    // Found now and deleted by UID, because later the name may be that of a successor's CA.
    const archived = all.some(({ metadata }) => metadata.name === archiveClaim);
    const authority = archived ? undefined : await ctx.live.child(Secret, secretName(database, 'ca'));
    // A compare-and-swap, so a policy that was changed to Retain a moment ago is not overrun.
    ctx.status.report(DELETING_VOLUMES);
    await ctx.status.save();
    for (const claim of claims) await ctx.delete(PersistentVolumeClaim, claim);
    if (authority) await ctx.delete(Secret, authority);
  }
  return ready();
}
