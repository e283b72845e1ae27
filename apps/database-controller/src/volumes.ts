/** Making and marking volume claims. None has an owner reference, so only `deletionPolicy: Delete` removes one. */
import { componentLabels, inherit, Label, type Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import { withLabels, type Context } from '@howdah/controller';
import { formatQuantity, parseQuantity, PersistentVolumeClaim, type Manifest } from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import { beingDeleted, ClaimNote, dataLost, noted, whyUnbound, type Volume } from './claims.ts';
import type { Lineage } from './lineage.ts';
import { childLabels, DATA_VOLUME, instanceLabels, namesOf } from './names.ts';
import type { Note } from './report.ts';

function claimSpec({ size, storageClassName }: Volume): PersistentVolumeClaim['spec'] {
  return {
    accessModes: ['ReadWriteOnce'],
    storageClassName,
    resources: { requests: { storage: formatQuantity(parseQuantity(size)) } },
  };
}

export function claimTemplate(database: Database, { id, version, restore }: Lineage): Manifest<PersistentVolumeClaim> {
  return {
    metadata: {
      name: DATA_VOLUME,
      labels: { ...instanceLabels(database), [Label.lineage]: id },
      annotations: {
        [ClaimNote.version]: String(version),
        ...(restore && { [ClaimNote.restoredFrom]: restore.source }),
      },
    },
    spec: claimSpec(database.spec.storage),
  };
}

/** Those of the claims that hold this lineage's instances. */
export function instanceClaims(
  database: Database,
  lineage: string,
  claims: PersistentVolumeClaim[],
): PersistentVolumeClaim[] {
  const labels = { ...instanceLabels(database), [Label.lineage]: lineage };
  return claims.filter(({ metadata }) => matchesLabels(metadata.labels, labels) && !metadata.deletionTimestamp);
}

export function notedOnVolumes(
  database: Database,
  { id }: Lineage,
  key: string,
  ctx: Context<Database>,
): string | undefined {
  return noted(instanceClaims(database, id, ctx.related(PersistentVolumeClaim)), key);
}

/** The version of data never falls, so a lower one comes of a stale status, and would mislead whoever adopts it. */
export async function annotate(
  claim: PersistentVolumeClaim,
  notes: Record<string, string | null>,
  ctx: Context<Database>,
): Promise<PersistentVolumeClaim> {
  const { annotations: has = {} } = claim.metadata;
  if (has[ClaimNote.initialized] && Number(notes[ClaimNote.version]) < Number(has[ClaimNote.version])) return claim;
  const differs = Object.entries(notes).some(([key, value]) => (has[key] ?? null) !== value);
  return differs ? ctx.patch(PersistentVolumeClaim, claim, { metadata: { annotations: notes } }) : claim;
}

/** Before status says that there is data. Claims that the cache lacked would otherwise pass for empty replacements. */
export async function markInitialized(database: Database, lineage: Lineage, ctx: Context<Database>): Promise<void> {
  for (const claim of await liveClaims(database, lineage, ctx))
    await annotate(claim, { [ClaimNote.initialized]: 'true' }, ctx);
}

async function liveClaims(
  database: Database,
  { id }: Lineage,
  ctx: Context<Database>,
): Promise<PersistentVolumeClaim[]> {
  return instanceClaims(database, id, await ctx.live.list(withLabels(PersistentVolumeClaim, instanceLabels(database))));
}

/** Its cure is to delete the claims, so the cache alone is not enough to say it. */
async function lossOf(
  database: Database,
  lineage: Lineage,
  cached: PersistentVolumeClaim[],
  ctx: Context<Database>,
): Promise<Note | undefined> {
  const loss = dataLost(cached);
  const said = current(database, 'Ready')?.reason === loss?.reason;
  return loss && !said ? dataLost(await liveClaims(database, lineage, ctx)) : loss;
}

export async function markVolumes(
  database: Database,
  lineage: Lineage,
  archiveClaim: PersistentVolumeClaim | undefined,
  serving: boolean,
  ctx: Context<Database>,
): Promise<{ problem?: Note; hint?: string }> {
  const [restoredFrom, defaultRetention] = [lineage.restore?.source, database.status?.defaultRetention];
  const notes = {
    [ClaimNote.version]: String(lineage.version),
    ...(restoredFrom && { [ClaimNote.restoredFrom]: restoredFrom }),
    ...(defaultRetention && { [ClaimNote.defaultRetention]: defaultRetention }),
    // Only while serving, so that an empty claim which replaced a lost one can be told from one with data.
    ...(serving && {
      [ClaimNote.initialized]: 'true',
      [ClaimNote.lastPrimary]: null,
      [ClaimNote.lastTimeline]: null,
      [ClaimNote.empty]: null,
    }),
  };
  const all = ctx.related(PersistentVolumeClaim);
  const claims = instanceClaims(database, lineage.id, all);
  // An old leader must not take off the note that its own Database's deletion has left since.
  if (serving && claims.some(({ metadata }) => metadata.annotations?.[ClaimNote.lastPrimary])) await ctx.live.confirm();
  const hint = whyUnbound(all, ctx.now());
  // While there is a primary and a replica, an instance whose claim is deleted gets a new one.
  const mendable = serving && database.spec.replicas > 1;
  const irreplaceable = all.filter(({ metadata }) => !mendable || metadata.name === namesOf(database).archiveClaim);
  const problem =
    beingDeleted(irreplaceable) ??
    (lineage.initialized && !serving ? await lossOf(database, lineage, claims, ctx) : undefined);

  for (const claim of claims) await annotate(await passOn(database, claim, ctx), notes, ctx);
  if (archiveClaim)
    await passOn(database, ctx.get(PersistentVolumeClaim, archiveClaim.metadata.name) ?? archiveClaim, ctx);
  return { problem, hint };
}

export async function ensureArchiveClaim(
  database: Database,
  volume: Volume,
  ctx: Context<Database>,
): Promise<PersistentVolumeClaim | Note> {
  const name = namesOf(database).archiveClaim;
  const labels = { ...childLabels(database), ...componentLabels('archive') };
  const annotations = { [ClaimNote.madeFor]: database.metadata.uid };
  const claim =
    ctx.get(PersistentVolumeClaim, name) ??
    (await ctx.live.get(PersistentVolumeClaim, name)) ??
    (await ctx.create(PersistentVolumeClaim, { metadata: { name, labels, annotations }, spec: claimSpec(volume) }));
  if (matchesLabels(claim.metadata.labels, labels)) return claim;
  const message = `The volume "${name}" exists already and is not this Database's archive. Remove it, or choose another name.`;
  return { reason: 'NameConflict', message };
}

/** Claims are patched and not applied, so they gain inherited labels and annotations, and never lose one. */
async function passOn(
  { spec }: Database,
  claim: PersistentVolumeClaim,
  ctx: Context<Database>,
): Promise<PersistentVolumeClaim> {
  const { labels, annotations } = inherit(spec, {});
  const has = matchesLabels(claim.metadata.labels, labels) && matchesLabels(claim.metadata.annotations, annotations);
  return has ? claim : ctx.patch(PersistentVolumeClaim, claim, { metadata: { labels, annotations } });
}
