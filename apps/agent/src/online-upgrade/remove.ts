import { Path } from '@howdah/agent-protocol';
import { exists } from '../files.ts';
import { RECORD } from '../instance/timeline-record.ts';
import { removeData, removeUnlinked } from '../instance/wal-volume.ts';
import { getMetadata } from '../kubernetes.ts';
import { SUBSCRIBER } from '../upgrade/folders.ts';
import { forgetState, subscriberFolders, systemIdOf } from './folders.ts';
import { stopIn, takeLog } from './servers.ts';

/** Never the data that a move has chosen, and that this instance has yet to take up. */
export async function removeSubscriber(): Promise<void> {
  const folders = await subscriberFolders();
  if (folders.length === 0) return;
  const { initialize: chosen } = (await getMetadata(RECORD)).annotations;
  if (!chosen || !(await exists(Path.data)) || chosen !== (await systemIdOf(Path.data)))
    throw new Error(`${SUBSCRIBER} stays until this instance has the data that serves`);
  await forgetState();
  for (const folder of folders) {
    if (!folder.endsWith('.rows')) await stopIn(folder, 'immediate');
    await removeData(folder);
  }
  // Its errors say nothing of the next one.
  await Promise.all([takeLog(), removeUnlinked()]);
}
