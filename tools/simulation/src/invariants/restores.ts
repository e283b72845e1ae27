import { Bootstrap, File } from '@howdah/agent-protocol';
import { Database } from '@howdah/api';
import { ConfigMap, controllerOf } from '@howdah/kube';
import type { World } from '../world.ts';

/** What is restored is on record before any instance is told. A later pass would otherwise take it for a change of mind. */
export function checkRestores(world: World): void {
  const recorded = new Set<string>();
  world.server.onWriteTo(Database, ({ object: { metadata, status } }) => {
    if (status?.restore) recorded.add(`${metadata.uid} ${status.restore.backupId ?? ''}`);
  });
  world.server.onWriteTo(ConfigMap, ({ user, after }) => {
    const plan = after?.data?.[File.bootstrap];
    const { restore } = plan ? Bootstrap.parse(JSON.parse(plan)) : {};
    const owner = after && controllerOf(after);
    if (owner && typeof restore === 'object' && !recorded.has(`${owner.uid} ${restore.backupId}`))
      world.fail('well-formed status', `${user} began a restore of ${owner.name} that its status does not name.`);
  });
}
