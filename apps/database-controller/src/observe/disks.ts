/** How full each volume is. Its pod says so itself, also while PostgreSQL is down. */
import type { VolumeUsage } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { Deployment } from '@howdah/kube';
import type { DataPlane } from '../data-plane.ts';
import type { Cluster } from './instances.ts';
import { DATA_VOLUME, hostOf, namesOf, WAL_VOLUME } from '../model/names.ts';

export interface Disk extends VolumeUsage {
  claim: string;
}

export async function observeDisks(
  database: Database,
  { instances }: Cluster,
  ctx: Context<Database>,
  plane: DataPlane,
): Promise<Disk[]> {
  const { archive, archiveClaim } = namesOf(database);
  const servers = instances.flatMap(({ name, address, running, pod }) =>
    Object.entries({ [DATA_VOLUME]: '/volume', [WAL_VOLUME]: '/wal-volume' }).flatMap(([volume, path]) =>
      address &&
      running &&
      pod.spec?.volumes?.some((mounted) => mounted.persistentVolumeClaim?.claimName === `${volume}-${name}`)
        ? { claim: `${volume}-${name}`, host: address, path }
        : [],
    ),
  );
  if (ctx.child(Deployment, archive)?.status?.availableReplicas)
    servers.push({ claim: archiveClaim, host: hostOf(database, archive), path: '/volume' });

  const disks = await Promise.all(
    servers.map(async ({ claim, host, path }) => {
      const usage = await plane.usageOf(host, path, ctx.signal);
      return usage ? [{ claim, ...usage }] : [];
    }),
  );
  return disks.flat();
}
