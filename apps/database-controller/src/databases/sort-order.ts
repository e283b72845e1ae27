/** What a new sort order has left that only the owner of the data can put right. */
import type { Server } from '../data-plane.ts';
import type { Writes } from '../model/writes.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Report } from '../status/pass.ts';

interface SortOrderPlan {
  server?: Server;
  needRepair?: string[];
}

export function planSortOrder({ cluster: { primary } }: Snapshot, writes: Writes): SortOrderPlan {
  return writes.ok ? { server: primary?.server, needRepair: primary?.needRepair } : {};
}

export async function askForRepairs({ server, needRepair = [] }: SortOrderPlan): Promise<Report | undefined> {
  for (const database of needRepair) {
    const { indexes: [index] = [], tables = [] } = (await server?.findUnrepaired(database)) ?? {};
    if (index === undefined && tables.length === 0) continue;
    // One reset ends the protection of every table, so none goes unnamed.
    const fault = index
      ? `index ${index} in database "${database}" could not be rebuilt, so it is out of use. Remove the cause that REINDEX names, and run that, or drop the index.`
      : `in database "${database}" rows may be in the wrong partition. Move those of every partition, and then reset enable_partition_pruning with ALTER DATABASE. Tables (${tables.length}): ${tables.join(', ').slice(0, 2000)}.`;
    return { problem: { reason: 'SortOrderChanged', message: `Text now sorts differently, and ${fault}` } };
  }
  return undefined;
}
