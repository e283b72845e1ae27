/** Running PostgreSQL's programs. Data opens only with its own major version, and an upgrade's Job has two. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { foldersOf } from '@howdah/agent-protocol';
import { AgentError, hasCode } from './failure.ts';
import { exists } from './files.ts';

export interface RunOptions {
  /** Added to this process's own. */
  env?: NodeJS.ProcessEnv;
  input?: string;
  cwd?: string;
  /** Kills it, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface Ended {
  /** 128 if a signal ended it. */
  code: number;
  stdout: string;
  stderr: string;
}

export async function attempt([program = '', ...args]: string[], options: RunOptions = {}): Promise<Ended> {
  const { env, input, cwd, signal } = options;
  const child = spawn(program, args, { env: { ...process.env, ...env }, cwd, signal, killSignal: 'SIGKILL' });
  child.stdin.on('error', () => undefined).end(input);
  try {
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code: child.exitCode ?? 128, stdout, stderr };
  } catch (error) {
    signal?.throwIfAborted();
    throw hasCode(error, 'ENOENT') ? new AgentError('Refused', `the image has no ${program}`) : error;
  }
}

/** Resolves to its output. `explain` is given all that it wrote. */
export async function run(
  command: string[],
  { explain = firstError, ...options }: RunOptions & { explain?: (output: string) => Error | Promise<Error> } = {},
): Promise<string> {
  const { code, stdout, stderr } = await attempt(command, options);
  if (code !== 0) throw await explain(stdout + stderr);
  return stdout;
}

/** The lines after it can repeat a statement, and one that makes a role has its password's verifier. */
export function firstError(output: string): AgentError {
  return new AgentError('Refused', /.*(?:ERROR|FATAL|PANIC|error): +(.*)/.exec(output)?.[1] ?? 'it gave no cause');
}

export function programOf(version: number, name: string): string {
  return `${foldersOf(version).lib}/bin/${name}`;
}

export async function requireVersion(version: number): Promise<void> {
  if (await exists(programOf(version, 'postgres'))) return;
  const has = globSync('/usr/lib/postgresql/*/bin/postgres').map((path) => path.split('/')[4]);
  const found = has.length > 0 ? `PostgreSQL ${has.join(' and ')}` : 'no PostgreSQL';
  const cure = 'Make spec.imageName and spec.version agree';
  throw new AgentError('Refused', `the image has ${found}, and needs version ${version}. ${cure}`);
}

/** The first of a `shared_preload_libraries` that this image does not have. */
export async function missingLibrary(version: number, libraries: string): Promise<string | undefined> {
  for (const library of libraries.split(',').filter(Boolean))
    if (!(await exists(`${foldersOf(version).lib}/lib/${library.replace('$libdir/', '')}.so`))) return library;
  return undefined;
}

export async function versionOf(data: string): Promise<number> {
  return Number(await readFile(`${data}/PG_VERSION`, 'utf8'));
}

/** What `pg_controldata` prints, by label. */
export async function controlData(data: string): Promise<Partial<Record<string, string>>> {
  const output = await run([programOf(await versionOf(data), 'pg_controldata'), data], { env: { LC_ALL: 'C' } });
  return Object.fromEntries(output.matchAll(/^(.+?): +(.*)$/gm).map(([, label = '', value]) => [label, value]));
}
