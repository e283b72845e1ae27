/** Deciding, once, which cluster of data a Database stands for. */
import { Label, type Database } from '@howdah/api';
import { stalled, waiting, type Context, type Outcome } from '@howdah/controller';
import { PersistentVolumeClaim } from '@howdah/kube';
import { digest, matchesLabels } from '@howdah/naming';
import { ClaimNote, lastPrimaryOf, noted } from './claims.ts';
import type { Images, Lineage } from './lineage.ts';
import { DATA_VOLUME, instanceLabels } from './names.ts';
import type { Note } from './report.ts';
import { describe, stampOf, wantsLatest } from './restore/request.ts';
import { findBackup } from './restore/source.ts';

/** It is chosen once and stored, so that a Database which began with another default deletes nothing unasked. */
const DEFAULT_RETENTION = '30d';

/** Somebody else's volume goes away without waking us. */
const CONFLICT_RECHECK_MS = 30_000;

export async function settleLineage(
  database: Database,
  ctx: Context<Database>,
  images: Images,
): Promise<Lineage | Outcome> {
  const {
    lineage: id,
    version,
    pinnedImage,
    imagePullSecrets,
    initialized = false,
    restore,
    primary,
  } = database.status ?? {};
  if (id && version && pinnedImage) {
    // Until it has first served it follows the installation, so that mending a wrong registry there mends it too.
    const offered = database.spec.imageName ?? images.byVersion.get(version) ?? pinnedImage;
    const pulled = database.status?.endpoint
      ? { pinnedImage, imagePullSecrets }
      : { pinnedImage: offered, imagePullSecrets: images.pullSecrets };
    ctx.status.set(pulled);
    return {
      id,
      version,
      ...pulled,
      initialized,
      restore,
      primary,
      problem: versionFault(database, version, images),
    };
  }

  // Live, because starting afresh beside volumes that the cache has not shown yet would hide their data.
  const ourName = new RegExp(`^${DATA_VOLUME}-${database.metadata.name}-\\d+$`);
  const claims = (await ctx.live.list(PersistentVolumeClaim)).filter(({ metadata }) => ourName.test(metadata.name));
  const found = claims.length > 0 ? adopt(database, claims) : begin(database, ctx, images);
  if ('state' in found) return found;

  const chosen = images.byVersion.get(found.version);
  const fault = versionFault(database, found.version, images);
  if (fault || !chosen) {
    const { reason, message } = fault ?? noImage(found.version, images);
    return stalled(reason, message);
  }

  const { id: lineage, ...rest } = found;
  const pulled = { pinnedImage: database.spec.imageName ?? chosen, imagePullSecrets: images.pullSecrets };
  ctx.status.set({ lineage, ...rest, ...pulled });
  await ctx.status.save();
  return { ...found, ...pulled };
}

/** A higher version is no fault: it asks for an upgrade. */
function versionFault({ spec }: Database, version: number, images: Images): Note | undefined {
  const wanted = spec.version ?? version;
  if (wanted > version && !images.byVersion.has(wanted)) return noImage(wanted, images, version);
  const message = `spec.version is ${wanted}, but the data is of version ${version}. Set it to ${version}, or remove it.`;
  return wanted < version ? { reason: 'VersionMismatch', message } : undefined;
}

function noImage(wanted: number, images: Images, least = 0): Note {
  const offered = [...images.byVersion.keys()].filter((version) => version >= least).join(' or ');
  return {
    reason: 'UnknownVersion',
    message: `There is no image for version ${wanted}. Set spec.version to ${offered}.`,
  };
}

type Found = Omit<Lineage, 'pinnedImage' | 'imagePullSecrets' | 'problem' | 'undecided' | 'offline'> & {
  defaultRetention?: string;
};

function begin(database: Database, ctx: Context<Database>, images: Images): Found | Outcome {
  const { spec, metadata } = database;
  const id = `${stampOf(metadata.creationTimestamp)}-${digest(metadata.uid, 8)}`;
  const source = spec.restoreFrom?.backup ? findBackup(spec.restoreFrom.backup, database, ctx) : undefined;
  const isUnfit = source && 'state' in source;
  // If this request was carried out before, its own archive has the data, and the Backup may be long gone.
  if (isUnfit && !spec.archive) return source;
  const version =
    (isUnfit ? undefined : source?.backup?.version) ?? spec.version ?? Math.max(...images.byVersion.keys());
  return { id, version, initialized: false, defaultRetention: DEFAULT_RETENTION };
}

/** Takes up the volumes that an earlier Database of this name retained, if there is no doubt about them. */
export function adopt(database: Database, claims: PersistentVolumeClaim[]): Found | Outcome {
  const quoted = claims.map(({ metadata }) => `"${metadata.name}"`).join(', ');
  if (claims.some(({ metadata }) => metadata.deletionTimestamp)) {
    return waiting(
      'VolumesGoing',
      `Waiting for the volumes ${quoted} of an earlier Database to go.`,
      CONFLICT_RECHECK_MS,
    );
  }

  const [id, ...others] = new Set(claims.map(({ metadata }) => metadata.labels?.[Label.lineage]));
  // A claim that was made after an upgrade has the first version, until it has been put right.
  const version = Math.max(...claims.map(({ metadata }) => Number(metadata.annotations?.[ClaimNote.version]) || 0));
  if (
    !id ||
    !version ||
    others.length > 0 ||
    !claims.every(({ metadata }) => matchesLabels(metadata.labels, instanceLabels(database)))
  ) {
    const message = `The volumes ${quoted} exist, and do not all hold one Howdah lineage. Remove those that do not belong, or choose another name.`;
    return stalled('ForeignVolumes', message, CONFLICT_RECHECK_MS);
  }

  if (noted(claims, ClaimNote.empty) && !noted(claims, ClaimNote.initialized)) {
    const message = `The retained volumes ${quoted} only replaced ones that were lost, and hold no data. Delete them.`;
    return stalled('DataLost', message, CONFLICT_RECHECK_MS);
  }

  const { restoreFrom } = database.spec;
  const initialized = noted(claims, ClaimNote.initialized) !== undefined;
  // A first start that was cut short may have left data all the same, which would pass for what is asked for now.
  if (restoreFrom && !initialized) {
    const cure = 'Restore under another name, or delete them if nothing on them is needed.';
    const message = `The retained volumes ${quoted} are of a Database that was never Writable, and may hold data all the same. ${cure}`;
    return stalled('VolumesHoldData', message, CONFLICT_RECHECK_MS);
  }
  // Volumes are never behind their own archive.
  const latestOwn = restoreFrom?.ownArchive && wantsLatest(restoreFrom);
  const done = noted(claims, ClaimNote.restoredFrom);
  // The volumes of 0.1.0, which have no default retention, were noted without the source's lineage.
  const asNoted = noted(claims, ClaimNote.defaultRetention) ? [] : [{ ...restoreFrom, lineage: undefined }];
  if (restoreFrom && !latestOwn && ![restoreFrom, ...asNoted].map(describe).includes(done ?? '')) {
    const cure = 'Remove spec.restoreFrom to use their data, or restore under another name.';
    return stalled(
      'VolumesHoldData',
      `The retained volumes ${quoted} were not restored from ${describe(restoreFrom)}. ${cure}`,
    );
  }
  const primary = lastPrimaryOf(claims, version);
  return { id, version, initialized, primary, defaultRetention: noted(claims, ClaimNote.defaultRetention) };
}
