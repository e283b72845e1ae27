/**
 * A smaller size or another storage class. One extra instance starts first. Then each replica gets new volumes, the
 * primary moves and gets its own, and the extra one goes. So there are never fewer copies than the spec asks for.
 * A single instance has no replica to move to, so there the extra one stays, and the old one goes.
 *
 * Claims are deleted here, and `restart.ts` replaces a pod that holds a deleted claim.
 */
import { MOST_INSTANCES } from '@howdah/agent-protocol';
import { instanceNames, type Database } from '@howdah/api';
import { formatQuantity, Job, parseQuantity, PersistentVolumeClaim, Pod } from '@howdah/kube';
import { amountIn } from '@howdah/postgres/setting-values';
import { endedJobsWith, hasTemplatesFor, needsNewVolume, sizeOf, type Volume, type Volumes } from '../model/claims.ts';
import { extraInstanceOf } from '../model/extra-instance.ts';
import { MB } from '../model/memory.ts';
import { DATA_VOLUME, WAL_VOLUME } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import { hasSoundLeader, type Writes } from '../model/writes.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';

type Move = NonNullable<NonNullable<Database['status']>['storageMove']>;
type Seen = Pick<Snapshot, 'database' | 'cluster' | 'claims' | 'disks' | 'statefulSet' | 'jobs'>;

interface MovePlan extends Report {
  /** It must be on record before a claim is deleted, or the extra instance starts. */
  change?: { storageMove: Move | undefined; onlyInstance?: string };
  /** An instance's claim of data comes last, so that a pass which is cut short leaves all to the next. */
  doomed: PersistentVolumeClaim[];
  /** Their pods would keep a doomed claim. */
  spent?: Job[];
  /** These wait for a claim that has no volume and never will. */
  stranded: Pod[];
  /** What the StatefulSet must make claims like. Otherwise it keeps the templates that it has. */
  templates?: Volumes;
  /** The instance that the primary is to move to. */
  moveTo?: string;
}

/** With the WAL's eighth and the file system's share, a volume then stays under the three quarters that count as filling. */
const FULLEST = 0.55;
/** On a small volume those two take more than their shares. */
const RESERVED = 128 * MB;
const SIZE_STEP = 256 * MB;

