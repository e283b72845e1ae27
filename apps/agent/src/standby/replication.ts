/** Asking a server through PostgreSQL's replication protocol, which is all that a standby's login may use. */
import { rename, writeFile } from 'node:fs/promises';
import { File, Path, STANDBY_LOGIN, type StandbySpec } from '@howdah/agent-protocol';
import { positionOf } from '../archive/timelines.ts';
import { AgentError, failureOf } from '../failure.ts';
import { readIfThere } from '../files.ts';
import { run } from '../programs.ts';

export const OWN_SERVER = 'user=howdah_replicator';

export interface Identity {
  systemId: number;
  timeline: number;
  /** Of the WAL that it has. */
  position: number;
  version: number;
}

/** PostgreSQL logs in with the same file, and libpq takes none that others may read. */
export async function writePassfile(): Promise<boolean> {
  const password = await readIfThere(`${Path.tls}/${File.standbyPassword}`);
  if (password === undefined) return false;
  const line = `*:*:*:${STANDBY_LOGIN.user}:${password.replaceAll(/[:\\]/g, String.raw`\$&`)}\n`;
  if ((await readIfThere(STANDBY_LOGIN.passfile)) === line) return true;
  await writeFile(`${STANDBY_LOGIN.passfile}.draft`, line, { mode: 0o600 });
  await rename(`${STANDBY_LOGIN.passfile}.draft`, STANDBY_LOGIN.passfile);
  return true;
}

/** The schema allows no character in a host that would need quotes. */
export async function connectionTo(address: NonNullable<StandbySpec['address']>): Promise<string> {
  if (!(await writePassfile())) throw new AgentError('Pending', 'spec.standbyPasswordFrom has not reached the pod');
  return Object.entries({ ...STANDBY_LOGIN, ...address, connect_timeout: 5 })
    .map((pair) => pair.join('='))
    .join(' ');
}

export async function ask(connection: string, ...commands: string[]): Promise<string> {
  const flags = ['-XAtw', '--set=ON_ERROR_STOP=1', ...commands.map((command) => `--command=${command}`)];
  const signal = AbortSignal.timeout(10_000);
  return run(['psql', `--dbname=${connection} replication=true`, ...flags], { signal }).catch((error: unknown) => {
    if (!failureOf(error).message.includes('password authentication failed')) throw error;
    throw new AgentError(
      'Refused',
      'the source refuses the password. Give both Databases the same spec.standbyPasswordFrom',
    );
  });
}

export async function identify(connection: string): Promise<Identity> {
  const answer = await ask(connection, 'IDENTIFY_SYSTEM', 'SHOW server_version_num');
  const [systemId, timeline, lsn = '', , version] = answer.split(/[|\n]/);
  return {
    systemId: Number(systemId),
    timeline: Number(timeline),
    position: positionOf(lsn),
    version: Math.floor(Number(version) / 10_000),
  };
}
