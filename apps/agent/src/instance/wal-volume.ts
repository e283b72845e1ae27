/**
 * Moves `pg_wal` to the WAL volume, before PostgreSQL starts. It can be killed at any point, and run again.
 *
 * Each folder of data has a folder of its own there. Data that is set aside so keeps its WAL, and a link never leads
 * to the WAL of other data.
 */
import { glob, lstat, mkdtemp, readlink, symlink } from 'node:fs/promises';
import { Path } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { exists, ifMissing, remove, renameDurably } from '../files.ts';
import { log } from '../log.ts';
import { attempt, run } from '../programs.ts';
import { self, WAL } from './self.ts';

/** New data, which gets its real name only when it is whole. */
export const DRAFT = `${Path.data}.draft`;
const [NEW_LINK, MOVED] = [`${Path.volume}/pg_wal.link`, `${Path.volume}/pg_wal.moved`];

export async function moveWal(): Promise<void> {
  if (!(await exists(Path.data))) return;
  if ((await lstat(WAL).catch(ifMissing))?.isDirectory()) {
    if (!(await exists(Path.walVolume)) || !(await copyWal())) return;
    await renameDurably(WAL, MOVED);
  }
  if (await exists(NEW_LINK)) await renameDurably(NEW_LINK, WAL);
  if (!(await exists(WAL))) {
    const cure = `Put that back or, if another instance is the primary, delete the claim "data-${self.name}" and this pod for a new copy`;
    throw new AgentError('Refused', `its WAL is on a volume that the pod does not have. ${cure}`);
  }
  await remove(MOVED);
  await removeUnlinked();
}

/** With its WAL, wherever that is. */
export async function removeData(folder: string): Promise<void> {
  const wal = await readlink(`${folder}/pg_wal`).catch(() => undefined);
  await remove(folder);
  if (wal) await remove(wal);
}

/** An empty folder for the WAL of new data, if there is a WAL volume. The data's volume may have no room for it. */
export async function newWalFolder(): Promise<string | undefined> {
  return (await exists(Path.walVolume)) ? mkdtemp(`${Path.walVolume}/pg_wal-`) : undefined;
}

/** Resolves to whether there was room. */
async function copyWal(): Promise<boolean> {
  await remove(NEW_LINK);
  await remove(MOVED);
  await removeUnlinked();
  const folder = await mkdtemp(`${Path.walVolume}/pg_wal-`);
  if ((await attempt(['cp', '--recursive', '--preserve=mode,timestamps', `${WAL}/.`, folder])).code !== 0) {
    await remove(folder);
    log('The WAL does not fit on its volume, and stays with the data until the next start', 'ERROR');
    return false;
  }
  await run(['sync', '--file-system', folder]);
  await symlink(folder, NEW_LINK);
  await run(['sync', Path.volume]);
  return true;
}

/** Only beside whole data, here or on the primary. On an empty data volume, the one that needs this WAL may yet be put back. */
export async function removeUnlinked(): Promise<void> {
  const linked = new Set<string>();
  for await (const data of glob(`${Path.data}*`)) linked.add(await readlink(`${data}/pg_wal`).catch(() => ''));
  for await (const folder of glob(`${Path.walVolume}/pg_wal-*`)) if (!linked.has(folder)) await remove(folder);
}
