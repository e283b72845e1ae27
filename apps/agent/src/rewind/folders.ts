/** The folders of a rewind, beside the live data. Every step here can be killed at any point. */
import { glob, readdir, rename, writeFile } from 'node:fs/promises';
import { Path } from '@howdah/agent-protocol';
import * as z from 'zod';
import { PgBackRestError } from '../archive/errors.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { exists, ifMissing, readIfThere, remove, renameDurably } from '../files.ts';
import { removeData } from '../instance/wal-volume.ts';

/** The data from before the swap. */
export const REPLACED = `${Path.data}.replaced`;
const PREFIX = `${Path.data}.rewind-`;

/** It gets this name only when it is whole. */
export const restoredOf = (id: string): string => PREFIX + id;

/** A file in restored data. Replicas and backups have it too. */
const MARK = 'howdah.rewind';
const Mark = z.object({ id: z.string(), timeline: z.int(), swapTime: z.string().optional() });
type Mark = z.infer<typeof Mark>;

export async function readMark(data: string = Path.data): Promise<Mark | undefined> {
  const text = await readIfThere(`${data}/${MARK}`);
  return text ? Mark.parse(JSON.parse(text)) : undefined;
}

export function writeMark(data: string, mark: Mark): Promise<void> {
  return writeFile(`${data}/${MARK}`, JSON.stringify(mark), { flush: true });
}

export async function swapFolders(id: string): Promise<void> {
  await renameDurably(Path.data, REPLACED);
  await renameDurably(restoredOf(id), Path.data);
}

export async function swapBack(id: string): Promise<void> {
  await renameDurably(Path.data, restoredOf(id));
  await undoHalfSwap();
}

/** Nothing is restored until `REPLACED` has gone. So both are there only between the two steps of a swap. */
export async function undoHalfSwap(): Promise<void> {
  const hasRestored = (await Array.fromAsync(glob(`${PREFIX}*`))).length > 0;
  if (hasRestored && (await exists(REPLACED)) && !(await exists(Path.data)))
    // Two processes do this as the container starts.
    await renameDurably(REPLACED, Path.data).catch(ifMissing);
}

/** Removes all but the whole data of the rewind `kept`. */
export async function removeRestored(kept?: string): Promise<void> {
  for await (const folder of glob(`${PREFIX}*`)) if (!kept || folder !== restoredOf(kept)) await remove(folder);
}

/** Only once the archive has all of its WAL, from which it can be restored again. */
export async function removeReplaced(): Promise<void> {
  const statuses = `${REPLACED}/pg_wal/archive_status`;
  for (const status of (await readdir(statuses).catch(ifMissing)) ?? []) {
    const name = /^(\w{24})\.ready$/.exec(status)?.[1];
    if (!name) continue;
    await PgBackRest.open()
      .push(`${REPLACED}/pg_wal/${name}`)
      .catch((error: unknown) => {
        if (!PgBackRestError.is(error, 'ArchiveDuplicateError')) throw error;
      });
    await rename(`${statuses}/${status}`, `${statuses}/${name}.done`);
  }
  await removeData(REPLACED);
}
