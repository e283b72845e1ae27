/** Which backup and which timeline give the latest data, or the data of some time. */
import type { WalRange } from '@howdah/agent-protocol';
import type { Backup } from '../archive/catalog.ts';
import type { StoredWal } from '../archive/stored-wal.ts';
import { SEGMENT_BYTES, segmentOf, timelineOf, type Timeline } from '../archive/timelines.ts';
import { backupsIn, rangesOf, type WalIndex } from '../archive/wal-index.ts';
import { secondsOf } from '../log.ts';

type Wal = Pick<StoredWal, 'timeline' | 'timelineIds' | 'lastOf'>;

export interface RestorePoint {
  backupId: string;
  timeline: number;
  /** The replay must reach this file, unless it stops at the time. */
  lastWal?: string;
}

/** `until` is in Unix seconds. Undefined if nothing leads there. */
export async function choosePoint(
  index: WalIndex,
  backups: Backup[],
  wal: Wal,
  until?: number,
): Promise<RestorePoint | undefined> {
  const range = until === undefined ? index : rangesOf(index).find(({ time }) => until <= secondsOf(time));
  if (!range) return undefined;
  const timeline = await (until === undefined ? newestTimeline(index, wal) : timelineAt(until, index, range, wal));
  const usable = backupsIn(range, backups, timeline).filter(({ ended }) => ended + 1 <= (until ?? Infinity));
  // The WAL has no part in damage to a page, so an older backup gives the same rows without it.
  const backup = usable.findLast(({ damaged }) => !damaged) ?? usable.at(-1);
  if (!backup) return undefined;
  const leadsThere = timeline.sharedUntil(range.lastWal) === segmentOf(range.lastWal);
  const lastWal = leadsThere ? range.lastWal : await wal.lastOf(timeline.id);
  return { backupId: backup.id, timeline: timeline.id, lastWal };
}

/** A primary that was lost before it confirmed anything has the newest data all the same. */
async function newestTimeline(index: WalIndex, wal: Wal): Promise<Timeline> {
  const confirmed = timelineOf(index.lastWal);
  const later = (await wal.timelineIds()).filter((id) => id > confirmed);
  for (const id of later.sort((a, b) => b - a)) if (await wal.lastOf(id)) return wal.timeline(id);
  return wal.timeline(confirmed);
}

/**
 * The timeline that has the most of the one that was live at that time. A failover may have abandoned its end.
 * Then it, or another of its children, has more of it than the present one.
 */
async function timelineAt(until: number, { began }: WalIndex, range: WalRange, wal: Wal): Promise<Timeline> {
  const confirmed = await wal.timeline(timelineOf(range.lastWal));
  const onTheWay = new Set([...confirmed.forks.keys(), confirmed.id]);
  const known = [...onTheWay.union(new Set(await wal.timelineIds()))].filter((id) => id <= confirmed.id);
  // One that began at an unknown time counts only if the present data came of it.
  const begun = known.filter((id) => (began[id] ?? (onTheWay.has(id) ? -Infinity : Infinity)) <= until);

  for (const live of begun.sort((a, b) => b - a)) {
    if (live === confirmed.id) break;
    const children = [confirmed];
    for (const id of known)
      if (id > live && !onTheWay.has(id) && (await wal.lastOf(id))) children.push(await wal.timeline(id));
    const last = await wal.lastOf(live);
    const reaches = [
      ...children.map(({ id, forks }) => ({ id, end: forks.get(live) ?? -1 })),
      { id: live, end: last ? (segmentOf(last) + 1) * SEGMENT_BYTES : -1 },
    ];
    const [furthest] = reaches.filter(({ end }) => end >= 0).sort((a, b) => b.end - a.end || b.id - a.id);
    if (furthest) return wal.timeline(furthest.id);
  }
  return confirmed;
}
