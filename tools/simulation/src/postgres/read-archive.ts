/** The agent's `verify-backup` and `plan-restore`. */
import { JOBS } from '@howdah/agent-protocol';
import type { Pod } from '@howdah/kube';
import type { Program } from '../cluster/kubelet.ts';
import { claimsOf, requestOf } from '../cluster/pods.ts';
import { exit } from './exit.ts';
import type { Plane } from './plane.ts';

export function verifyBackup({ world, storage }: Plane, pod: Pod): ReturnType<Program> {
  const stop = world.clock.after(world.random.spread(200, world.calm ? 1000 : 20_000), () => {
    const { archiveId, backupId } = requestOf(pod, JOBS['verify-backup']);
    const there = storage
      .archive({ id: archiveId, claimName: claimsOf(pod.spec)[0] })
      ?.copies.some(({ id }) => id === backupId);
    world.count('drills');
    exit(world, pod, there && !world.mishap(0.2) ? { restoreSeconds: 1 } : 'a file is damaged');
  });
  return { stop };
}

export function planRestore({ world, storage }: Plane, pod: Pod): ReturnType<Program> {
  const { lineage, mayBeEmpty } = requestOf(pod, JOBS['plan-restore']);
  const [claim] = claimsOf(pod.spec);
  // A bucket keeps no copies here.
  const copies = claim ? storage.mount(claim)?.copies : [];
  const newest = copies?.findLast(({ stanza }) => stanza === (lineage ?? stanza));
  world.count('restores planned');
  if (newest)
    exit(world, pod, { lineage: newest.stanza, backupId: newest.id, version: newest.data.version, lastWal: '1' });
  else exit(world, pod, copies && mayBeEmpty ? {} : 'it holds no backup to restore', 'NoBackup');
  return { stop: () => undefined };
}
