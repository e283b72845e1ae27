/** A server that replays an archive's WAL. It has no port, and archives nothing. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, open, readFile, writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { causeIn } from '../archive/errors.ts';
import { WAL_PROCESSES, type PgBackRest } from '../archive/pgbackrest.ts';
import { confLines, settingOf, usersLibraries } from '../conf.ts';
import { AgentError } from '../failure.ts';
import { readIfThere, remove } from '../files.ts';
import { controlData, programOf, versionOf } from '../programs.ts';

/** PostgreSQL takes any small exit code for the end of the log, but only 1 says that the file is not there. */
const FETCH =
  'for stanza in $PGBACKREST_STANZA $HOWDAH_UPGRADE_STANZA; do' +
  ' pgbackrest --stanza=$stanza --log-level-console=off --log-level-stderr=error archive-get %f %p && exit;' +
  ' [ $? = 1 ] || exit 255; done; exit 1';

/** While one file is replayed, pgBackRest fetches the next ones into this folder. */
function fetchingAhead(folder: string): NodeJS.ProcessEnv {
  return {
    PGBACKREST_ARCHIVE_ASYNC: 'y',
    PGBACKREST_ARCHIVE_TIMEOUT: '600',
    PGBACKREST_ARCHIVE_GET_QUEUE_MAX: '128MiB',
    PGBACKREST_PROCESS_MAX: String(WAL_PROCESSES),
    PGBACKREST_SPOOL_PATH: `${folder}/spool`,
    PGBACKREST_LOCK_PATH: `${folder}/spool`,
  };
}

export async function mostPrepared(data: string): Promise<number> {
  return Number((await controlData(data))['max_prepared_xacts setting']);
}

export class RecoveryServer {
  /** The folder of its socket. */
  readonly home: string;
  readonly mostPrepared: number;
  /** It came to take connections. Otherwise it has exited. */
  promoted = false;
  readonly #process: ChildProcess;
  readonly #exited: Promise<unknown>;

  private constructor(home: string, prepared: number, process: ChildProcess) {
    this.home = home;
    this.mostPrepared = prepared;
    this.#process = process;
    this.#exited = once(process, 'exit');
  }

  /**
   * Resolves when the replay has ended, well or not. PostgreSQL keeps all WAL since the source's last checkpoint, which
   * may not fit. So the files before `keptFrom` are removed as it goes.
   */
  static async replay(
    archive: Pick<PgBackRest, 'env'>,
    data: string,
    target: Record<string, string | number>,
    keptFrom?: string,
  ): Promise<RecoveryServer> {
    const server = await RecoveryServer.#start(archive, data, target, keptFrom);
    while (server.#isRunning() && !server.promoted) {
      await setTimeout(50);
      server.promoted = /\nready\s*$/.test((await readIfThere(`${data}/postmaster.pid`)) ?? '');
    }
    // pgBackRest may still be writing there.
    await remove(`${server.home}/spool`).catch(() => undefined);
    return server;
  }

  static async #start(
    archive: Pick<PgBackRest, 'env'>,
    data: string,
    target: Record<string, string | number>,
    keptFrom?: string,
  ): Promise<RecoveryServer> {
    const [version, prepared, home] = await Promise.all([
      versionOf(data),
      mostPrepared(data),
      mkdtemp('/tmp/recovery-'),
    ]);
    const postgres = programOf(version, 'postgres');
    // A prepared transaction is read back from the WAL at the next checkpoint.
    const prune = keptFrom && prepared === 0 ? `${programOf(version, 'pg_archivecleanup')} pg_wal ${keptFrom}; ` : '';
    const settings = {
      hba_file: `${home}/pg_hba.conf`,
      listen_addresses: '',
      unix_socket_directories: home,
      lc_messages: 'C',
      shared_buffers: '64MB',
      huge_pages: 'off',
      max_wal_size: '128MB',
      autovacuum: 'off',
      // No subscription and no extension's scheduler may act on the outside world for a copy.
      max_worker_processes: 0,
      max_logical_replication_workers: 0,
      // Without it, no setting needs to be as high as the source's was, but for the next.
      hot_standby: 'off',
      max_prepared_transactions: prepared,
      // These go into the control file, and a server that starts on the data as a replica needs at least as many.
      max_connections: 10,
      max_wal_senders: 0,
      shared_preload_libraries: usersLibraries(await settingOf(data, 'shared_preload_libraries')),
      restore_command: prune + FETCH,
      recovery_target_action: 'promote',
      ...target,
    };
    await writeFile(`${home}/postgresql.conf`, confLines(settings));
    await writeFile(settings.hba_file, 'local all all trust\n');

    await using log = await open(`${home}/log`, 'w');
    const child = spawn(postgres, ['-D', data, `--config_file=${home}/postgresql.conf`], {
      env: { ...process.env, ...archive.env, ...fetchingAhead(home), PGBACKREST_PG1_PATH: data },
      stdio: ['ignore', log.fd, log.fd],
    });
    return new RecoveryServer(home, prepared, child);
  }

  /** Replays the WAL that the data has, as a replica would, and so writes none. */
  static async replayAsReplica(data: string): Promise<void> {
    await writeFile(`${data}/standby.signal`, '');
    const isDone = async (): Promise<boolean> =>
      /^(in archive|shut down in) recovery$/.test((await controlData(data))['Database cluster state'] ?? '');
    if (await isDone()) return;
    const server = await RecoveryServer.#start({ env: {} }, data, { restore_command: '' });
    while (server.#isRunning() && !(await isDone())) await setTimeout(100);
    if (!(await server.stop())) throw await server.failure();
  }

  /** Whether it shut down cleanly. */
  async stop(): Promise<boolean> {
    this.#process.kill('SIGTERM');
    await this.#exited;
    return this.#process.exitCode === 0;
  }

  /** How a recovery went is in no view and has no SQLSTATE. So it is read from here, in the locale C. */
  log(): Promise<string> {
    return readFile(`${this.home}/log`, 'utf8');
  }

  async failure(): Promise<AgentError> {
    const log = await this.log();
    const fetching = /ERROR: \[\d+\][^]*?(?=\n\d{4}-|$)/.exec(log)?.[0];
    if (fetching) return new AgentError('Error', `its WAL cannot be read: ${causeIn(fetching)}`);
    const cause = /(?:FATAL|PANIC): +(.*)/.exec(log)?.[1] ?? 'it gave no cause';
    return new AgentError('Error', `PostgreSQL could not recover it: ${cause}`);
  }

  #isRunning(): boolean {
    return this.#process.exitCode === null && this.#process.signalCode === null;
  }
}
