import type { Server } from '../data-plane.ts';
import type { Note } from '../model/note.ts';

/** What a new sort order has left that only the owner of the data can put right. */
export async function neededRepair(server: Server, databases: string[] = []): Promise<Note | undefined> {
  for (const database of databases) {
    const { relation, isIndex } = (await server.nextRepair(database)) ?? {};
    if (relation === undefined) continue;
    const fault = isIndex
      ? `index ${relation} in database "${database}" could not be rebuilt, so it is out of use. Remove the cause that REINDEX names, and run that, or drop the index.`
      : `rows of ${relation} in database "${database}" may belong to another partition. Move them, and then reset enable_partition_pruning with ALTER DATABASE.`;
    return { reason: 'SortOrderChanged', message: `Text now sorts differently, and ${fault}` };
  }
  return undefined;
}
