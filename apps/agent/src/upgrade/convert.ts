/** Runs pg_upgrade on the stopped primary's volume. It can be killed at any point, and run again. */
import { writeFile } from 'node:fs/promises';
import { Path, type RequestOf } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { exists, renameDurably } from '../files.ts';
import { controlData, programOf, run, versionOf } from '../programs.ts';
import { localSession } from '../sessions.ts';
import { CONVERTED, CONVERTING, undoConversion, UNOPENED } from './folders.ts';
import { pgUpgrade } from './pg-upgrade.ts';
import { makeStartable, startPrivately } from './private-server.ts';
import { hasColumnVersions, refuseVersionedValues } from './unreadable.ts';

export async function convertData({ newVersion, copies }: RequestOf<'convert-data'>): Promise<Record<string, never>> {
  if (await exists(CONVERTED)) return {};
  const { data } = Path;
  if (!(await exists(data)) || (await exists(`${data}/standby.signal`)) || (await versionOf(data)) >= newVersion)
    throw new AgentError('Refused', 'the primary moved as the instances were stopping');

  await undoConversion();
  await makeStartable(data);
  // After a crash it must recover before it can be upgraded. And the schema may have changed since the check.
  const version = await versionOf(data);
  const losesVersions = (await hasColumnVersions(version)) && !(await hasColumnVersions(newVersion));
  if (losesVersions || (await controlData(data))['Database cluster state'] !== 'shut down') {
    await using server = await startPrivately(data);
    if (losesVersions)
      await refuseVersionedValues(newVersion, (database) => localSession({ version, database }, server.socket));
  }
  await pgUpgrade(data, CONVERTING, newVersion, copies ? '--copy' : '--link');
  await writeFile(`${CONVERTING}/${UNOPENED}`, '');
  await run([programOf(newVersion, 'initdb'), '--sync-only', `--pgdata=${CONVERTING}`]);
  await renameDurably(CONVERTING, CONVERTED);
  return {};
}
