/**
 * A standby's `restore_command`. PostgreSQL follows the highest timeline that it finds a history file for, and does not
 * start if its data is not on the way there. So it gets only what leads on from its data to the source's newest timeline.
 */
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { Path } from '@howdah/agent-protocol';
import { historyName, positionOf, RESERVED, segmentOf, type Timeline, timelineOf } from '../archive/timelines.ts';
import { failureOf } from '../failure.ts';
import { exists, remove } from '../files.ts';
import { isReserved } from '../instance/reserved.ts';
import { localTimeline, WAL } from '../instance/self.ts';
import { readSpec } from '../instance/spec.ts';
import { log } from '../log.ts';
import { controlData } from '../programs.ts';
import type { ArchiveView, Source } from './source.ts';

/** Any process of the pod can call, so it can name only the two files that PostgreSQL restores to. */
const REQUEST = /^restore ([0-9A-F]{24}|[0-9A-F]{8}\.history) pg_wal\/(RECOVERYXLOG|RECOVERYHISTORY)$/;

/** While it waits for the next segment, PostgreSQL asks again and again for the one that it has. */
let lastGiven: string | undefined;

export async function restoreCommand(line: string, source: Source, signal: AbortSignal): Promise<boolean> {
  const [, name, target] = REQUEST.exec(line) ?? [];
  const spec = readSpec()?.standby;
  if (!name || !target || !spec) return false;
  try {
    const view = await source.lastInArchive(spec);
    const [give, to] = [name.endsWith('.history') ? giveHistory : giveSegment, `${WAL}/${target}`];
    return await give(name, to, view, signal);
  } catch (error) {
    log(`Cannot restore ${name} from the source's archive: ${failureOf(error).message}`, 'WARNING');
    return false;
  }
}

async function giveSegment(
  name: string,
  target: string,
  view: ArchiveView | undefined,
  signal: AbortSignal,
): Promise<boolean> {
  // A deposed primary may have archived past the point at which its successor took over.
  if (view?.timeline?.walName(segmentOf(name)) !== name || !(await view.wal.has(name))) return false;
  if (name === lastGiven && (await exists(`${WAL}/${name}`))) return false;
  // It would replace a file of this data's own, if the two have used one timeline number.
  if (!(await leadsOn(view.timeline))) return false;
  await view.archive.run(['--io-timeout=10', 'archive-get', name, target], { signal });
  lastGiven = name;
  return true;
}

async function giveHistory(name: string, target: string, view: ArchiveView | undefined): Promise<boolean> {
  if (await exists(`${WAL}/${name}`)) {
    await removeDiverged();
    return false;
  }
  const id = timelineOf(name);
  if (!view?.timeline || id > view.timeline.id || !(await leadsOn(view.timeline))) return false;
  // PostgreSQL stops looking at the first number that has no file, and the source may have passed one over.
  await writeFile(target, (await view.wal.history(id)) ?? RESERVED);
  return true;
}

/** Streaming brings in every history file of the source's. A server that is running takes no harm from that. */
async function removeDiverged(): Promise<void> {
  if (!/^starting/m.test(await readFile(`${Path.data}/postmaster.pid`, 'utf8'))) return;
  const ids = (await readdir(WAL)).filter((name) => name.endsWith('.history')).map(timelineOf);
  const { timeline: own } = await dataReaches();
  for (const id of ids.filter((id) => id > own).sort((a, b) => b - a)) {
    if (!(await isReserved(historyName(id))) && (await leadsOn(await localTimeline(id)))) return;
    await remove(`${WAL}/${historyName(id)}`);
  }
}

async function leadsOn(timeline: Timeline): Promise<boolean> {
  const { timeline: id, position } = await dataReaches();
  return (await localTimeline(id)).partsFrom(position, timeline, Infinity) === undefined;
}

/** From the control file, since the server may be starting. */
async function dataReaches(): Promise<{ timeline: number; position: number }> {
  const control = await controlData(Path.data);
  const timelines = [control["Latest checkpoint's TimeLineID"], control["Min recovery ending loc's timeline"]];
  const positions = [control['Latest checkpoint location'], control['Minimum recovery ending location']];
  return {
    timeline: Math.max(...timelines.map(Number)),
    position: Math.max(...positions.map((lsn = '0/0') => positionOf(lsn))),
  };
}
