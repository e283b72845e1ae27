import { Database } from '@howdah/api';
import type { Installation } from '../installation.ts';
import type { World } from '../world.ts';

/** Once it has served, a Database takes another image when it is asked to or upgraded, and at no other time. */
export function checkUpdates(world: World, installation: Installation): void {
  world.server.onWriteTo(Database, ({ user, before, object: { metadata, spec, status } }) => {
    if (!before?.status?.endpoint || !status) return;
    const asked = before.status.updateRequestedAt !== status.updateRequestedAt;
    const moved =
      before.status.pinnedImage !== status.pinnedImage ||
      before.status.agent?.pinnedImage !== status.agent?.pinnedImage;
    if (moved && asked) world.count('updates taken');
    if (moved && !asked && before.status.version === status.version && before.status.upgrade?.phase !== 'Preparing')
      world.fail('updates on request', `${user} gave ${metadata.name} another image without a request.`);
    if (asked && !spec.imageName && status.pinnedImage !== installation.offerOf(user, status.version))
      world.fail('updates on request', `${user} answered a request of ${metadata.name} without taking its image.`);
  });
}
