/** The image's `expire-backups`, for a retention by count. */
import { Backup } from '@howdah/api';
import type { Pod } from '@howdah/kube';
import { z } from 'zod';
import type { Program } from '../cluster/kubelet.ts';
import { claimsOf, envOf } from '../cluster/pods.ts';
import { exit } from './exit.ts';
import type { Plane } from './plane.ts';
import { copiesOf, type Copy, type Volume } from './storage.ts';

const Policy = z.object({ count: z.int().optional(), restoring: z.array(z.string()) });
const Drills = z.object({ running: z.array(z.string()), passed: z.array(z.string()) });

function drillsOf(pod: Pod): z.infer<typeof Drills> {
  return Drills.parse(JSON.parse(envOf(pod, 'DRILLS') ?? ''));
}

export function surplus(archive: Volume | undefined, pod: Pod): Copy[] {
  const json = envOf(pod, 'RETENTION');
  if (!json) return [];
  const { count, restoring } = Policy.parse(JSON.parse(json));
  // No run lasts for the default of 30 days.
  if (!count) return [];
  const { running, passed } = drillsOf(pod);
  const spared = [...restoring, ...running];
  const copies = copiesOf(archive, envOf(pod, 'PGBACKREST_STANZA'));
  const oldest = copies.filter(({ id, doubted }) => !doubted || passed.includes(id)).at(-count);
  return oldest
    ? copies.slice(
        0,
        copies.findIndex((copy) => copy === oldest || spared.includes(copy.id)),
      )
    : [];
}

export function expire({ world, storage }: Plane, pod: Pod): void {
  const archive = storage.mount(claimsOf(pod.spec)[0]);
  for (const copy of archive?.copies ?? []) if (drillsOf(pod).passed.includes(copy.id)) copy.doubted = false;
  for (const copy of surplus(archive, pod)) {
    const drilled = world.server.all(Backup).find(({ spec, status }) => spec.verify && status?.backupId === copy.id);
    if (drilled && !drilled.status?.verification)
      world.fail('no data removed unasked', `${pod.metadata.name} expired ${copy.id}, whose drill has not ended.`);
    archive?.copies.splice(archive.copies.indexOf(copy), 1);
    storage.expired.add(copy.id);
    world.count('backups expired');
    world.note(`${pod.metadata.name} expires ${copy.id}`);
  }
}

export function expireBackups(plane: Plane, pod: Pod): ReturnType<Program> {
  const { world, operations } = plane;
  if (Number(envOf(pod, 'EXPIRES_AT')) * 1000 <= world.clock.now()) {
    exit(world, pod, 'its turn has ended');
  } else {
    operations.beginBackup({ database: '', stanza: envOf(pod, 'PGBACKREST_STANZA') ?? '' }, pod.metadata.name)();
    expire(plane, pod);
    exit(world, pod, {});
  }
  return { stop: () => undefined };
}
