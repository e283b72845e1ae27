/** The Job before a restore: finds the lineage and the backup that a request calls for. It writes nothing. */
import { setTimeout } from 'node:timers/promises';
import type { RequestOf, ResultOf } from '@howdah/agent-protocol';
import { backupsOf, eachCluster, readCatalog, type Backup, type Catalog } from '../archive/catalog.ts';
import { PgBackRest, secondArchiveId } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { MOVE_AHEAD_BYTES, SEGMENT_BYTES, segmentOf, timelineOf } from '../archive/timelines.ts';
import { isLineage, upgradeBackups } from '../archive/upgrade-stanza.ts';
import { backupsIn, rangesOf, readWalIndex, type WalIndex } from '../archive/wal-index.ts';
import { AgentError } from '../failure.ts';
import { instant, secondsOf } from '../log.ts';
import { choosePoint, type RestorePoint } from './point.ts';

type Request = RequestOf<'plan-restore'>;
type Result = ResultOf<'plan-restore'>;

/** A running source confirms its latest commits within this time. */
const CATCH_UP_S = 75;

export async function planRestore(request: Request): Promise<Result> {
  const second = secondArchiveId();
  if (!second) return planIn(undefined, request);
  // The first may have been lost with its volume, or been down.
  const [inFirst, inSecond] = [await reachOf(undefined), await reachOf(second)];
  const from = async (id: string | undefined): Promise<Result> => ({
    ...(await planIn(id, request)),
    inSecond: id ? true : undefined,
  });
  const [newer, other] = inSecond > inFirst ? [second, undefined] : [undefined, second];
  return from(newer).catch((error: unknown) => {
    // Each has its own retention and its own backups, so the other may have that point.
    const isPoint = request.time ?? request.backupId ?? request.lineage;
    const isAbsent = error instanceof AgentError && (error.code === 'OutsideWindow' || error.code === 'NoBackup');
    if (!isPoint || !isAbsent) throw error;
    return from(other).catch(() => Promise.reject(error));
  });
}

async function planIn(archiveId: string | undefined, request: Request): Promise<Result> {
  const lineages = await lineagesIn(archiveId);
  if (request.unlessDone !== undefined && (await wasDone(lineages, request)))
    return { ...(await choose(lineages, {})), doneBefore: true };
  const wanted = lineages.filter(({ lineage }) => lineage === (request.lineage ?? lineage));
  return request.onlyIfDone || (wanted.length === 0 && request.mayBeEmpty) ? {} : choose(wanted, request);
}

/** Newest first. Listing fails for a bucket that is missing, forbidden or out of reach. */
async function lineagesIn(archiveId: string | undefined): Promise<PgBackRest[]> {
  const archive = PgBackRest.open({ archiveId });
  const names = new Set([...(await archive.list('archive')), ...(await archive.list('backup'))]);
  return [...names]
    .filter(isLineage)
    .sort()
    .reverse()
    .map((lineage) => PgBackRest.open({ archiveId, lineage }));
}

/** Sorts by how new its data is. A lineage that has served counts even with no backup, so that it is not passed over. */
async function reachOf(archiveId: string | undefined): Promise<string> {
  for (const archive of await lineagesIn(archiveId)) {
    const catalog = await readCatalog(archive);
    if (!catalog || !(await readWalIndex(archive, catalog))) continue;
    const wal = new StoredWal(archive, catalog);
    const last = await wal.lastOf(Math.max(1, ...(await wal.timelineIds())));
    // An upgrade in place goes on with the next WAL file. A move, in either direction, goes on far beyond it.
    const moves = String(Math.floor(((last ? segmentOf(last) : 0) * SEGMENT_BYTES) / MOVE_AHEAD_BYTES)).padStart(
      3,
      '0',
    );
    return [archive.lineage, moves, catalog.version, Number(backupsOf(catalog).length > 0), last].join(' ');
  }
  return '';
}

/** For data that this pod is to open, and so must be of its version. */
export async function findPoint(request: Pick<Request, 'lineage' | 'time'>, version: number): Promise<RestorePoint> {
  const { backupId = '', timeline = 1, lastWal, version: found = version } = await planIn(undefined, request);
  if (found === version) return { backupId, timeline, lastWal };
  const cure = 'Restore that as a new Database, with "kubectl howdah restore"';
  throw new AgentError('Refused', `the data of that time is of version ${found}, from before an upgrade. ${cure}`);
}

