/** The two servers of an upgrade in one pod, and sessions with them. */
import { copyFile, mkdir, readFile, readlink, truncate, writeFile } from 'node:fs/promises';
import { Path, Port } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import { confLines, usersLibraries } from '../conf.ts';
import { ifMissing, readIfThere } from '../files.ts';
import { UNLOGGED } from '../instance/own-session.ts';
import { self } from '../instance/self.ts';
import { attempt, firstError, programOf, run, versionOf } from '../programs.ts';
import { localSession, textsOf } from '../sessions.ts';
import { SUBSCRIBER_HOME as HOME, SUBSCRIBER } from '../upgrade/folders.ts';
import { confined, modulesOf } from '../upgrade/pg-upgrade.ts';
import { makeStartable } from '../upgrade/private-server.ts';
import { takes, type Connect } from '../upgrade/unreadable.ts';

/** Where the publisher has its socket during a move, when nobody else is to reach it. */
export const STOPPED_SOCKET = '/tmp/publisher';
/** It can quote rows, so it is only ever searched, and emptied each time. */
const LOG = `${HOME}/log`;

/** No trigger fires in them, no commit waits for a replica, and a statement ends with its session. */
const SETTINGS = {
  ...UNLOGGED,
  session_replication_role: 'replica',
  synchronous_commit: 'local',
  client_connection_check_interval: '100ms',
};

export function sessionsWith(version: number, socket: string, signal?: AbortSignal, port?: number): Connect {
  return async (database) =>
    confined(await localSession({ version, database, port, settings: SETTINGS }, socket, signal), version);
}

/** The newer of the pod's two versions serves, so its subscriber is the way back. */
export function servesNewVersion(): boolean {
  return self.version > (self.otherVersion ?? 0);
}

export interface Sides {
  publisher: Connect;
  subscriber: Connect;
}

export function sides(signal?: AbortSignal, socket: string = Path.socket): Sides {
  return {
    publisher: sessionsWith(self.version, socket, signal),
    subscriber: sessionsWith(self.otherVersion ?? 0, HOME, signal, Port.secondCopy),
  };
}

/** A postmaster works in its folder, which tells it from a process that has only got the number in a stale file. */
export async function runsIn(data: string): Promise<boolean> {
  const pid = parseInt((await readIfThere(`${data}/postmaster.pid`)) ?? '');
  return pid > 0 && (await readlink(`/proc/${pid}/cwd`).catch(() => undefined)) === data;
}

export async function stopIn(data: string, mode: 'fast' | 'immediate'): Promise<void> {
  while (await runsIn(data))
    await attempt([programOf(await versionOf(data), 'pg_ctl'), `--pgdata=${data}`, `--mode=${mode}`, 'stop']);
}

async function startIn(data: string, log: string, options: string, env?: NodeJS.ProcessEnv): Promise<boolean> {
  await makeStartable(data);
  const control = [programOf(await versionOf(data), 'pg_ctl'), `--pgdata=${data}`, `--log=${log}`, '--timeout=3600'];
  return (await attempt([...control, `--options=${options}`, 'start'], { env })).code === 0;
}

/** As Patroni would, which takes seconds longer, and then finds it running. Resolves to whether it started. */
export function startServing(): Promise<boolean> {
  return startIn(Path.data, `${Path.log}/output`, '', { PGOPTIONS: '-c tcp_user_timeout=20s' });
}

/** Patroni writes each setting on a line of its own. */
const SETTING = /^([\w.]+) = '?(.*?)'?$/gm;
/** A replica needs the limits of its primary, also across the move. */
const SHARED =
  /^(ssl|max_(connections|locks_per|prepared|wal_|worker_|replication_|slot_)|min_wal_size|wal_log_hints|track_commit|output_plugin)/;

export async function startSubscriber(more: Record<string, string>): Promise<void> {
  const version = await versionOf(SUBSCRIBER);
  const conf = await readFile(`${Path.data}/postgresql.conf`, 'utf8');
  const live = new Map(conf.matchAll(SETTING).map(([, name = '', value = '']) => [name, value]));
  const workers = live.get('max_worker_processes') ?? '8';
  const settings: Record<string, string | number> = {};
  for (const [name, value] of live.set('max_active_replication_origins', workers))
    if ((SHARED.test(name) || name.endsWith('_origins')) && (await takes(version, name, value))) settings[name] = value;
  // These two would write to their tables.
  const libraries = usersLibraries(live.get('shared_preload_libraries') ?? '')
    .split(',')
    .filter((name) => !['', 'pg_cron', 'pgaudit'].includes(name));

  await mkdir(HOME, { recursive: true, mode: 0o700 });
  await writeFile(
    `${HOME}/pg_hba.conf`,
    'local all postgres peer\nhostssl replication howdah_replicator all cert map=howdah\n',
  );
  await writeFile(
    `${HOME}/postgresql.conf`,
    confLines({
      ...settings,
      hba_file: `${HOME}/pg_hba.conf`,
      ident_file: `${Path.data}/pg_ident.conf`,
      listen_addresses: '*',
      port: Port.secondCopy,
      unix_socket_directories: HOME,
      shared_preload_libraries: [...libraries, ...modulesOf(version, 'confine_functions', 'ignore_attver')].join(),
      shared_buffers: '32MB',
      huge_pages: 'off',
      wal_level: 'logical',
      max_logical_replication_workers: workers,
      // During a move, clients wait for these.
      wal_writer_delay: '20ms',
      wal_retrieve_retry_interval: '100ms',
      log_line_prefix: '%e %b ',
      log_checkpoints: 'off',
      ...more,
    }),
  );
  if (!(await startIn(SUBSCRIBER, LOG, `-c config_file=${HOME}/postgresql.conf`)))
    throw firstError(await readFile(LOG, 'utf8'));
}

/** What the subscriber has logged since the last call. */
export async function takeLog(): Promise<string> {
  const text = await readIfThere(LOG);
  await truncate(LOG).catch(ifMissing);
  return text ?? '';
}

/** Gives the subscriber's data the files that Patroni has written for the data that serves. */
export async function copySettings(subscriber: Session): Promise<void> {
  const known = new Set(await textsOf(subscriber, 'SELECT lower(name) FROM pg_settings'));
  for (const file of ['postgresql.conf', 'postgresql.auto.conf']) {
    const text = (await readIfThere(`${Path.data}/${file}`)) ?? '';
    const kept = text.replaceAll(SETTING, (line, name: string) =>
      name.includes('.') || known.has(name.toLowerCase()) ? line : '',
    );
    await writeFile(`${SUBSCRIBER}/${file}`, kept, { flush: true });
  }
  for (const file of ['pg_hba.conf', 'pg_ident.conf', 'patroni.dynamic.json'])
    await copyFile(`${Path.data}/${file}`, `${SUBSCRIBER}/${file}`).catch(ifMissing);
}

export async function baseBackup(
  connection: string,
  data: string,
  wal: string | undefined,
  flags: string[],
  signal?: AbortSignal,
): Promise<void> {
  const options = [
    '--checkpoint=fast',
    '--wal-method=stream',
    '--no-manifest',
    ...(wal ? [`--waldir=${wal}`] : []),
    ...flags,
  ];
  // It reads any earlier version's too.
  const program = programOf(Math.max(self.version, self.otherVersion ?? 0), 'pg_basebackup');
  await run([program, `--dbname=${connection}`, `--pgdata=${data}`, ...options], {
    env: { PGOPTIONS: '-c idle_session_timeout=0' },
    explain: (output) => new Error(firstError(output).message),
    signal,
  });
}
