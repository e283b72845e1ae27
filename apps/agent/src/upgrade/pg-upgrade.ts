import { existsSync } from 'node:fs';
import { appendFile, mkdtemp } from 'node:fs/promises';
import { dirname } from 'node:path';
import { moduleNamed } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import { confLines, settingOf, usersLibraries } from '../conf.ts';
import { AgentError } from '../failure.ts';
import { readIfThere } from '../files.ts';
import { controlData, firstError, programOf, run, versionOf } from '../programs.ts';
import { CHECK_CLIENT, optionsFor } from '../sessions.ts';
import { PRIVATE } from './private-server.ts';

/** With no conversion, since a database in SQL_ASCII may have names and comments that are not UTF-8. */
export function dumpEnvironment(version: number): NodeJS.ProcessEnv {
  return { PGOPTIONS: optionsFor({ version, settings: { client_encoding: 'SQL_ASCII', ...CHECK_CLIENT } }) };
}

export async function initdb(version: number, data: string): Promise<void> {
  const options = [
    '--encoding=UTF8',
    '--locale=C.UTF-8',
    '--data-checksums',
    '--auth-local=peer',
    '--auth-host=reject',
  ];
  await run([programOf(version, 'initdb'), `--pgdata=${data}`, '--no-sync', ...options]);
}

/** Those of these that this version's image has. One that is built on an earlier release of Howdah's has fewer. */
export function modulesOf(version: number, ...names: Parameters<typeof moduleNamed>[0][]): string[] {
  return names.filter((name) => existsSync(programOf(version, `../lib/plugins/howdah_${name}.so`))).map(moduleNamed);
}

/** Even a query runs an owner's functions, as it plans with an index on an expression. */
export async function confined(session: Session, version: number): Promise<Session> {
  for (const name of modulesOf(version, 'confine_functions')) await session.run(`LOAD '${name}'`);
  return session;
}

/** Gives new data the settings with which a schema can be restored to it. */
export async function preload(
  data: string,
  read: (name: string) => Promise<string | undefined> | string | undefined,
): Promise<void> {
  const own = modulesOf(await versionOf(data), 'confine_functions', 'ignore_attver');
  const libraries = [usersLibraries((await read('shared_preload_libraries')) ?? ''), ...own].filter(Boolean).join();
  const cronDatabase = (await read('cron.database_name')) || 'postgres';
  const lines = confLines({ shared_preload_libraries: libraries, 'cron.database_name': cronDatabase });
  await appendFile(`${data}/postgresql.conf`, lines);
}

export async function pgUpgrade(old: string, data: string, version: number, ...flags: string[]): Promise<void> {
  const oldVersion = await versionOf(old);
  await initdb(version, data);
  // The control file keeps these. If they were higher there than in its settings, Patroni would need another restart.
  for (const [label, value = ''] of Object.entries(await controlData(old))) {
    const name = /^(max_\w+) setting$/.exec(label)?.[1];
    if (name) await appendFile(`${data}/postgresql.conf`, `${name.replace('xact', 'transaction')} = ${value}\n`);
  }
  await preload(data, (name) => settingOf(old, name));
  await run(
    [
      ...[programOf(version, 'pg_upgrade'), '--jobs=2', ...flags],
      ...[
        `--old-bindir=${dirname(programOf(oldVersion, 'postgres'))}`,
        `--old-datadir=${old}`,
        `--new-datadir=${data}`,
      ],
      ...[`--old-options=${PRIVATE}`, `--new-options=${PRIVATE}`],
    ],
    { cwd: await mkdtemp('/tmp/upgrade-'), env: dumpEnvironment(oldVersion), explain: whyRefused },
  );
}

/** pg_upgrade names a file that has the particulars, which nobody could read once the pod has gone. */
async function whyRefused(output: string): Promise<AgentError> {
  // The first failure stops the server, which fails the other job too.
  const told = output.replace(/^[^]*?(\bfatal\n|\*failure\*)/, '');
  const [file, kind] = /\/\S+\.(txt|log)/.exec(told) ?? [];
  const particulars = (file && (await readIfThere(file))) ?? '';
  if (kind === 'log') {
    const subject = /from TOC entry \d+; \d+ \d+ (.*) \S+/.exec(particulars)?.[1];
    return new AgentError('Refused', `${subject ? `${subject}: ` : ''}${firstError(particulars).message}`);
  }
  const lastWords =
    told
      .split('Failure, exiting')[0]
      ?.split(/^Checking .*/m)
      .at(-1)
      ?.slice(-400) ?? '';
  const verdict = /Your installation[^]*?\.(?=\s)/.exec(told)?.[0] ?? lastWords;
  return new AgentError('Refused', `${verdict} ${particulars.slice(0, 400)}`.trim().replaceAll(/\s+/g, ' '));
}
