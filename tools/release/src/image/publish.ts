import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { productVersion, report } from '@howdah/sandbox';
import type { Builder } from './builder.ts';

/** Pushes an image, or a list of one for each architecture, and returns its reference by digest. */
export async function publish(builder: Builder, ids: readonly string[], repository: string): Promise<string> {
  const tagged = `${repository}:${productVersion()}`;
  // A later release of this version moves its tag, and some registries delete what has none.
  const lasting = (id: string): string => `${tagged}-${id.replace('sha256:', '').slice(0, 12)}`;
  report(`Pushing ${tagged}`);
  try {
    const members: string[] = [];
    for (const id of ids) members.push(`${repository}@${await builder.push(id, lasting(id))}`);
    const [only, second] = ids;
    if (only !== undefined && second === undefined) return `${repository}@${await builder.push(only, tagged)}`;

    await builder.pushList(members, lasting(createHash('sha256').update(ids.join()).digest('hex')));
    return `${repository}@${await builder.pushList(members, tagged)}`;
  } catch (cause) {
    const login = `${basename(builder.program)} login ${repository.replace(/\/.*/, '')}`;
    throw new Error(`Could not push to ${repository}. Check --registry, and log in with "${login}".`, { cause });
  }
}
