import type { InstanceStatus } from '@howdah/agent-protocol';
import type { DataPlane } from '../data-plane.ts';
import type { Cluster } from './instances.ts';

/** By instance. They are asked after PostgreSQL, so each knows of any swap that a primary's report has come of. */
export async function observeAgents(
  { instances }: Cluster,
  plane: DataPlane,
  signal: AbortSignal,
): Promise<Map<string, InstanceStatus>> {
  const agents = new Map<string, InstanceStatus>();
  await Promise.all(
    instances.map(async ({ name, address, running }) => {
      const status = address && running ? await plane.statusOf(address, signal) : undefined;
      if (status) agents.set(name, status);
    }),
  );
  return agents;
}
