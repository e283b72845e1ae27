/** Replicas that will never come back by themselves. They serve nobody, so mending one needs no turn. */
import type { Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { PersistentVolumeClaim } from '@howdah/kube';
import type { DataPlane } from './data-plane.ts';
import type { Cluster, Instance } from './instances.ts';

/** Call it only while the primary is known to hold this lineage. */
export async function repairReplicas(
  { instances, primary }: Cluster,
  ctx: Context<Database>,
  plane: DataPlane,
): Promise<void> {
  if (!primary) return;
  for (const instance of instances.filter(({ name }) => name !== primary.name)) {
    const { name, claim, target } = instance;
    // Patroni names a slot after its member, and keeps a lost one, which would strand even a new copy.
    const slot = name.replaceAll(/[-.]/g, '_');
    if (primary.lostSlots.includes(slot)) {
      await ctx.event(
        'SlotLost',
        `"${name}" fell too far behind for its replication slot. It gets a new one.`,
        'Warning',
      );
      await primary.server.renewSlot(slot);
    }
    if (claim?.status?.phase === 'Lost' && !claim.metadata.deletionTimestamp) {
      await ctx.event(
        'VolumeLost',
        `The volume of "${name}" is gone. It gets a new one, and a copy of the primary.`,
        'Warning',
      );
      await ctx.delete(PersistentVolumeClaim, claim, { ifUnchanged: true });
    } else if (target && isStranded(instance, primary.oldestPosition)) {
      await ctx.event(
        'Rebuilding',
        `"${name}" needs WAL that the primary no longer has. It gets a new copy.`,
        'Warning',
      );
      await plane.rebuild(target);
    }
  }
}

/** All that such a replica holds is older than the primary's oldest WAL, so replacing it loses nothing. */
export function isStranded({ healthy, role, report }: Instance, oldestPosition: number): boolean {
  return (
    !healthy && role === 'replica' && report?.inRecovery === true && (report.position ?? Infinity) < oldestPosition
  );
}
