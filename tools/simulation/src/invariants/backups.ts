import { Backup, Database } from '@howdah/api';
import type { Plane } from '../postgres/plane.ts';
import { holds } from './conditions.ts';

/** A Backup is Ready only if the archive has a copy that was made for it, of the Database that it asked for. */
export function checkBackups({ world, storage }: Plane): void {
  const lineages = new Map<string, string | undefined>();
  world.server.onWriteTo(Database, ({ before, object: { metadata, status } }) => {
    lineages.set(metadata.uid, status?.lineage);
    const turn = before?.status?.operation;
    if (turn && turn.id !== status?.operation?.id && Date.parse(turn.expiresAt) < world.clock.now()) {
      world.count('turns expired');
    }
  });

  world.server.onWriteTo(Backup, ({ before, after }) => {
    if (after?.status?.failure && !before?.status?.failure) world.count('backups failed');
    if (!after || !holds(after, 'Ready')) return;
    if (!holds(before, 'Ready')) world.count('backups completed');

    const { backupId, lineage, archive, database } = after.status ?? {};
    const copy = storage.mount(archive?.claimName)?.copies.find(({ id }) => id === backupId);
    const asked = lineages.get(database?.uid ?? '');
    if (copy?.madeFor !== after.metadata.uid || copy.data.lineage !== lineage || lineage !== asked) {
      const found = copy ? 'a copy that is not the one it asked for' : 'no such copy';
      world.fail('no Ready without a backup', `Backup ${after.metadata.name} is Ready, and the archive has ${found}.`);
    }
  });
}
