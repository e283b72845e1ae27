/**
 * Makes the subscriber's data: a copy of the primary's files, which pg_upgrade converts. So it has every role, grant,
 * object and oid exactly as they were at one position in the WAL, and logical replication goes on from there.
 */
import { randomUUID } from 'node:crypto';
import { copyFile, symlink, writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { NEED_REPAIR_SQL, Path } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { remove, renameDurably } from '../files.ts';
import { self } from '../instance/self.ts';
import { newWalFolder, removeData } from '../instance/wal-volume.ts';
import { missingLibrary, run } from '../programs.ts';
import { keepingRoom, requireRoom } from '../rewind/room.ts';
import { databasesOf, rollBackPrepared, textsOf } from '../sessions.ts';
import { refuseObstacles } from '../upgrade/check.ts';
import { SUBSCRIBER } from '../upgrade/folders.ts';
import { analyze } from '../upgrade/finish.ts';
import { rebuildIndexes } from '../upgrade/first-start.ts';
import { pgUpgrade } from '../upgrade/pg-upgrade.ts';
import { startPrivately } from '../upgrade/private-server.ts';
import { eventTriggersOf } from './event-triggers.ts';
import { writeState, type State } from './folders.ts';
import { patiently } from './locks.ts';
import { createSlot, publish, unpublish } from './publication.ts';
import { makeLogged } from './unlogged.ts';
import { baselineOf, oldestTransaction } from './schema.ts';
import { baseBackup, sessionsWith, sides } from './servers.ts';

const [COPY, DRAFT] = [`${SUBSCRIBER}.copy`, `${SUBSCRIBER}.draft`];

/** It replays the WAL that came with it, and no more. */
const RECOVERY = '-c restore_command=false -c recovery_target_timeline=current -c archive_mode=off';

export function buildSubscriber(): Promise<void> {
  return keepingRoom(async () => {
    const version = self.otherVersion ?? 0;
    await refuseMissingLibrary(version);
    const since = await startPublishing();
    await baseBackup(`host=${Path.socket} user=howdah_replicator`, COPY, await newWalFolder(), ['--no-sync']);
    const { state, leftBehind } = await recoverCopy(since);

    await pgUpgrade(COPY, DRAFT, version, '--link', '--no-sync');
    await removeData(COPY);
    await copyFile(`${DRAFT}/postgresql.conf`, `${DRAFT}/postgresql.base.conf`);
    await useWalVolume();
    await prepareToServe(version, leftBehind);
    await run(['sync', '--file-system', DRAFT, `${DRAFT}/pg_wal/`]);
    await writeState(state, DRAFT);
    await renameDurably(DRAFT, SUBSCRIBER);
  });
}

/** Patroni gives the new version the modules of this pod's image too, and the check knows nothing of those. */
async function refuseMissingLibrary(version: number): Promise<void> {
  await using session = await sides().publisher();
  const [libraries = ''] = await textsOf(session, 'SHOW shared_preload_libraries');
  const missing = await missingLibrary(version, libraries);
  if (missing)
    throw new AgentError(
      'Refused',
      `version ${version} lacks the library "${missing}". Use images of one release of Howdah`,
    );
}

/** The slots begin before the copy, so they have all that comes after it. */
async function startPublishing(): Promise<string> {
  const { publisher } = sides();
  await patiently('a table of the last copy', () => unpublish(publisher));
  await refuseObstacles(publisher, true);
  await using outside = await publisher();
  const [bytes] = await textsOf(outside, 'SELECT sum(pg_database_size(oid))::text FROM pg_database');
  await requireRoom(Number(bytes));
  await makeLogged(publisher);
  await publish(publisher);
  for (const database of await databasesOf(outside)) {
    await using session = await publisher(database);
    await createSlot(session);
  }
  return await oldestTransaction(outside);
}

/** By logical database, the statements that make what pg_upgrade does not. */
type LeftBehind = Map<string, string[]>;

async function recoverCopy(since: string): Promise<{ state: State; leftBehind: LeftBehind }> {
  await writeFile(`${COPY}/recovery.signal`, '');
  await using server = await startPrivately(COPY, { options: RECOVERY });
  const connect = sessionsWith(self.version, server.socket);
  await using outside = await connect();
  let position;
  while (
    !([position] = await textsOf(outside, 'SELECT pg_last_wal_replay_lsn()::text WHERE NOT pg_is_in_recovery()'))[0]
  )
    await setTimeout(100);

  const databases = [];
  const leftBehind: LeftBehind = new Map();
  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    // One that commits on the primary is then replicated like any other.
    await rollBackPrepared(session);
    databases.push(await baselineOf(session, database, since));
    leftBehind.set(database, await eventTriggersOf(session));
  }
  // One that was made since the look at the primary would count as part of the schema.
  await refuseObstacles(connect, true);
  return { state: { id: randomUUID(), position: position ?? '', step: 'Copied', databases }, leftBehind };
}

async function useWalVolume(): Promise<void> {
  const folder = await newWalFolder();
  if (!folder) return;
  await run(['cp', '--recursive', `${DRAFT}/pg_wal/.`, folder]);
  await remove(`${DRAFT}/pg_wal`);
  await symlink(folder, `${DRAFT}/pg_wal`);
}

async function prepareToServe(version: number, leftBehind: LeftBehind): Promise<void> {
  await rebuildIndexes(version, DRAFT);
  await using server = await startPrivately(DRAFT);
  const connect = sessionsWith(version, server.socket);
  await using outside = await connect();
  const [broken] = await textsOf(outside, `SELECT datname::text FROM ${NEED_REPAIR_SQL}`);
  if (broken) {
    const cause = `in the sort order of version ${version}, database "${broken}" has an index that cannot be built or a row in the wrong partition`;
    throw new AgentError('Refused', `${cause}. "kubectl logs ${self.name}" names it`);
  }
  for (const [database, statements] of leftBehind) {
    await using session = await connect(database);
    for (const statement of statements) await session.run(statement);
  }
  const [failure] = await analyze(connect);
  if (failure) throw failure;
}
