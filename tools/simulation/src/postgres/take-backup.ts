/** The agent's `take-backup`. */
import { JOBS } from '@howdah/agent-protocol';
import type { Pod } from '@howdah/kube';
import type { Program } from '../cluster/kubelet.ts';
import { claimsOf, requestOf } from '../cluster/pods.ts';
import { exit } from './exit.ts';
import { expire, surplus } from './expire-backups.ts';
import { databaseAt, type Plane } from './plane.ts';
import { copyOf, firstWalOf, type Copy } from './storage.ts';

export function takeBackup(plane: Plane, pod: Pod): ReturnType<Program> {
  const { world, storage, patroni, operations } = plane;
  const { clock, random } = world;
  const {
    lineage: stanza,
    backupUid: madeFor,
    deadline,
    primaryHost,
    verify,
    archiveId: id,
  } = requestOf(pod, JOBS['take-backup']);
  const [claimName] = claimsOf(pod.spec);
  const archive = claimName || !storage.bucketsAreDown ? storage.archive({ id, claimName }) : undefined;
  const leftMs = Date.parse(deadline) - clock.now();

  function finish(result: Copy | string): void {
    const firstWal = typeof result === 'string' ? undefined : firstWalOf(result.data);
    const sizes = { databaseBytes: 1, storedBytes: 1, firstWal, lastWal: '1' };
    const expirable = surplus(archive, pod).length > 0;
    exit(world, pod, typeof result === 'string' ? result : { backupId: result.id, type: 'Full', ...sizes, expirable });
  }

  const earlier = archive?.copies.find((copy) => copy.madeFor === madeFor);
  const primary = patroni.primary(databaseAt(primaryHost));
  const data = primary?.stanza === stanza ? primary.volume.data : undefined;
  if (earlier || leftMs <= 0 || !archive || !primary || !data) {
    finish(earlier ?? (leftMs <= 0 ? 'its time was up before it started' : 'cannot reach the primary'));
    return { stop: () => undefined };
  }

  let running = true;
  const endOperation = operations.beginBackup(primary, pod.metadata.name);
  const end = (result: Copy | string): void => {
    if (!running) return;
    running = false;
    endOperation();
    finish(result);
  };
  expire(plane, pod);
  primary.attach(() => end('the primary went away'));

  // Never under a second, as the time of `BackupWanted` tells one need from the next only to the second.
  const takesMs = random.spread(1000, world.calm ? 1500 : 20_000);
  clock.after(Math.min(takesMs, leftMs), () => {
    if (!running) return;
    if (takesMs > leftMs || world.mishap(0.05)) {
      end('the copy did not finish');
      return;
    }
    const copy = {
      id: `${world.server.resourceVersion.padStart(8, '0')}-${archive.copies.length}F`,
      stanza,
      madeFor,
      unverified: verify,
      data: copyOf(data),
    };
    archive.copies.push(copy);
    if (!claimName) world.count('backups to a second archive');
    storage.everCopied.push(copy.data);
    end(copy);
  });

  return {
    stop() {
      if (running) world.count('backups stopped while running');
      end('terminated');
    },
  };
}
