import { Path } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { exists, ifMissing, remove, renameDurably } from '../files.ts';
import { PROMOTIONS } from '../instance/self.ts';
import { versionOf } from '../programs.ts';
import { CONVERTED, OLD, OPENED, undoConversion, UNOPENED } from './folders.ts';

/**
 * Before an instance starts: leaves its volume with data of this version, or with none. The primary of an upgrade takes
 * up its converted data, or goes back to the old. A replica sets its old data aside. It can be killed at any point.
 */
export async function matchVersion(wanted: number): Promise<void> {
  const found = await versionOf(Path.data).catch(ifMissing);
  if (found && found > wanted)
    throw new AgentError('Refused', `the data is of version ${found}, and this pod of version ${wanted}`);
  if (found === wanted) {
    await undoConversion();
  } else if (found) {
    await remove(OLD);
    await renameDurably(Path.data, OLD);
  }
  if (!(await exists(Path.data)) && (await versionOf(CONVERTED).catch(ifMissing)) === wanted)
    await renameDurably(CONVERTED, Path.data);

  if (!(await exists(`${Path.data}/${UNOPENED}`))) return;
  // pg_upgrade hides the control file of data whose files are the very ones that the new version is about to write to.
  if (!(await exists(`${OLD}/global/pg_control`))) await remove(OLD);
  await (await import('./first-start.ts')).rebuildIndexes(wanted);
  // Each version counts its own timelines.
  await remove(PROMOTIONS);
  await renameDurably(`${Path.data}/${UNOPENED}`, `${Path.data}/${OPENED}`);
}
