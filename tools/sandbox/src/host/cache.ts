import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** A path in the folder that holds every download, image and cluster. The launcher has the same default. */
export function cachePath(...parts: string[]): string {
  const { HOWDAH_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(HOWDAH_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'howdah'), ...parts);
}
