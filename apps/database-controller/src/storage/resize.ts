/** Asking for the sizes that `growth.ts` plans. It needs nothing of PostgreSQL, which a full disk may have stopped. */
import { instanceNames } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { isTrue } from '@howdah/conditions';
import { ApiError, parseQuantity, PersistentVolumeClaim } from '@howdah/kube';
import {
  ClaimNote,
  hasWalVolume,
  instanceClaims,
  isSmallerThan,
  mismatch,
  needsNewVolume,
  requestOf,
  sizeOf,
  walClaims,
  walVolumeOf,
  type Volumes,
} from '../model/claims.ts';
import { namesOf } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';
import { RECHECK_MS } from '../status/summary.ts';
import { diskFinding, fullness, planSize, type Sizing } from './growth.ts';

/** How often a volume that may grow is looked at once it is half full. */
const FILLING_RECHECK_MS = 5000;

const ADDING_WAL = {
  reason: 'AddingWalVolume',
  message: 'The WAL volume is added once every instance is ready, and no operation runs.',
};

interface SizesPlan extends Report {
  seen: Snapshot;
  /** Each with the claims that are to ask for its size. */
  sizings: (Sizing & { toGrow: PersistentVolumeClaim[] })[];
  /** What each instance is to have by now. */
  volumes: Volumes;
  /** Those of the snapshot, as they are after this phase. */
  claims: PersistentVolumeClaim[];
}

export function planSizes(seen: Snapshot): SizesPlan {
  const { database, lineage, claims, disks, now } = seen;
  const { storage, walStorage, archive, replicas } = database.spec;
  const own = instanceClaims(database, lineage.id, claims);
  const archived = claims.filter(({ metadata }) => metadata.name === namesOf(database).archiveClaim);
  // A file system grows only while it is mounted.
  const inUse = (of: PersistentVolumeClaim[]): PersistentVolumeClaim[] =>
    of.filter(({ metadata }) => instanceNames(database).some((pod) => metadata.name.endsWith(`-${pod}`)));
  const wal = walClaims(database, claims).filter(({ metadata }) => !metadata.deletionTimestamp);
  const groups = [
    { field: 'spec.storage', volume: storage, of: own, mounted: inUse(own) },
    ...(walStorage ? [{ field: 'spec.walStorage', volume: walStorage, of: wal, mounted: inUse(wal) }] : []),
    ...(archive?.volume
      ? [{ field: 'spec.archive.volume', volume: archive.volume, of: archived, mounted: replicas > 0 ? archived : [] }]
      : []),
  ];

  const sizings = groups.map(({ field, volume, of, mounted }) => {
    const sizing = planSize(field, volume, of, disks, isTrue(database, 'DiskFilling'), now);
    const { size } = sizing.volume;

    const fitting = (claim: PersistentVolumeClaim): boolean => !needsNewVolume(claim, sizing.volume);
    const problem = of === archived ? of.map((claim) => mismatch(claim, sizing.volume)).find(Boolean) : undefined;
    const toGrow = of.filter(
      (claim) =>
        fitting(claim) && isSmallerThan(claim, size) && parseQuantity(requestOf(claim)) !== parseQuantity(size),
    );
    return { ...sizing, toGrow, problem, awaited: growing(mounted.filter(fitting), sizing) };
  });
  const isUnmeasured = groups.some(({ mounted }) =>
    mounted.some(({ metadata }) => !disks.some(({ claim }) => claim === metadata.name)),
  );
  const watchful = sizings.some(({ volume }) => volume.maxSize) && disks.some((disk) => fullness(disk) > 0.5);
  return {
    seen,
    sizings,
    volumes: { data: sizings[0]?.volume ?? storage, wal: walStorage && sizings[1]?.volume },
    claims,
    conditions: [diskFinding(sizings, disks)],
    problem: sizings.find(({ problem }) => problem)?.problem ?? walInUse(seen),
    awaited:
      sizings.find(({ awaited }) => awaited)?.awaited ??
      (walStorage && !hasWalVolume(seen.statefulSet) ? ADDING_WAL : undefined),
    recheckMs: watchful ? FILLING_RECHECK_MS : isUnmeasured ? RECHECK_MS : undefined,
  };
}

function walInUse({ database, claims }: Snapshot): Note | undefined {
  const size = database.spec.walStorage ? undefined : walVolumeOf(database, claims)?.size;
  const message = `Its instances keep their WAL on volumes of their own. Set spec.walStorage.size to ${size ?? ''}.`;
  return size === undefined ? undefined : { reason: 'WalStorageInUse', message };
}

function growing(claims: PersistentVolumeClaim[], { volume: { size }, because }: Sizing): Note | undefined {
  // Growing by itself, it is still as its spec asks. `DiskFilling` tells of that.
  const name = because ? undefined : claims.find((claim) => isSmallerThan(claim, size))?.metadata.name;
  if (name === undefined) return undefined;
  return {
    reason: 'Growing',
    message: `Waiting for volume "${name}" to grow to ${size}. If that lasts, its Events say why.`,
  };
}

export async function resize(plan: SizesPlan, { kube }: Pass): Promise<Partial<SizesPlan>> {
  let { claims, problem } = plan;
  const sizings = [];
  for (const { toGrow, ...sizing } of plan.sizings) {
    const { field, volume, because } = sizing;
    for (const claim of toGrow) {
      const [name, inUse] = [claim.metadata.name, sizeOf(claim)];
      try {
        const grown = await kube.patch(PersistentVolumeClaim, claim, {
          metadata: { annotations: { [ClaimNote.growingSince]: timestamp(plan.seen.now) } },
          spec: { resources: { requests: { storage: volume.size } } },
        });
        claims = claims.map((other) => (other === claim ? grown : other));
        const why = because ? `${because}. Its limit is ${volume.maxSize ?? ''}` : `${field}.size says so`;
        await kube.event(
          'VolumeGrowing',
          `Volume "${name}" is to grow from ${inUse} to ${volume.size}, because ${why}.`,
        );
      } catch (error) {
        // Its storage class cannot, or a quota forbids it.
        if (!(error instanceof ApiError) || ![403, 422].includes(error.code)) throw error;
        sizing.filling &&= { ...sizing.filling, reason: 'CannotGrow' };
        const message = `Set ${field}.size back to ${inUse}: volume "${name}" cannot grow (${error.message}).`;
        if (!because) problem ??= { reason: 'CannotGrow', message };
      }
    }
    sizings.push(sizing);
  }
  return { claims, problem, conditions: [diskFinding(sizings, plan.seen.disks)] };
}
