/** `maxSize`: how large volumes should be by now, and what to say of one that fills. Nothing here does any I/O. */
import { FILLING_SHARE } from '@howdah/api';
import type { Finding } from '@howdah/conditions';
import { formatQuantity, parseQuantity, type PersistentVolumeClaim } from '@howdah/kube';
import { ClaimNote, isSmallerThan, requestOf, type Volume } from '../model/claims.ts';
import type { Disk } from '../observe/disks.ts';
import { diskFilling } from '../status/conditions.ts';

/** WAL comes and goes, so a warning stays until there is clearly room again. */
const ROOMY = 0.7;
const STEP = 1.5;
const USUAL_GROWTH_MS = 5 * 60_000;
const MI = 2 ** 20;

export interface Sizing {
  field: string;
  /** As in the spec, with the size that all of these claims should have. */
  volume: Volume;
  /** Why that is more than the spec says, as the end of a sentence. */
  because?: string;
  /** One that is short of room, and what is being done about that. */
  filling?: { claim: string; reason: 'Growing' | 'SlowToGrow' | 'AtLimit' | 'NoMaxSize' | 'CannotGrow' };
}

/** The instances hold the same data, so their volumes grow together. */
export function planSize(
  field: string,
  volume: Volume,
  claims: PersistentVolumeClaim[],
  disks: Disk[],
  warned: boolean,
  now: number,
): Sizing {
  const least = parseQuantity(volume.size);
  const most = parseQuantity(volume.maxSize ?? volume.size);
  // A provider may give more than was asked for.
  const bytesOf = (claim: PersistentVolumeClaim): number =>
    Math.max(parseQuantity(requestOf(claim)), parseQuantity(claim.status?.capacity?.storage ?? '0'));
  const within = claims.filter((claim) => parseQuantity(requestOf(claim)) <= most);
  const present = Math.min(most, Math.max(least, ...within.map(bytesOf)));
  const sized = (bytes: number, because: string): Sizing =>
    bytes === least ? { field, volume } : { field, volume: { ...volume, size: formatQuantity(bytes) }, because };
  const kept = sized(present, 'the other volumes have grown');

  const usage = claims.flatMap((claim) =>
    disks.filter((disk) => disk.claim === claim.metadata.name).map((disk) => ({ ...disk, of: claim })),
  );
  const [fullest] = usage.toSorted((a, b) => fullness(b) - fullness(a));
  if (!fullest || fullness(fullest) < (warned ? ROOMY : FILLING_SHARE)) return kept;

  const { claim, of, capacityBytes } = fullest;
  // A file system grows a moment after its claim, and takes some of it for itself.
  const onItsWay = isSmallerThan(of, kept.volume.size) || capacityBytes < present * 0.7;
  if (onItsWay) {
    const since = bytesOf(of) >= present ? of.metadata.annotations?.[ClaimNote.growingSince] : undefined;
    const slow = now - Date.parse(since ?? '') > USUAL_GROWTH_MS;
    return { ...kept, filling: { claim, reason: slow ? 'SlowToGrow' : 'Growing' } };
  }
  if (Math.max(present, bytesOf(of)) >= most)
    return { ...kept, filling: { claim, reason: volume.maxSize ? 'AtLimit' : 'NoMaxSize' } };
  const next = Math.min(most, Math.ceil((present * STEP) / MI) * MI);
  return { ...sized(next, `"${claim}" is short of room`), filling: { claim, reason: 'Growing' } };
}

export function fullness({ usedBytes, capacityBytes }: Disk): number {
  return usedBytes / capacityBytes;
}

/** It names no percentage, which would rewrite the status at every look. */
export function diskFinding(sizings: Sizing[], disks: Disk[]): Finding {
  const filling = sizings.flatMap(({ field, filling }) => (filling ? { field, ...filling } : []));
  const worst = filling.find(({ reason }) => reason !== 'Growing') ?? filling[0];
  if (!worst) return diskFilling(undefined, disks.length > 0);
  const { field, claim, reason } = worst;
  const cure = {
    Growing: 'It is being made larger.',
    SlowToGrow: 'It was asked to grow over five minutes ago, and has not. Its Events say why.',
    AtLimit: `It has reached ${field}.maxSize. Raise that, or free some space.`,
    NoMaxSize: `Raise ${field}.size, or set ${field}.maxSize to let it grow by itself.`,
    CannotGrow: 'Its storage class cannot grow it. Free some space, or restore a Backup into a larger Database.',
  }[reason];
  return diskFilling({ reason, message: `Volume "${claim}" is short of room. ${cure}` }, true);
}
