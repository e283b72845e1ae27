import { Database } from '@howdah/api';
import type { Plane } from '../postgres/plane.ts';

/** No User is let into a logical database that still follows its source. */
export function checkFollowers({ world, unfollowed }: Plane): void {
  world.server.onWriteTo(Database, ({ before, object: { metadata, spec, status } }) => {
    const follows = (entries: Database['spec']['databases']): boolean =>
      entries.some(({ importFrom }) => importFrom?.follow);
    if (!follows(spec.databases) && before && follows(before.spec.databases)) unfollowed.add(metadata.uid);
    for (const { database, phase } of status?.following ?? [])
      if (
        phase === 'Following' &&
        status?.databases?.some(({ name }) => name === database) &&
        !unfollowed.has(metadata.uid)
      )
        world.fail('well-formed status', `${database} is open to Users while it follows its source.`);
  });
}
