/** What idle pods use, as their kubelets report it. */
import { setTimeout } from 'node:timers/promises';
import { kubectl, type Sandbox } from '@howdah/sandbox';
import { z } from 'zod';

const IDLE_MS = 60_000;

const Container = z.object({
  cpu: z.object({ time: z.string(), usageCoreNanoSeconds: z.number() }),
  memory: z.object({ rssBytes: z.number() }),
});
const PodStats = z.object({
  podRef: z.object({ name: z.string(), namespace: z.string() }),
  containers: z.array(Container),
});

export interface Footprint {
  name: string;
  namespace: string;
  mebibytes: number;
  millicores: number;
}

/** After one idle minute, over the next. */
export async function idleFootprints(sandbox: Sandbox): Promise<Footprint[]> {
  await setTimeout(IDLE_MS);
  const earlier = await statsOf(sandbox);
  await setTimeout(IDLE_MS);
  return (await statsOf(sandbox)).map(({ podRef, containers }) => {
    const before = earlier.find((pod) => pod.podRef.name === podRef.name)?.containers ?? [];
    const used = (of: typeof containers): number => of.reduce((sum, { cpu }) => sum + cpu.usageCoreNanoSeconds, 0);
    const time = (of: typeof containers): number =>
      of.reduce((sum, { cpu }) => sum + Date.parse(cpu.time), 0) / of.length;
    return {
      ...podRef,
      mebibytes: containers.reduce((sum, { memory }) => sum + memory.rssBytes, 0) / 2 ** 20,
      millicores: (used(containers) - used(before)) / 1000 / (time(containers) - time(before)),
    };
  });
}

async function statsOf(sandbox: Sandbox): Promise<z.infer<typeof PodStats>[]> {
  const pods = [];
  for (const node of (await kubectl(sandbox, 'get', 'nodes', '--output=jsonpath={.items[*].metadata.name}')).split(
    ' ',
  )) {
    const summary = await kubectl(sandbox, 'get', `--raw=/api/v1/nodes/${node}/proxy/stats/summary`);
    pods.push(...z.object({ pods: z.array(PodStats) }).parse(JSON.parse(summary)).pods);
  }
  return pods;
}
