/** Brings the archive's WAL index up to what the primary has confirmed, and says what can now be restored. */
import { readdir } from 'node:fs/promises';
import { WalRange, type ArchiveStatus } from '@howdah/agent-protocol';
import { backupsOf, currentCatalog, ensureStanza, type Catalog } from '../archive/catalog.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { segmentOf, Timeline, timelineOf } from '../archive/timelines.ts';
import {
  backupsIn,
  extendRange,
  Promotions,
  rangesOf,
  readWalIndex,
  writeWalIndex,
  type WalIndex,
} from '../archive/wal-index.ts';
import { readIfThere } from '../files.ts';
import { instant } from '../log.ts';
import { isReserved } from './reserved.ts';
import { localTimeline, PROMOTIONS, WAL } from './self.ts';
import { sendWal } from './send-wal.ts';

/** PostgreSQL has archived the segment `last` of this timeline, which has every commit up to `time`. */
interface Confirmed {
  timeline: number;
  last: number;
  time: number;
  demotion?: string;
}

const MOST_WINDOWS = 16;

export async function updateIndex(id: string, confirmed: Confirmed | undefined): Promise<ArchiveStatus> {
  const archive = PgBackRest.open({ archiveId: id });
  const catalog = (await currentCatalog(archive)) ?? (await ensureStanza(archive).then(() => currentCatalog(archive)));
  if (!catalog || !confirmed) return { id };

  const wal = new StoredWal(archive, catalog);
  const own = await localTimeline(confirmed.timeline);
  const index = await nextIndex(archive, catalog, wal, own, confirmed);
  await writeWalIndex(archive, index);

  const restorableFrom = (range: WalRange, timeline: Timeline): string | undefined => {
    const [first] = backupsIn(range, backupsOf(catalog), timeline);
    return first && instant(first.ended + 1);
  };
  const earlierWindows = [];
  for (const range of index.earlier) {
    const from = restorableFrom(range, await wal.timeline(timelineOf(range.lastWal)));
    if (from && from <= range.time) earlierWindows.push({ from, to: range.time });
  }
  return {
    id,
    confirmed: WalRange.parse(index),
    oldestBackupId: catalog.backups[0]?.id,
    restorableFrom: restorableFrom(index, own),
    earlierWindows: earlierWindows.slice(-MOST_WINDOWS),
  };
}

async function nextIndex(
  archive: PgBackRest,
  catalog: Catalog,
  wal: StoredWal,
  timeline: Timeline,
  { last, time, demotion }: Confirmed,
): Promise<WalIndex> {
  /** What a lost primary left unarchived is sent from here, if it can be. */
  const ensureStored = async (name: string): Promise<boolean> => (await wal.has(name)) || sendWal(archive, name);

  const before = await readWalIndex(archive, catalog);
  if (!before || timelineOf(before.lastWal) !== timeline.id) {
    for (const name of await readdir(WAL))
      if (name.endsWith('.history') && !(await isReserved(name))) await ensureStored(name);
  }

  const starts = backupsOf(catalog).map(({ firstWal }) => segmentOf(firstWal));
  const oldest = starts.length > 0 ? Math.min(...starts) : last + 1;
  const { first, earlier } = await extendRange(rangesOf(before), timeline, { last, oldest }, ensureStored);
  return {
    version: catalog.version,
    firstWal: before && segmentOf(before.firstWal) === first ? before.firstWal : timeline.walName(first),
    lastWal: timeline.walName(last),
    time: instant(time),
    earlier: earlier.filter(({ lastWal }) => segmentOf(lastWal) >= oldest),
    began: { ...before?.began, ...Promotions.parse(JSON.parse((await readIfThere(PROMOTIONS)) ?? '{}')) },
    restoredFrom: before?.restoredFrom ?? archive.access.restoredFrom ?? null,
    demotion,
  };
}