/** Whether the newest lineage that has served got its first data by this very `restoreFrom`. */
async function wasDone(lineages: PgBackRest[], { unlessDone, doneAfter }: Request): Promise<boolean> {
  for (const archive of lineages) {
    const { lineage } = archive;
    const catalog = await readCatalog(archive);
    if (!catalog) continue;
    const reading = eachCluster(catalog).map((cluster) => readWalIndex(archive, cluster));
    const indexes = (await Promise.all(reading)).flatMap((index) => index ?? []);
    if (indexes.length === 0) continue;
    if (lineage > (doneAfter ?? lineage) && indexes.every(({ restoredFrom }) => restoredFrom === undefined)) {
      const unknown = 'Howdah 0.1.0 did not record whether it came of this request';
      throw new AgentError('AlreadyRestored', `its own archive has a later lineage, ${lineage}, and ${unknown}`);
    }
    return indexes.some(({ restoredFrom }) => restoredFrom === unlessDone);
  }
  return false;
}

async function choose(lineages: PgBackRest[], { time, backupId, notBefore, forStandby }: Request): Promise<Result> {
  const windows: string[] = [];
  for await (const { archive, catalog } of histories(lineages, !time && !backupId)) {
    const found = { lineage: archive.lineage, version: catalog.version };
    const backups = backupsOf(catalog);
    if (backupId) {
      if (backups.some(({ id }) => id === backupId)) return { ...found, backupId };
      continue;
    }

    const index = await caughtUp(archive, catalog, time ?? notBefore);
    if (index?.demotion && !time && !forStandby)
      throw new AgentError('SourceIsStandby', `its archive ends at ${index.time}, when its primary role moved away`);
    if (index && !time && notBefore && secondsOf(index.time) < secondsOf(notBefore))
      throw new AgentError('SourceBehind', `it is running, and its archive has its commits only up to ${index.time}`);
    const wal = new StoredWal(archive, catalog);
    // Where its WAL does not lead on to the index's, the replay says so.
    if (index && backups.length === 0 && !time && !forStandby)
      for (const backup of await upgradeBackups(archive, catalog))
        backups.push({ ...backup, firstWal: index.firstWal });
    const point = index && (await choosePoint(index, backups, wal, time ? secondsOf(time) : undefined));
    if (point) return { ...found, ...point };
    if (!time) {
      const newest = catalog.backups.at(-1);
      const gap = newest?.cluster === catalog.id ? 'no WAL leads on from' : 'it was upgraded after';
      throw new AgentError('WalMissing', `${gap} its newest backup, whose backupId is ${newest?.id ?? ''}`);
    }
    windows.push(...(await windowsOf(index, backups, wal)));
  }

  if (!time || windows.length === 0) throw new AgentError('NoBackup', `it holds no backup ${backupId ?? 'to restore'}`);
  const offered = windows.slice(0, 5).join(', and ');
  throw new AgentError('OutsideWindow', `${time} is outside what it can restore, which is ${offered}`);
}

/** Newest first. A time may lie before an upgrade, but the latest data is never of an earlier version. */
async function* histories(
  lineages: PgBackRest[],
  wantsLatest: boolean,
): AsyncGenerator<{ archive: PgBackRest; catalog: Catalog }> {
  for (const [position, archive] of lineages.entries()) {
    const { lineage } = archive;
    const catalog = await readCatalog(archive);
    if (catalog?.backups.length) {
      for (const each of eachCluster(catalog))
        if (each.id === catalog.id || (!wantsLatest && backupsOf(each).length > 0)) yield { archive, catalog: each };
    } else if (catalog && wantsLatest && (await readWalIndex(archive, catalog))) {
      const before = lineages[position + 1]?.lineage;
      const older = before ? `. The one before it is ${before}` : '';
      throw new AgentError('NewestHasNoBackup', `its newest lineage, ${lineage}, has served but has no backup${older}`);
    }
  }
}

/** Waits for a source that is running to confirm the time that is wanted. */
async function caughtUp(archive: PgBackRest, catalog: Catalog, wanted?: string): Promise<WalIndex | undefined> {
  const now = (): number => Date.now() / 1000;
  for (const deadline = now() + CATCH_UP_S; ;) {
    const index = await readWalIndex(archive, catalog);
    if (!wanted || !index || index.demotion) return index;
    const [confirmed, until] = [secondsOf(index.time), secondsOf(wanted)];
    if (now() - confirmed >= 2 * CATCH_UP_S || confirmed >= until || Math.max(until, now()) > deadline) return index;
    await setTimeout(2000);
  }
}

/** Newest first. */
async function windowsOf(index: WalIndex | undefined, backups: Backup[], wal: StoredWal): Promise<string[]> {
  const windows = [];
  for (const range of rangesOf(index).reverse()) {
    const [first] = backupsIn(range, backups, await wal.timeline(timelineOf(range.lastWal)));
    if (first && first.ended < secondsOf(range.time)) windows.push(`from ${instant(first.ended + 1)} to ${range.time}`);
  }
  return windows;
}
