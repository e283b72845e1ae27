/**
 * Volume claims. None has an owner reference, so nothing but `deletionPolicy: Delete` can remove one.
 * They carry what a later Database of the same name needs to know in order to adopt them.
 */
import { componentLabels, GROUP, Label, type Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { ApiError, formatQuantity, parseQuantity, PersistentVolumeClaim, type Manifest } from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import type { Lineage } from './lineage.ts';
import { childLabels, DATA_VOLUME, instanceLabels, namesOf } from './names.ts';
import type { Note } from './report.ts';

export const ClaimNote = {
  version: `${GROUP}/version`,
  initialized: `${GROUP}/initialized`,
  restoredFrom: `${GROUP}/restored-from`,
  /** Left by a Database as it is deleted, and removed once its successor has started. */
  lastPrimary: `${GROUP}/last-primary`,
};

type Volume = Database['spec']['storage'];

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
        ...(restore && { [ClaimNote.restoredFrom]: restore.backup }),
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

export async function annotate(
  claim: PersistentVolumeClaim,
  notes: Record<string, string | null>,
  ctx: Context<Database>,
): Promise<PersistentVolumeClaim> {
  const differs = Object.entries(notes).some(([key, value]) => (claim.metadata.annotations?.[key] ?? null) !== value);
  return differs ? ctx.patch(PersistentVolumeClaim, claim, { metadata: { annotations: notes } }) : claim;
}

export async function ensureVolumes(
  database: Database,
  lineage: Lineage,
  serving: boolean,
  ctx: Context<Database>,
): Promise<{ archive: boolean; problem?: Note }> {
  const notes = {
    ...(lineage.initialized && { [ClaimNote.initialized]: 'true' }),
    ...(lineage.restore && { [ClaimNote.restoredFrom]: lineage.restore.backup }),
    ...(serving && { [ClaimNote.lastPrimary]: null }),
  };
  let problem: Note | undefined;
  for (const claim of instanceClaims(database, lineage.id, ctx.related(PersistentVolumeClaim))) {
    const fault = await resize(await annotate(claim, notes, ctx), database.spec.storage, 'spec.storage.size', ctx);
    problem ??= fault;
  }

  const volume = database.spec.archive?.volume;
  if (!volume) return { archive: false, problem };
  const name = namesOf(database).archiveClaim;
  const labels = { ...childLabels(database), ...componentLabels('archive') };
  const claim =
    ctx.get(PersistentVolumeClaim, name) ??
    (await ctx.live.get(PersistentVolumeClaim, name)) ??
    (await ctx.create(PersistentVolumeClaim, { metadata: { name, labels }, spec: claimSpec(volume) }));
  if (!matchesLabels(claim.metadata.labels, labels)) {
    const message = `The volume "${name}" exists already and is not this Database's archive. Remove it, or choose another name.`;
    return { archive: false, problem: { reason: 'NameConflict', message } };
  }
  return { archive: true, problem: (await resize(claim, volume, 'spec.archive.volume.size', ctx)) ?? problem };
}

async function resize(
  claim: PersistentVolumeClaim,
  { size }: Volume,
  field: string,
  ctx: Context<Database>,
): Promise<Note | undefined> {
  const inUse = claim.spec?.resources?.requests?.storage ?? size;
  const growth = parseQuantity(size) - parseQuantity(inUse);
  const volume = `volume "${claim.metadata.name}"`;
  if (growth < 0)
    return {
      reason: 'CannotShrink',
      message: `${field} is ${size}, but ${volume} has ${inUse} and cannot shrink. Set it to ${inUse} or more.`,
    };
  if (growth === 0 || claim.status?.phase !== 'Bound') return undefined;

  try {
    await ctx.patch(PersistentVolumeClaim, claim, { spec: { resources: { requests: { storage: size } } } });
    return undefined;
  } catch (error) {
    if (!(error instanceof ApiError) || ![403, 422].includes(error.code)) throw error;
    return {
      reason: 'CannotGrow',
      message: `Set ${field} back to ${inUse}: ${volume} cannot grow (${error.message}).`,
    };
  }
}
