/** Deciding, once, which cluster of data a Database stands for. */
import { Label, type Database } from '@howdah/api';
import { stalled, waiting, type Outcome } from '@howdah/controller';
import type { PersistentVolumeClaim } from '@howdah/kube';
import { digest, matchesLabels } from '@howdah/naming';
import { ClaimNote, lastPrimaryOf, noted } from '../model/claims.ts';
import { imageStatus, type Images, type Lineage, type Pinned } from '../model/lineage.ts';
import { instanceLabels, ordinalOf, podName } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import { describe, stampOf, wantsLatest } from '../model/restore-request.ts';
import { isReversible } from '../model/upgrade.ts';
import type { Origin } from '../observe/origin.ts';
import type { Report } from '../status/pass.ts';

/** It is chosen once and stored, so that a Database which began with another default goes on keeping what it did. */
const DEFAULT_RETENTION = '30d';

/** Nothing says what a user's own image has. Manifests that name one have always meant this. */
const VERSION_OF_OWN_IMAGE = 17;

/** Somebody else's volume goes away without waking us. */
const CONFLICT_RECHECK_MS = 30_000;

export interface LineagePlan {
  lineage: Lineage;
  /** It must be on record before anything is made for it. */
  isNew: boolean;
  status: NonNullable<Report['status']>;
  problem?: Note;
}

export function planLineage(database: Database, origin: Origin, images: Images): LineagePlan | Outcome {
  const { claims, backup } = origin;
  const { spec, status = {} } = database;
  const { lineage: id, version, pinnedImage, initialized = false, restore, primary, assignedIds } = status;
  const offered = (image: string): Pinned => ({
    pinnedImage: spec.imageName ?? image,
    agentImage: images.agent,
    imagePullSecrets: images.pullSecrets,
  });
  if (id && version && pinnedImage) {
    // Until it has first served it follows the installation, so that mending a wrong registry there mends it too.
    const pinned = status.endpoint
      ? { pinnedImage, agentImage: status.agent?.pinnedImage, imagePullSecrets: status.imagePullSecrets }
      : offered(images.byVersion.get(version) ?? pinnedImage);
    return {
      lineage: {
        id,
        version,
        initialized,
        restore,
        primary,
        assignedIds,
        ...pinned,
        agentImage: pinned.agentImage ?? images.agent,
      },
      isNew: false,
      status: { ...imageStatus(pinned, images), earlierImages: earlierImages(database, images) },
      problem: versionFault(database, version, images),
    };
  }

  const found = claims.length > 0 ? adopt(database, claims) : begin(database, backup, images);
  if ('state' in found) return found;
  const image = images.byVersion.get(found.version);
  const fault = versionFault(database, found.version, images);
  if (fault || !image) {
    const { reason, message } = fault ?? noImage(found.version, images);
    return stalled(reason, message);
  }
  const { id: lineage, ...rest } = found;
  const ids = { assignedIds: origin.isOpenShift ? true : undefined };
  return {
    lineage: { ...found, ...offered(image), ...ids },
    isNew: true,
    status: { lineage, ...rest, ...imageStatus(offered(image), images), ...ids },
  };
}

/** Those that it ran, which have its extensions. Where that is not on record, the installation's. */
function earlierImages({ status = {} }: Database, images: Images): Record<string, string> | undefined {
  const { upgrade, version = 0, earlierImages: recorded } = status;
  const image = upgrade && upgrade.from < version ? images.byVersion.get(upgrade.from) : undefined;
  return upgrade && image ? { [upgrade.from]: image, ...recorded } : recorded;
}

/** A higher version is no fault: it asks for an upgrade. */
function versionFault(database: Database, version: number, images: Images): Note | undefined {
  const { upgrade } = database.status ?? {};
  const wanted = database.spec.version ?? version;
  if (isReversible(database) && wanted === upgrade?.from) return undefined;
  if (wanted > version && !images.byVersion.has(wanted)) return noImage(wanted, images, version);
  const why = upgrade?.moveTime && upgrade.from === wanted && upgrade.message ? ` ${upgrade.message}` : '';
  const back = isReversible(database) ? ` To go back, set it to ${upgrade?.from ?? ''}.` : '';
  const message = `spec.version is ${wanted}, but the data is of version ${version}.${why} Set it to ${version}, or remove it.${back}`;
  return wanted < version ? { reason: 'VersionMismatch', message } : undefined;
}

function noImage(wanted: number, images: Images, least = 0): Note {
  const offered = [...images.byVersion.keys()].filter((version) => version >= least).join(', ');
  return {
    reason: 'UnknownVersion',
    message: `There is no image for version ${wanted}. Set spec.version to one of ${offered}.`,
  };
}

type Found = Pick<Lineage, 'id' | 'version' | 'initialized' | 'primary'> & {
  defaultRetention?: string;
  onlyInstance?: string;
};

function begin(database: Database, source: Origin['backup'], images: Images): Found | Outcome {
  const { spec, metadata } = database;
  const id = `${stampOf(metadata.creationTimestamp)}-${digest(metadata.uid, 8)}`;
  const isUnfit = source && 'state' in source;
  // If this request was carried out before, its own archive has the data, and the Backup may be long gone.
  if (isUnfit && !spec.archive) return source;
  const version =
    (isUnfit ? undefined : source?.backup?.version) ??
    spec.version ??
    (spec.imageName ? VERSION_OF_OWN_IMAGE : Math.max(...images.byVersion.keys()));
  return { id, version, initialized: false, defaultRetention: DEFAULT_RETENTION };
}

/** Takes up the volumes that an earlier Database of this name retained, if they are clearly its own. */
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

  const { restoreFrom, standbyOf } = database.spec;
  const initialized = noted(claims, ClaimNote.initialized) !== undefined;
  // A first start that was cut short may have left data all the same, which would pass for what is asked for now.
  if ((restoreFrom ?? standbyOf) && !initialized) {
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
  const defaultRetention = noted(claims, ClaimNote.defaultRetention);
  // That is what a single instance leaves after it has moved to new volumes.
  const hasMoved = initialized && claims.every(({ metadata }) => ordinalOf(metadata.name) === 1);
  return {
    id,
    version,
    initialized,
    primary,
    defaultRetention,
    ...(hasMoved && { onlyInstance: podName(database, 1) }),
  };
}
