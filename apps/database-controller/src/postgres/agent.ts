/** What a pod's agent reports. A pod that is slow to must not hold up a pass. */
import { setTimeout } from 'node:timers/promises';
import { InstanceStatus, LOOK_FOR_CHANGES_MS, Port, VolumeUsage } from '@howdah/agent-protocol';
import { request } from 'undici';
import type { z } from 'zod';

function urlOf(host: string, path: string): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${Port.metrics}${path}`;
}

async function ask<Answer>(
  schema: z.ZodType<Answer>,
  host: string,
  path: string,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  try {
    const { body } = await request(urlOf(host, path), {
      reset: true,
      signal: AbortSignal.any([signal, AbortSignal.timeout(1000)]),
    });
    return schema.parse(await body.json());
  } catch {
    return undefined;
  }
}

export function usageOf(host: string, path: string, signal: AbortSignal): Promise<VolumeUsage | undefined> {
  return ask(VolumeUsage, host, path, signal);
}

export function statusOf(host: string, signal: AbortSignal): Promise<InstanceStatus | undefined> {
  return ask(InstanceStatus, host, '/status', signal);
}

/** Any answer or failure counts as a change. So a busy instance, like one that cannot tell, is looked at by the clock. */
export async function awaitChange(hosts: string[], sinceMs: number, signal: AbortSignal): Promise<void> {
  const changes = hosts.map((host) =>
    request(urlOf(host, `/changes?sinceMs=${Math.ceil(sinceMs)}`), { reset: true, headersTimeout: 0, signal }).then(
      ({ body }) => body.dump(),
      () => undefined,
    ),
  );
  await Promise.all([Promise.race(changes), setTimeout(LOOK_FOR_CHANGES_MS, undefined, { signal })]);
}