/** `replicas` is that of the spec as it is stored, without the extra instance. */
export function planMove(
  seen: Seen,
  replicas: number,
  wanted: Volumes,
  writes: Pick<Writes, 'ok' | 'lacksReplica' | 'standby'>,
): MovePlan {
  const {
    database,
    statefulSet,
    cluster: { instances, primary },
  } = seen;
  const before = database.status?.storageMove;
  const idle: MovePlan = { doomed: [], stranded: [] };
  const misfits = (name: string): PersistentVolumeClaim[] =>
    claimsOf(seen, name).filter((claim) => !claim.metadata.deletionTimestamp && isMisfit(claim, wanted));
  const [wantedNames, extra] = [instanceNames(database, replicas), extraInstanceOf(database, replicas)];
  const own = instances.filter(({ name }) => wantedNames.includes(name));
  // A pass that was cut short has deleted its claim of WAL, and not yet that of its data.
  const isHalfDeleted = (name: string): boolean => {
    const [first, data] = claimsOf(seen, name).map(({ metadata }) => metadata);
    return Boolean(first?.deletionTimestamp && data && data.uid === before?.claimUid && !data.deletionTimestamp);
  };
  const needsVolumes = ({ name }: { name: string }): boolean => !misfits(name).every(isUnbound) || isHalfDeleted(name);
  const toMove = own.filter(needsVolumes);
  const unbound = instances.filter(({ name }) => misfits(name).some(isUnbound));
  if (!before && toMove.length + unbound.length === 0) return idle;

  const isSound = primary !== undefined && hasSoundLeader(writes);
  const obstacle = toMove.length > 0 ? whyNotMove(seen, replicas, wanted, isSound) : undefined;
  if (obstacle) return { ...idle, ...obstacle };

  const templates = withClassesInUse(seen, wanted);
  const plan = { ...idle, templates, awaited: moving('Waiting for its StatefulSet to be made anew.') };
  const { type, offline } = database.status?.operation ?? {};
  if (!hasTemplatesFor(statefulSet, templates) || offline || type === 'Rewind') return plan;
  if (unbound.length > 0) {
    const doomed = unbound.flatMap(({ name }) => misfits(name).filter(isUnbound));
    return { ...plan, doomed, stranded: unbound.map(({ pod }) => pod) };
  }

  const isWell = ({ name, healthy, fenced }: (typeof instances)[number]): boolean =>
    healthy &&
    !fenced &&
    (isHalfDeleted(name) || claimsOf(seen, name).every(({ metadata }) => !metadata.deletionTimestamp));
  const areWell = (names: string[]): boolean =>
    isSound && names.every((name) => instances.some((each) => each.name === name && isWell(each)));
  const step = (message: string, more: Partial<MovePlan> = {}): MovePlan => ({
    ...plan,
    awaited: moving(message),
    ...more,
  });
  const becomes = (storageMove: Move | undefined): Pick<MovePlan, 'change'> => ({ change: { storageMove } });

  if (toMove.length === 0 && before?.phase === 'ScalingDown') {
    const going = {
      ...plan,
      awaited: { reason: 'ScalingDown', message: `Waiting for instance "${before.instance}" to go.` },
    };
    // Its volumes go only once another instance is seen to have the data.
    if (replicas === 0) return idle;
    // An upgrade that has begun since has use for it.
    if (instanceNames(database).includes(before.instance)) return { ...going, ...becomes(undefined) };
    const left = claimsOf(seen, before.instance).filter(({ metadata }) => !metadata.deletionTimestamp);
    if (!areWell(wantedNames) || instances.some(({ name }) => name === before.instance)) return going;
    return { ...going, ...deleting(seen, left), ...becomes(left.length > 0 ? before : undefined) };
  }
  if (toMove.length === 0) {
    const isDone = before && (replicas === 0 || areWell(wantedNames));
    return step(
      'Waiting for the last copy.',
      isDone ? becomes({ phase: 'ScalingDown', instance: before.instance }) : {},
    );
  }

  const copying: Move = { phase: 'Copying', instance: extra };
  const starting = `First the extra instance "${extra}" starts.`;
  if (before?.phase !== 'Copying' || before.instance !== extra) return step(starting, becomes(copying));
  if (!areWell([...wantedNames, extra]) || type !== undefined)
    return step('Waiting until all are ready, and no operation runs.');

  // Whoever recorded a claim may yet delete it, so no other is chosen while it is there.
  const heirs = replicas === 1 ? instances.filter((each) => each.name === extra && needsVolumes(each)) : [];
  const replicasLeft = [...toMove, ...heirs].filter(({ name }) => name !== primary?.name);
  const begun = instances.find(
    ({ name, claim }) => name !== primary?.name && claim && claim.metadata.uid === before.claimUid,
  );
  if (replicas === 1 && primary?.name === extra && heirs.length === 0 && !begun) {
    const storageMove: Move = { phase: 'ScalingDown', instance: toMove[0]?.name ?? '' };
    return step(`"${extra}" stays.`, { change: { storageMove, onlyInstance: extra } });
  }
  const next = begun ?? (isHalfDeleted(primary?.name ?? '') ? undefined : replicasLeft.at(-1));
  if (next) {
    const doomed = claimsOf(seen, next.name);
    return step(`"${next.name}" is next.`, {
      ...deleting(seen, doomed),
      ...becomes({ ...copying, claimUid: doomed.at(-1)?.metadata.uid }),
    });
  }
  const moveTo = own.find(({ name }) => name !== primary?.name)?.name ?? extra;
  return step(`The primary moves to "${moveTo}".`, { moveTo });
}

function moving(message: string): Note {
  return { reason: 'MovingStorage', message: `Its instances get new volumes, one at a time. ${message}` };
}

function deleting({ jobs }: Seen, doomed: PersistentVolumeClaim[]): Pick<MovePlan, 'doomed' | 'spent'> {
  return { doomed, spent: endedJobsWith(doomed, jobs) };
}

