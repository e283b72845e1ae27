import { Path } from '@howdah/agent-protocol';
import { forgetBuiltInVersions, rebuildStaleIndexes } from '../collations.ts';
import { databasesOf, localSession } from '../sessions.ts';
import { startPrivately } from './private-server.ts';

/** Of converted data, before it serves. */
export async function rebuildIndexes(version: number, data: string = Path.data): Promise<void> {
  await using server = await startPrivately(data);
  await using outside = await localSession({ version }, server.socket);
  for (const database of await databasesOf(outside)) {
    await using session = await localSession({ version, database }, server.socket);
    await forgetBuiltInVersions(session);
    await rebuildStaleIndexes(session);
  }
}
