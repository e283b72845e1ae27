/**
 * Rehearses an upgrade on a copy of the schema, while the Database goes on serving. That finds what
 * `pg_upgrade --check` does, and also what it does not, such as a view on a column that has gone.
 */
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { NEED_REPAIR_SQL, NOT_OF_UPGRADE_SQL, type RequestOf } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { refuseUncarried } from '../online-upgrade/obstacles.ts';
import { makeLogged } from '../online-upgrade/unlogged.ts';
import { missingLibrary, programOf, run } from '../programs.ts';
import { remoteEnvironment, remoteSession, textsOf } from '../sessions.ts';
import { confined, dumpEnvironment, initdb, pgUpgrade, preload } from './pg-upgrade.ts';
import { startPrivately } from './private-server.ts';
import { hasColumnVersions, refuseLz4, refuseVersionedValues, takes, type Connect } from './unreadable.ts';

type Request = RequestOf<'check-upgrade'>;

const [SCHEMA, OLD, NEW] = ['/tmp/schema.sql', '/tmp/old', '/tmp/new'];

const SLOTS = `SELECT 'replication slot "' || slot_name || '" would be lost. Let its consumer catch up, and drop it'
  FROM pg_replication_slots WHERE slot_type = 'logical' AND ${NOT_OF_UPGRADE_SQL}`;

/** What a copy of the schema does not have. */
const OBSTACLES = [
  `SELECT 'subscription "' || subname || '" would lose its position. Drop it' FROM pg_subscription`,
  `SELECT 'transaction "' || gid || '" has been prepared for a long time. Commit it, or roll it back'
   FROM pg_prepared_xacts WHERE prepared < now() - interval '1 minute'`,
  `SELECT 'database "' || datname || '" takes no connections. Allow them, or drop it'
   FROM pg_database WHERE (NOT datallowconn OR datconnlimit = -2) AND datname <> 'template0'`,
  // pg_upgrade leaves out an invalid index without a word.
  `SELECT 'database "' || datname || '" has an index or a partition to repair, since the sort order changed. Set spec.version back to see which'
   FROM ${NEED_REPAIR_SQL}`,
];

export async function checkUpgrade(request: Request): Promise<Record<string, never>> {
  const { host, version, newVersion } = request;
  const { shared_preload_libraries: libraries = '', ...parameters } = request.parameters;
  const lacks = (what: string): AgentError => new AgentError('Refused', `version ${newVersion} lacks ${what}`);
  const connect: Connect = async (database) => confined(await remoteSession(host, { version, database }), version);
  await refuseObstacles(connect, request.online === true);
  const missing = await missingLibrary(newVersion, libraries);
  if (missing) throw lacks(`the library "${missing}"`);
  for (const [name, value] of Object.entries(parameters))
    if (!(await takes(newVersion, name, value))) throw lacks(`spec.parameters.${name}, or does not take its value`);

  if (!(await hasColumnVersions(newVersion))) await refuseVersionedValues(newVersion, connect);
  await copySchema(request);
  await pgUpgrade(OLD, NEW, newVersion, '--link', '--no-sync');
  await refuseLz4(newVersion, connect);
  if (request.online) await makeLogged(connect);
  return {};
}

export async function refuseObstacles(connect: Connect, online: boolean): Promise<void> {
  await using session = await connect();
  const [obstacle] = await textsOf(session, [...(online ? [] : [SLOTS]), ...OBSTACLES].join(' UNION ALL '));
  if (obstacle) throw new AgentError('Refused', obstacle);
  if (online) await refuseUncarried(connect);
}

async function copySchema({ host, version, parameters }: Request): Promise<void> {
  const dump = ['--schema-only', '--no-role-passwords', '--lock-wait-timeout=60s', `--file=${SCHEMA}`];
  await run([programOf(version, 'pg_dumpall'), ...dump], {
    env: { ...remoteEnvironment(host, { version }), ...dumpEnvironment(version) },
    explain: (output) => new AgentError('Error', output.trim().split('\n')[0] ?? ''),
  });
  await writeFile(SCHEMA, (await readFile(SCHEMA, 'latin1')).replace('\nCREATE ROLE postgres;\n', '\n'), 'latin1');

  await initdb(version, OLD);
  await preload(OLD, (name) => parameters[name]);
  await appendFile(`${OLD}/postgresql.conf`, 'fsync = off\nmax_locks_per_transaction = 1024\n');
  await using server = await startPrivately(OLD);
  const load = [`--host=${server.socket}`, '--quiet', '--set=ON_ERROR_STOP=1', `--file=${SCHEMA}`];
  await run([programOf(version, 'psql'), ...load], { env: dumpEnvironment(version) });
}
