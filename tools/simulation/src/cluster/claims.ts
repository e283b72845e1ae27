import { PersistentVolumeClaim, Pod } from '@howdah/kube';
import { named, type World } from '../world.ts';
import { claimsOf, hasEnded } from './pods.ts';

const USER = 'claim-protection';

/** Lets a deleted claim go once no pod uses it. */
export function protectClaims(world: World): void {
  const { server } = world;
  const sync = world.queue((name) => {
    const claim = server.get(PersistentVolumeClaim, named(name));
    if (!claim?.metadata.deletionTimestamp) return;
    if (server.all(Pod).some((pod) => !hasEnded(pod) && claimsOf(pod.spec).includes(name))) return;
    server.patch(PersistentVolumeClaim, claim.metadata, { metadata: { finalizers: null } }, USER);
  });

  server.onWriteTo(PersistentVolumeClaim, ({ after }) => {
    if (after?.metadata.deletionTimestamp) sync(after.metadata.name);
  });
  server.onWriteTo(Pod, ({ after, object }) => {
    if (!after || hasEnded(after)) claimsOf(object.spec).forEach(sync);
  });
}
