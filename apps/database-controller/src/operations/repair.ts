/** Replicas that will never come back by themselves. They serve nobody, so mending one waits for no operation. */
import { Job, PersistentVolumeClaim } from '@howdah/kube';
import type { Target } from '@howdah/postgres';
import type { Server } from '../data-plane.ts';
import { endedJobsWith } from '../model/claims.ts';
import { hasSoundLeader, type Writes } from '../model/writes.ts';
import type { Instance } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass } from '../status/pass.ts';

type Repair = { name: string } & (
  { slot: string; primary: Server } | { claim: PersistentVolumeClaim; spent: Job[] } | { rebuild: Target }
);

export function planRepairs(
  { cluster: { instances, primary }, jobs }: Snapshot,
  writes: Writes,
): { repairs: Repair[] } {
  // Only while the primary is known to hold this lineage.
  if (!primary || !hasSoundLeader(writes)) return { repairs: [] };
  const repairs: Repair[] = [];
  for (const instance of instances.filter(({ name, fenced }) => name !== primary.name && !fenced)) {
    const { name, claim, target } = instance;
    // Patroni names a slot after its member, and keeps a lost one, which would strand even a new copy.
    const slot = name.replaceAll(/[-.]/g, '_');
    if (primary.lostSlots.includes(slot)) repairs.push({ name, slot, primary: primary.server });
    if (claim?.status?.phase === 'Lost' && !claim.metadata.deletionTimestamp)
      repairs.push({ name, claim, spent: endedJobsWith([claim], jobs) });
    else if (target && isStranded(instance, primary.oldestPosition)) repairs.push({ name, rebuild: target });
  }
  return { repairs };
}

export async function repair({ repairs }: { repairs: Repair[] }, { kube, plane }: Pass): Promise<void> {
  const warn = (reason: string, message: string): Promise<void> => kube.event(reason, message, 'Warning');
  for (const { name, ...repair } of repairs) {
    if ('slot' in repair) {
      await warn('SlotLost', `"${name}" fell too far behind for its replication slot. It gets a new one.`);
      await repair.primary.renewSlot(repair.slot);
    } else if ('claim' in repair) {
      await warn('VolumeLost', `The volume of "${name}" is gone. It gets a new one, and a copy of the primary.`);
      for (const job of repair.spent) await kube.delete(Job, job);
      await kube.delete(PersistentVolumeClaim, repair.claim, { ifUnchanged: true });
    } else {
      await warn('Rebuilding', `"${name}" needs WAL that the primary no longer has. It gets a new copy.`);
      await plane.rebuild(repair.rebuild);
    }
  }
}

/** All that such a replica holds is older than the primary's oldest WAL, so replacing it loses nothing. */
export function isStranded({ healthy, role, report }: Instance, oldestPosition: number): boolean {
  return (
    !healthy && role === 'replica' && report?.inRecovery === true && (report.position ?? Infinity) < oldestPosition
  );
}
