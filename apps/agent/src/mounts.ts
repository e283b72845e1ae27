/** The Secrets and ConfigMaps that are mounted in the pod. */
import { globSync, readFileSync, readlinkSync } from 'node:fs';
import type * as z from 'zod';
import { ifMissing } from './files.ts';
import { nextTick } from './tick.ts';

const CHECK_EVERY_MS = 5000;

/** Undefined if there is no such file. */
export function readMounted<Content>(schema: z.ZodType<Content>, folder: string, name: string): Content | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')));
  } catch (error) {
    ifMissing(error);
    return undefined;
  }
}

/** The kubelet replaces a volume's files by moving one link. inotify is not used, as a node has few watches to give. */
export function onMountsChanged(reload: () => void, folders = '/etc/howdah/*', everyMs = CHECK_EVERY_MS): void {
  const links = globSync(`${folders}/..data`);
  const targets = (): string => links.map((link) => readlinkSync(link)).join();
  let seen = targets();
  void (async () => {
    for (;;) {
      await nextTick(everyMs);
      const now = targets();
      if (now !== seen) reload();
      seen = now;
    }
  })();
}
