import { Backup, Database, GROUP, Label } from '@howdah/api';
import { controllerOf } from '@howdah/kube';
import type { Plane } from '../postgres/plane.ts';
import { holds } from './conditions.ts';

/** A Backup is Ready only if the archive has a copy that was made for it, of the Database that it asked for. */
export function checkBackups({ world, storage }: Plane): void {
  const lineages = new Map<string, string | undefined>();
  world.server.onWriteTo(Database, ({ before, object: { metadata, status } }) => {
    lineages.set(metadata.uid, status?.lineage);
    const operation = before?.status?.operation;
    if (operation && operation.id !== status?.operation?.id && Date.parse(operation.expiresAt) < world.clock.now()) {
      world.count('operations expired');
    }
  });

  const isRecorded = ({ metadata }: Backup): boolean => {
    const schedule = world.server.all(Backup).find((each) => each.metadata.name === metadata.labels?.[Label.schedule]);
    return (schedule?.status?.lastScheduleTime ?? '') >= (metadata.annotations?.[`${GROUP}/scheduled-at`] ?? '');
  };

  /** For each run, the numbers of the process that made it and of the newest that was at work by then. */
  const scheduled = new Map<string, { maker: number; newest: number }>();
  let newest = 0;
  world.server.onWriteTo(Backup, ({ before, after, object, user }) => {
    const maker = Number(user.split('/')[1]);
    newest = Math.max(newest, maker || 0);
    const run = `${controllerOf(object)?.uid ?? ''} ${object.metadata.name}`;
    // A run is made first and recorded after, so that none is missed. One that is deleted in between is made again.
    if (user === 'person' && (after?.metadata.deletionTimestamp ?? !after) && !isRecorded(object))
      scheduled.delete(run);
    if (after && !before && after.metadata.labels?.[Label.schedule]) {
      const earlier = scheduled.get(run);
      // Nothing can fence a create. Of two processes at work at once, one's may arrive when the other's run has been and gone.
      if (earlier && (maker === earlier.maker || maker > earlier.newest))
        world.fail('no run doubled', `${after.metadata.name} was made twice.`);
      scheduled.set(run, { maker: Math.max(maker, earlier?.maker ?? 0), newest });
      world.count('scheduled runs');
    }
    if (after?.status?.failure && !before?.status?.failure) world.count('backups failed');
    // One that retention has removed says so a little later.
    if (!after || after.spec.schedule || !holds(after, 'Ready') || storage.expired.has(after.status?.backupId ?? ''))
      return;
    if (!holds(before, 'Ready')) world.count('backups completed');

    const { backupId, lineage, archive, database } = after.status ?? {};
    const copy = storage.archive(archive)?.copies.find(({ id }) => id === backupId);
    const asked = lineages.get(database?.uid ?? '');
    if (copy?.madeFor !== after.metadata.uid || copy.data.lineage !== lineage || lineage !== asked) {
      const found = copy ? 'a copy that is not the one it asked for' : 'no such copy';
      world.fail('no Ready without a backup', `Backup ${after.metadata.name} is Ready, and the archive has ${found}.`);
    }
  });
}