function claimsOf({ claims }: Seen, instance: string): PersistentVolumeClaim[] {
  return [WAL_VOLUME, DATA_VOLUME].flatMap((kind) =>
    claims.filter(({ metadata }) => metadata.name === `${kind}-${instance}`),
  );
}

function isMisfit(claim: PersistentVolumeClaim, { data, wal }: Volumes): boolean {
  const volume = claim.metadata.name.startsWith(`${DATA_VOLUME}-`) ? data : wal;
  return volume !== undefined && needsNewVolume(claim, volume);
}

/** One that names a volume, or something to copy, may have data on its way. */
function isUnbound({ spec, status }: PersistentVolumeClaim): boolean {
  return status?.phase === 'Pending' && !spec?.volumeName && !spec?.dataSource;
}

/** With no class in the spec, a smaller volume is of the class that the primary's has, and not of today's default. */
function withClassesInUse(seen: Seen, { data, wal }: Volumes): Volumes {
  const inUse = claimsOf(seen, seen.cluster.leader ?? '').filter((claim) => !isUnbound(claim));
  const of = (kind: string, volume: Volume): Volume => ({
    ...volume,
    storageClassName:
      volume.storageClassName ??
      inUse.find(({ metadata }) => metadata.name.startsWith(`${kind}-`))?.spec?.storageClassName,
  });
  return { data: of(DATA_VOLUME, data), wal: wal && of(WAL_VOLUME, wal) };
}

function whyNotMove(
  seen: Seen,
  replicas: number,
  { data, wal }: Volumes,
  isSound: boolean,
): Pick<Report, 'problem' | 'awaited'> | undefined {
  const {
    database,
    disks,
    cluster: { primary },
  } = seen;
  if (replicas >= MOST_INSTANCES) {
    const message = `New volumes need one more instance for a while. Lower spec.replicas to ${MOST_INSTANCES - 1}, or take the change back.`;
    return { problem: { reason: 'TooManyInstances', message } };
  }
  if (!primary || !isSound) return { awaited: moving('That needs a primary.') };

  const mostWal = 2 * MB * (amountIn('MB', database.status?.parameters?.max_wal_size ?? '') ?? 0);
  for (const claim of claimsOf(seen, primary.name)) {
    const isData = claim.metadata.name.startsWith(`${DATA_VOLUME}-`);
    const { size = sizeOf(claim) } = (isData ? data : wal) ?? {};
    if (parseQuantity(size) >= parseQuantity(sizeOf(claim))) continue;
    const used = disks.find((disk) => disk.claim === claim.metadata.name)?.usedBytes;
    if (used === undefined) return { awaited: moving(`Waiting for "${primary.name}" to say how full its volume is.`) };
    // A new copy begins with none of the old WAL.
    const forData = isData ? (used - (wal ? 0 : primary.walBytes)) / FULLEST + RESERVED : 0;
    const needed = forData + (isData && wal ? 0 : mostWal);
    if (needed <= parseQuantity(size)) continue;
    const least = formatQuantity(Math.min(Math.ceil(needed / SIZE_STEP) * SIZE_STEP, parseQuantity(sizeOf(claim))));
    const message = `spec.${isData ? 'storage' : 'walStorage'}.size is ${size}, which would leave the data too little room. Set it to ${least} or more.`;
    return { problem: { reason: 'CannotShrink', message } };
  }
  return undefined;
}

export async function moveStorage({ change, doomed, spent = [], stranded }: MovePlan, pass: Pass): Promise<void> {
  // A compare-and-swap, so that two processes never each take a copy away.
  if (change ?? doomed.length > 0) await pass.record(change ?? {});
  for (const job of spent) await pass.kube.delete(Job, job);
  for (const claim of doomed) {
    // An instance writes to its claim as it is promoted.
    await pass.kube.delete(PersistentVolumeClaim, claim, { ifUnchanged: true });
    await pass.kube.event(
      'VolumeDeleted',
      `Volume "${claim.metadata.name}" goes, because ${change?.storageMove?.phase === 'ScalingDown' ? 'its instance has gone for good' : 'the spec asks for another size or class'}.`,
    );
  }
  for (const pod of stranded) await pass.kube.delete(Pod, pod);
}
