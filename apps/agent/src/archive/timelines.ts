/** A lineage's history is a tree: each promotion begins a timeline, which leaves its parent at some position. */

export const SEGMENT_BYTES = 16 * 2 ** 20;

/** How far ahead of the data that it follows an upgrade's subscriber begins its WAL. Positions then only ever rise. */
export const MOVE_AHEAD_BYTES = 2 ** 44;

/** A history file with only this in it keeps PostgreSQL from choosing its number. It is never archived. */
export const RESERVED = '# Another instance has used this timeline.\n';

const hex = (number: number): string => number.toString(16).toUpperCase().padStart(8, '0');

/** A WAL file's number in the log, whatever its timeline. */
export function segmentOf(walName: string): number {
  return parseInt(walName.slice(8, 16), 16) * 256 + parseInt(walName.slice(16, 24), 16);
}

export function timelineOf(fileName: string): number {
  return parseInt(fileName.slice(0, 8), 16);
}

export function historyName(timeline: number): string {
  return `${hex(timeline)}.history`;
}

export function positionOf(lsn: string): number {
  const [high = '', low = ''] = lsn.split('/');
  return parseInt(high, 16) * 2 ** 32 + parseInt(low, 16);
}

export class Timeline {
  readonly id: number;
  /** For each ancestor, the position at which the way here leaves it. */
  readonly forks: ReadonlyMap<number, number>;

  constructor(id: number, history = '') {
    const entries = [...history.matchAll(/^(\d+)\s+(\S+)/gm)];
    const ends = entries.map(([, , lsn = '']) => positionOf(lsn));
    this.id = id;
    // A restore that stops early leaves its parent before that one began.
    this.forks = new Map(entries.map(([, parent], index) => [Number(parent), Math.min(...ends.slice(index))]));
  }

  /** The segment's file on the way here. The one in which a timeline began belongs to that timeline. */
  walName(segment: number): string {
    const owners = [...this.forks].filter(([, end]) => segment < Math.floor(end / SEGMENT_BYTES)).map(([id]) => id);
    return hex(Math.min(this.id, ...owners)) + hex(Math.floor(segment / 256)) + hex(segment % 256);
  }

  /** Whether the backup ended on the way here. */
  follows(backup: { lastWal: string; end: number }): boolean {
    const own = timelineOf(backup.lastWal);
    return own === this.id || backup.end <= (this.forks.get(own) ?? -1);
  }

  /**
   * Where the way to `position` on this timeline parts from the way to `end` on another. Undefined if either way leads
   * on to the other.
   */
  partsFrom(position: number, other: Timeline, end: number): number | undefined {
    const [ours, theirs] = [new Map(this.forks).set(this.id, position), new Map(other.forks).set(other.id, end)];
    let shared = 0;
    for (const [id, ourEnd] of ours) {
      const theirEnd = theirs.get(id);
      if (theirEnd === undefined) return shared;
      const [weStay, theyStay] = [id === this.id, id === other.id];
      if ((weStay && (theyStay || ourEnd <= theirEnd)) || (theyStay && theirEnd <= ourEnd)) return undefined;
      shared = Math.min(ourEnd, theirEnd);
      if (ourEnd !== theirEnd) break;
    }
    return shared;
  }

  /** Of the files up to this one, the last segment that is on the way here too. Undefined if it is no ancestor's. */
  sharedUntil(walName: string): number | undefined {
    if (timelineOf(walName) === this.id) return segmentOf(walName);
    const fork = this.forks.get(timelineOf(walName));
    return fork === undefined ? undefined : Math.min(segmentOf(walName), Math.floor(fork / SEGMENT_BYTES) - 1);
  }
}
