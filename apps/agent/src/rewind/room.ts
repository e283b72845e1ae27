/** The live server shares the volume and the container with a second one, and must not find either full. */
import { setInterval } from 'node:timers/promises';
import { Path } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { readIfThere } from '../files.ts';
import { usageOf } from '../server.ts';

const GI = 2 ** 30;

/** A tenth of the volume, and at most 2 GiB, is left to the live data. */
export async function requireRoom(bytes: number): Promise<void> {
  const { usedBytes, capacityBytes } = await usageOf(Path.volume);
  if (usedBytes + bytes + Math.min(capacityBytes / 10, 2 * GI) <= capacityBytes) return;
  const size = Math.ceil((1.3 * Math.max(capacityBytes, usedBytes + bytes)) / GI);
  throw new AgentError('Refused', `its volume has no room for a second copy. Raise spec.storage.size to ${size}Gi`);
}

const SPARE_MEMORY_BYTES = 48 * 2 ** 20;

/** Under cgroup v2 the kernel would kill the whole container. Under v1, which lacks these files, it kills one process. */
export async function requireMemory(cgroup = '/sys/fs/cgroup'): Promise<void> {
  const [limit, stat = ''] = await Promise.all(['max', 'stat'].map((file) => readIfThere(`${cgroup}/memory.${file}`)));
  const used = stat.matchAll(/^(?:anon|shmem) (\d+)$/gm).reduce((sum, [, bytes]) => sum + Number(bytes), 0);
  if (used + SPARE_MEMORY_BYTES > Number(limit))
    throw new AgentError(
      'Refused',
      'its container has no memory for a second server. Raise spec.resources.limits.memory by 256Mi',
    );
}

/** Rejects as soon as the work has left too little of either. Its signal then tells it to stop. */
export async function keepingRoom(work: (stopped: AbortSignal) => Promise<void>): Promise<void> {
  using finished = new DisposableStack();
  const watching = finished.adopt(new AbortController(), (controller) => controller.abort());
  const watch = async (): Promise<void> => {
    for await (const bytes of setInterval(100, 0, watching)) await Promise.all([requireRoom(bytes), requireMemory()]);
  };
  await Promise.race([work(watching.signal), watch()]);
}
