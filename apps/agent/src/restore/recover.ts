/** Turning a backup and its WAL into data that is consistent. */
import { symlink, writeFile } from 'node:fs/promises';
import type { RestorePlan } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import type { PgBackRest } from '../archive/pgbackrest.ts';
import { segmentOf, timelineOf } from '../archive/timelines.ts';
import { AgentError } from '../failure.ts';
import { remove } from '../files.ts';
import { run, versionOf } from '../programs.ts';
import { localSession, type Login } from '../sessions.ts';
import { mostPrepared, RecoveryServer } from './recovery-server.ts';

/** With neither a time nor a WAL file that must be reached, the replay stops where the backup ended. */
export type RecoveryTarget = Pick<RestorePlan, 'time' | 'lastWal' | 'timeline'> & {
  /** Further ones for the server. */
  settings?: Record<string, string>;
};
export type Connect = (login?: Omit<Login, 'version'>) => Promise<Session>;

const ENDED_EARLY = 'recovery ended before configured recovery target was reached';
const TOO_MANY_PREPARED = 'maximum number of prepared transactions reached';

export async function restoreFiles(
  archive: PgBackRest,
  backupId: string,
  data: string,
  walFolder?: string,
): Promise<void> {
  await archive.run(['restore', `--pg1-path=${data}`, `--set=${backupId}`, '--target-timeline=current']);
  await forgetSettings(data);
  if (!walFolder) return;
  await run(['mv', '--no-target-directory', `${data}/pg_wal`, walFolder]);
  await symlink(walFolder, `${data}/pg_wal`);
}

/** These hold the source's settings, and the way back into its archive. */
export async function forgetSettings(data: string): Promise<void> {
  await remove(`${data}/patroni.dynamic.json`);
  await writeFile(`${data}/postgresql.auto.conf`, '');
}

/** Replays WAL, does the work on the running server, and shuts that down cleanly. */
export async function recover<Result>(
  archive: Pick<PgBackRest, 'env'>,
  data: string,
  target: RecoveryTarget,
  work: (connect: Connect) => Promise<Result>,
): Promise<Result> {
  return workOn(await replay(archive, data, target), data, work);
}

export async function workOn<Result>(
  server: RecoveryServer,
  data: string,
  work: (connect: Connect) => Promise<Result>,
): Promise<Result> {
  if (!server.promoted) throw await server.failure();
  const version = await versionOf(data);
  const result = await work((login) => localSession({ ...login, version }, server.home));
  if (!(await server.stop())) throw await server.failure();
  return result;
}

async function replay(archive: Pick<PgBackRest, 'env'>, data: string, target: RecoveryTarget): Promise<RecoveryServer> {
  const { time, lastWal, timeline = lastWal ? 'latest' : 'current' } = target;
  const toEnd = !time && lastWal !== undefined;
  const way = { ...target.settings, recovery_target_timeline: timeline };
  const settings: Record<string, string | number> = { ...way };
  if (time) settings.recovery_target_time = inUtc(time);
  else if (!toEnd) settings.recovery_target = 'immediate';
  // The promotion copies the file in which replay ends. Where a time will end it is not known.
  const start = (): Promise<RecoveryServer> =>
    RecoveryServer.replay(archive, data, settings, toEnd ? lastWal : undefined);

  let server = await start();
  const stoppedAt = async (words: string): Promise<boolean> => !server.promoted && (await server.log()).includes(words);
  // The source raised max_prepared_transactions after the backup. Replaying that has put it in the control file.
  while ((await stoppedAt(TOO_MANY_PREPARED)) && (await mostPrepared(data)) > server.mostPrepared)
    server = await start();

  const ranOut = time ? await stoppedAt(ENDED_EARLY) : toEnd && server.promoted;
  if (!ranOut) return server;
  // PostgreSQL takes a file that is missing for the end of the log.
  const log = await server.log();
  if (!lastWal || !hasReached(log, lastWal))
    throw new AgentError(
      'Error',
      `its WAL stops short of ${lastWal ?? time ?? ''}: a file is missing from the archive`,
    );
  // Nothing was committed after that time. By now something may have been, so this end becomes the target.
  const end = [...log.matchAll(/redo done at (\S+)/g)].at(-1)?.[1];
  return !server.promoted && end ? RecoveryServer.replay(archive, data, { ...way, recovery_target_lsn: end }) : server;
}

/** A deposed primary may have archived as far, on the timeline that it was left on. */
function hasReached(log: string, walName: string): boolean {
  return log
    .matchAll(/restored log file "([0-9A-F]{24})"/g)
    .some(([, name = '']) => timelineOf(name) >= timelineOf(walName) && segmentOf(name) >= segmentOf(walName));
}

/** As PostgreSQL reads it before it knows any zone's name. A Date would lose the microseconds. */
export function inUtc(time: string): string {
  const fraction = /\.\d+/.exec(time)?.[0] ?? '';
  return `${new Date(time.replace(fraction, '')).toISOString().slice(0, 19).replace('T', ' ')}${fraction}+00:00`;
}
