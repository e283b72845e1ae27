/** What a pod's agent reports. A pod that is slow to must not hold up a pass. */
import { InstanceStatus, Port, VolumeUsage } from '@howdah/agent-protocol';
import { request } from 'undici';
import type { z } from 'zod';

async function ask<Answer>(
  schema: z.ZodType<Answer>,
  host: string,
  path: string,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  try {
    const { body } = await request(`http://${host.includes(':') ? `[${host}]` : host}:${Port.metrics}${path}`, {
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
