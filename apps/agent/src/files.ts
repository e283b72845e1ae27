/** A volume can stall. So what is on one is only ever read and written without blocking, through these. */
import { access, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { hasCode } from './failure.ts';

/** For `catch`: a file that is not there gives undefined. */
export function ifMissing(error: unknown): undefined {
  if (!hasCode(error, 'ENOENT')) throw error;
}

export async function exists(path: string): Promise<boolean> {
  return (await access(path).then(() => true, ifMissing)) ?? false;
}

export function readIfThere(path: string): Promise<string | undefined> {
  return readFile(path, 'utf8').catch(ifMissing);
}

export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}

/** A reader sees the old text or the new, and never a part. */
export async function replaceFile(path: string, text: string): Promise<void> {
  await writeFile(`${path}.draft`, text);
  await rename(`${path}.draft`, path);
}

/** The new name survives a crash. */
export async function renameDurably(path: string, to: string): Promise<void> {
  await rename(path, to);
  await using folder = await open(dirname(to));
  await folder.sync();
}
