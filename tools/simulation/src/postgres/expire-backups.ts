/** The agent's `expire-backups`, for a retention by count. */
import { JOBS } from '@howdah/agent-protocol';
import { Backup } from '@howdah/api';
import type { Pod } from '@howdah/kube';
import type { Program } from '../cluster/kubelet.ts';
import { claimsOf, requestOf } from '../cluster/pods.ts';
import { exit } from './exit.ts';
import type { Plane } from './plane.ts';
import { copiesOf, type Copy, type Volume } from './storage.ts';

export function surplus(archive: Volume | undefined, pod: Pod): Copy[] {
  const { retention, lineage, backups } = requestOf(pod, JOBS['expire-backups']);
  // No run lasts for the default of 30 days.
  if (!retention || !('count' in retention)) return [];
  const spared = [...backups.restoring, ...backups.drilling];
  const copies = copiesOf(archive, lineage);
  const oldest = copies
    .filter(({ id, unverified }) => !unverified || backups.verified.includes(id))
    .at(-retention.count);
  return oldest
    ? copies.slice(
        0,
        copies.findIndex((copy) => copy === oldest || spared.includes(copy.id)),
      )
    : [];
}

export function expire({ world, storage }: Plane, pod: Pod): void {
  const {
    archiveId: id,
    backups: { verified },
  } = requestOf(pod, JOBS['expire-backups']);
  const archive = storage.archive({ id, claimName: claimsOf(pod.spec)[0] });
  for (const copy of archive?.copies ?? []) if (verified.includes(copy.id)) copy.unverified = false;
  for (const copy of surplus(archive, pod)) {
    const drilled = world.server.all(Backup).find(({ spec, status }) => spec.verify && status?.backupId === copy.id);
    if (drilled && !drilled.status?.verification)
      world.fail(
        'no data removed without a request',
        `${pod.metadata.name} expired ${copy.id}, whose drill has not ended.`,
      );
    archive?.copies.splice(archive.copies.indexOf(copy), 1);
    storage.expired.add(copy.id);
    world.count('backups expired');
    world.note(`${pod.metadata.name} expires ${copy.id}`);
  }
}

export function expireBackups(plane: Plane, pod: Pod): ReturnType<Program> {
  const { world, operations } = plane;
  const { deadline, lineage } = requestOf(pod, JOBS['expire-backups']);
  if (Date.parse(deadline) <= world.clock.now()) {
    exit(world, pod, 'its time is up');
  } else {
    operations.beginBackup({ database: '', stanza: lineage }, pod.metadata.name)();
    expire(plane, pod);
    exit(world, pod, {});
  }
  return { stop: () => undefined };
}
