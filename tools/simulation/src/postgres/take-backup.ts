/** The image's `take-backup`. */
import type { Pod } from '@howdah/kube';
import { setPodStatus, type Program } from '../cluster/kubelet.ts';
import { claimsOf, envOf } from '../cluster/pods.ts';
import { databaseAt, type Plane } from './plane.ts';
import { copyOf, type Copy } from './storage.ts';

export function takeBackup({ world, storage, patroni, operations }: Plane, pod: Pod): ReturnType<Program> {
  const { clock, random } = world;
  const env = (name: string): string => envOf(pod, name) ?? '';
  const [stanza, madeFor] = [env('PGBACKREST_STANZA'), env('BACKUP_UID')];
  const archive = storage.mount(claimsOf(pod.spec)[0]);
  const leftMs = Number(env('EXPIRES_AT')) * 1000 - clock.now();

  function exit(result: Copy | string): void {
    const report = { databaseBytes: 1, storedBytes: 1, firstWal: '1', lastWal: '1' };
    const terminated =
      typeof result === 'string'
        ? { exitCode: 1, message: `ERROR: ${result}` }
        : { exitCode: 0, message: JSON.stringify({ backupId: result.id, ...report }) };
    const container = { name: 'backup', image: '', imageID: '', ready: false, restartCount: 0, state: { terminated } };
    setPodStatus(world, pod, { phase: terminated.exitCode ? 'Failed' : 'Succeeded', containerStatuses: [container] });
  }

  const earlier = archive?.copies.find((copy) => copy.madeFor === madeFor);
  const primary = patroni.primary(databaseAt(env('PRIMARY_HOST')));
  const data = primary?.stanza === stanza ? primary.volume.data : undefined;
  if (earlier || leftMs <= 0 || !archive || !primary || !data) {
    exit(earlier ?? (leftMs <= 0 ? 'its turn ended before it started' : 'cannot reach the primary'));
    return { stop: () => undefined };
  }

  let running = true;
  const endOperation = operations.beginBackup(primary, pod.metadata.name);
  const end = (result: Copy | string): void => {
    if (!running) return;
    running = false;
    endOperation();
    exit(result);
  };
  primary.attach(() => end('the primary went away'));

  const takesMs = random.spread(200, world.calm ? 1000 : 20_000);
  clock.after(Math.min(takesMs, leftMs), () => {
    if (!running) return;
    if (takesMs > leftMs || world.mishap(0.05)) {
      end('the copy did not finish');
      return;
    }
    const copy = {
      id: `${world.server.resourceVersion}-${archive.copies.length}F`,
      stanza,
      madeFor,
      data: copyOf(data),
    };
    archive.copies.push(copy);
    end(copy);
  });

  return {
    stop() {
      if (running) world.count('backups stopped while running');
      end('terminated');
    },
  };
}
