/** Runs pgBackRest on one lineage's stanza of an archive. The controller says where that is, in a mounted file. */
import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ArchiveAccess, File, Path } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { readMounted } from '../mounts.ts';
import { attempt, type Ended } from '../programs.ts';
import { PgBackRestError } from './errors.ts';

/** That send or fetch WAL at once. They mostly wait for the archive. */
export const WAL_PROCESSES = 4;

const MountedAccess = ArchiveAccess.partial();

interface Wanted {
  /** It must be this archive. After a move, the pod may still have the old one's file. */
  archiveId?: string;
  /** Default: the instance's own. */
  lineage?: string;
  /** Where its description is mounted. Default: that of the pod's own archive. */
  folder?: string;
  /** How long a small request may take. */
  patienceS?: number;
  signal?: AbortSignal;
}

interface Options {
  input?: string;
  timeoutS?: number;
  level?: 'warn' | 'info';
  signal?: AbortSignal;
}

function readAccess(folder: string = Path.archiveAccess): Partial<ArchiveAccess> {
  return readMounted(MountedAccess, folder, File.archiveAccess) ?? {};
}

export function secondArchiveId(): string | undefined {
  return readAccess().second?.id;
}

export class PgBackRest {
  readonly access: ArchiveAccess;
  readonly lineage: string;
  /** With which PostgreSQL's `restore_command` can run it too. */
  readonly env: NodeJS.ProcessEnv;
  readonly #wanted: Wanted;

  /** The archive as it is described at this moment. A later change to the description does not reach it. */
  static open(wanted: Wanted = {}): PgBackRest {
    const { second, ...first } = readAccess(wanted.folder);
    const isSecond = second !== undefined && second.id === wanted.archiveId;
    const { id, options, ...rest } = isSecond ? second : first;
    if (!id || !options || id !== (wanted.archiveId ?? id))
      throw new AgentError('Pending', 'the settings of this archive have not reached the pod');
    // A request to the one that hangs must not hold the other's lock.
    return new PgBackRest(
      { id, options: { ...options, ...(isSecond && { 'lock-path': '/tmp/pgbackrest-second' }) }, ...rest },
      wanted,
    );
  }

  private constructor(access: ArchiveAccess, wanted: Wanted) {
    this.access = access;
    this.lineage = wanted.lineage ?? process.env.PGBACKREST_STANZA ?? '';
    this.#wanted = wanted;
    const options = {
      ...access.options,
      stanza: this.lineage || undefined,
      'repo1-storage-ca-file': access.ca && asFile(access.ca),
      'repo1-gcs-key': access.gcsKey && asFile(access.gcsKey),
      ...(existsSync(Path.archiveVolume) && { 'repo1-host': undefined }),
    };
    this.env = Object.fromEntries(
      Object.entries(options).map(([name, value]) => [`PGBACKREST_${name.toUpperCase().replaceAll('-', '_')}`, value]),
    );
  }

  withStanza(lineage: string): PgBackRest {
    return new PgBackRest(this.access, { ...this.#wanted, lineage });
  }

  async attempt(args: string[], { input, timeoutS, level = 'warn', signal: given }: Options = {}): Promise<Ended> {
    const timeout = timeoutS === undefined ? undefined : AbortSignal.timeout(timeoutS * 1000);
    const signal = AbortSignal.any([timeout, given, this.#wanted.signal].filter((signal) => signal !== undefined));
    await this.#sign();
    const command = ['pgbackrest', '--log-level-console=off', `--log-level-stderr=${level}`, ...args];
    return attempt(command, { env: this.env, input, signal }).catch((error: unknown) => {
      throw timeout?.aborted ? new AgentError('Error', `it gave no answer in ${timeoutS ?? 0} s`) : error;
    });
  }

  async run(args: string[], options?: Options): Promise<string> {
    const { code, stdout, stderr } = await this.attempt(args, options);
    if (code !== 0) throw new PgBackRestError(stderr, code);
    return stdout;
  }

  /** For small requests, whose failure should be known soon. */
  ask(args: string[], input?: string): Promise<string> {
    return this.run(['--io-timeout=5', ...args], { input, timeoutS: this.#patienceS });
  }

  /** Undefined if there is no such file. `raw` leaves out the decryption. */
  async read(path: string, raw?: 'raw'): Promise<string | undefined> {
    const args = ['--io-timeout=5', 'repo-get', '--ignore-missing', ...(raw ? ['--raw'] : []), path];
    const { code, stdout, stderr } = await this.attempt(args, { timeoutS: this.#patienceS });
    if (code > 1) throw new PgBackRestError(stderr, code);
    return code === 0 ? stdout : undefined;
  }

  async list(folder: string): Promise<string[]> {
    return (await this.ask(['repo-ls', folder])).split('\n').filter(Boolean);
  }

  /** The archive's server refuses a file while it takes another, or makes a stanza. That soon passes. */
  async push(file: string, timeoutS?: number, flags: string[] = []): Promise<void> {
    for (let triesLeft = 14; ; triesLeft--) {
      try {
        await this.run(['--io-timeout=10', ...flags, 'archive-push', file], { timeoutS });
        return;
      } catch (error) {
        if (!PgBackRestError.is(error, 'LockAcquireError') || triesLeft === 0) throw error;
      }
      await setTimeout(100);
    }
  }

  async runInteractively(args: string[]): Promise<void> {
    await this.#sign();
    process.exitCode =
      spawnSync('pgbackrest', args, { env: { ...process.env, ...this.env }, stdio: 'inherit' }).status ?? 1;
  }

  /** pgBackRest cannot use Azure's workload identity, so it gets a signature that has been made with that. */
  async #sign(): Promise<void> {
    const { options } = this.access;
    if (options['repo1-type'] !== 'azure' || options['repo1-azure-key']) return;
    const { delegatedSas } = await import('./azure-identity.ts');
    this.env.PGBACKREST_REPO1_AZURE_KEY = await delegatedSas(this.access);
  }

  get #patienceS(): number {
    return this.#wanted.patienceS ?? 12;
  }
}

function asFile(text: string): string {
  const path = `/tmp/archive-${hash('sha256', text).slice(0, 16)}`;
  if (!existsSync(path)) {
    writeFileSync(`${path}.${process.pid}`, text, { mode: 0o600 });
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}
