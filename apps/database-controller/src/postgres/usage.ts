import { Port, VolumeUsage } from '@howdah/agent-protocol';
import { request } from 'undici';

/** The agent answers this. A pod that is slow to must not hold up a pass. */
export async function usageOf(host: string, path: string, signal: AbortSignal): Promise<VolumeUsage | undefined> {
  try {
    const { body } = await request(`http://${host.includes(':') ? `[${host}]` : host}:${Port.metrics}${path}`, {
      reset: true,
      signal: AbortSignal.any([signal, AbortSignal.timeout(1000)]),
    });
    return VolumeUsage.parse(await body.json());
  } catch {
    return undefined;
  }
}
