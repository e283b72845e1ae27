import { Path } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { usageOf } from '../server.ts';

const GI = 2 ** 30;

/** A tenth of the volume, and at most 2 GiB, is left to the live data. */
export async function requireRoom(bytes: number): Promise<void> {
  const { usedBytes, capacityBytes } = await usageOf(Path.volume);
  if (usedBytes + bytes + Math.min(capacityBytes / 10, 2 * GI) <= capacityBytes) return;
  const size = Math.ceil((1.3 * Math.max(capacityBytes, usedBytes + bytes)) / GI);
  throw new AgentError('Refused', `its volume has no room for a second copy. Raise spec.storage.size to ${size}Gi`);
}
