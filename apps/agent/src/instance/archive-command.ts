/**
 * The other end of `bin/pgbackrest-push`. Replicas run that too, so each keeps a file until the archive has it, and
 * sends it if no other instance does.
 */
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { Path } from '@howdah/agent-protocol';
import { currentCatalog, ensureStanza } from '../archive/catalog.ts';
import { PgBackRestError } from '../archive/errors.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { timelineOf } from '../archive/timelines.ts';
import { AgentError, failureOf } from '../failure.ts';
import { readIfThere } from '../files.ts';
import { log } from '../log.ts';
import type { ArchiveReporter } from './archive-reporter.ts';
import { isReserved } from './reserved.ts';
import { isReplica, readySegments, self, WAL } from './self.ts';
import { sendBatch } from './send-batch.ts';
import { followsSource } from './spec.ts';

/** A file of `pg_wal`, and the archive's id. That keeps a file from going to the old archive after a move. */
const REQUEST = /^(?:[\w/.]*\/)?([0-9A-F]{8}[.\w]*) (\w+)$/;
const HEAD_START_MS = 3000;
/** PostgreSQL's archiver waits for all of a batch, and a shutdown for the archiver. */
const MOST_IN_BATCH = 16;

/** What a replica last saw in the archive, so that a busy one lists it once for many files. */
let seen: { archiveId: string; names: string[] } | undefined;

/** The segments of the last batch that PostgreSQL has yet to ask for. Each is stored in this archive. */
let ahead: { archiveId: string; names: Set<string> } | undefined;

export async function archiveCommand(line: string, reporter: ArchiveReporter, caller: AbortSignal): Promise<boolean> {
  const [, name, archiveId] = REQUEST.exec(line) ?? [];
  if (!name || !archiveId || !isFinished(name)) return false;
  try {
    await push(name, archiveId, reporter.lastFailedAt, caller);
    reporter.pushed(archiveId);
    return true;
  } catch (error) {
    if (caller.aborted) return false;
    reporter.pushed(archiveId, error);
    log(`Cannot archive ${name}: ${failureOf(error).message}`, 'WARNING');
    return false;
  }
}

/** Any process of the pod can call, and a segment that is still being written would keep the whole one out for ever. */
function isFinished(name: string): boolean {
  return ['ready', 'done'].some((state) => existsSync(`${WAL}/archive_status/${name}.${state}`));
}

async function push(
  name: string,
  archiveId: string,
  lastFailedAt: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  const file = `${WAL}/${name}`;
  if (await isReserved(name)) return;
  // No backup can be taken of a standby, so nothing would ever use its WAL, or expire it.
  if (followsSource() && (await isReplica())) return;
  if (ahead?.archiveId === archiveId && ahead.names.delete(name)) return;
  const archive = PgBackRest.open({ archiveId, signal });
  const state = await serverState();
  // A shutdown waits for three attempts, and clients for the shutdown. The successor has the file too, and sends it.
  // But a rewind removes the files. Before one, an attempt from when PostgreSQL ran says too little.
  if (lastFailedAt && (state === 'stopping' || (state === 'stopped' && Date.now() - lastFailedAt < 2000)))
    throw new AgentError('Pending', 'the last attempt failed, and PostgreSQL is stopping');
  if ((await isReplica()) && (await wasSentByAnother(archive, name))) return;

  // Whatever keeps a file from going with the others shows when it is sent alone.
  if (state === 'running' && !lastFailedAt && !(await isReplica()) && (await pushBacklog(archive, name))) return;

  try {
    await archive.push(file, (await serverState()) === 'running' ? undefined : 10);
  } catch (error) {
    if (PgBackRestError.is(error, 'ArchiveDuplicateError') && (await isOfEarlierTimeline(name))) return;
    if (state !== 'running' || (await isReplica()) || (await currentCatalog(archive))) throw error;
    await ensureStanza(archive);
    await archive.push(file);
  }
}

/** PostgreSQL asks for one file at a time. Resolves to whether that one has been sent along with those that follow it. */
async function pushBacklog(archive: PgBackRest, name: string): Promise<boolean> {
  const batch = (await readySegments()).filter((each) => each >= name).slice(0, MOST_IN_BATCH);
  if (batch.length < 2 || batch[0] !== name) return false;
  ahead = { archiveId: archive.access.id, names: new Set(await sendBatch(archive, batch).catch(() => [])) };
  return ahead.names.delete(name);
}

/** Patroni also runs the command while PostgreSQL is stopped, before a rewind. */
async function serverState(): Promise<'running' | 'stopping' | 'stopped'> {
  const lock = await readIfThere(`${Path.data}/postmaster.pid`);
  return lock === undefined ? 'stopped' : lock.includes('stopping') ? 'stopping' : 'running';
}

/** The primary goes first, unless this instance is to stop or to take over. */
async function wasSentByAnother(archive: PgBackRest, name: string): Promise<boolean> {
  if (seen?.archiveId === archive.access.id && seen.names.includes(name)) return true;
  const due = Math.min((await stat(`${WAL}/${name}`)).mtimeMs, Date.now()) + HEAD_START_MS;
  while (Date.now() < due && (await isReplica()) && (await serverState()) === 'running') await setTimeout(100);

  const catalog = await currentCatalog(archive);
  const own = catalog?.clusters.findLast(({ version }) => version === self.version);
  if (!own) throw new AgentError('Pending', 'the primary has not made the stanza yet');
  const names = await new StoredWal(archive, own).beside(name);
  seen = { archiveId: archive.access.id, names };
  return names.includes(name);
}

/**
 * A deposed primary archives its own end of its timeline, which goes on past the copy that its successor has.
 * No recovery reads either, and refusing the second for ever would stop all archiving.
 */
export async function isOfEarlierTimeline(name: string): Promise<boolean> {
  return (await readdir(WAL)).some((file) => file.endsWith('.history') && timelineOf(file) > timelineOf(name));
}
