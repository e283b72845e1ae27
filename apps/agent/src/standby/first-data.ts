/** A standby's first data: a backup from the source's archive, or else a copy of its primary. */
import { writeFile } from 'node:fs/promises';
import type { RestorePlan } from '@howdah/agent-protocol';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { AgentError, failureOf } from '../failure.ts';
import { remove } from '../files.ts';
import { self } from '../instance/self.ts';
import { readSpec } from '../instance/spec.ts';
import { controlData, run } from '../programs.ts';
import { forgetSettings, restoreFiles } from '../restore/recover.ts';
import { RecoveryServer } from '../restore/recovery-server.ts';
import { connectionTo, identify } from './replication.ts';

/** Patroni would take data that is not consistent yet for a crashed primary's, and end its recovery. */
const UNTIL_CONSISTENT = {
  recovery_target: 'immediate',
  recovery_target_timeline: 'current',
  recovery_target_action: 'shutdown',
};

export async function copySource(plan: RestorePlan | undefined, data: string, walFolder?: string): Promise<void> {
  const archive = plan && PgBackRest.open(plan);
  if (archive) await restoreFiles(archive, plan.backupId, data, walFolder);
  else await copyPrimary(data, walFolder);

  const settings = { ...UNTIL_CONSISTENT, ...(!archive && { restore_command: '/bin/false' }) };
  const server = await RecoveryServer.replay(archive ?? { env: {} }, data, settings);
  if ((await controlData(data))['Database cluster state'] !== 'shut down in recovery') throw await server.failure();
  await remove(`${data}/recovery.signal`);
  await writeFile(`${data}/standby.signal`, '', { flush: true });
}

async function copyPrimary(data: string, walFolder?: string): Promise<void> {
  const { address } = readSpec()?.standby ?? {};
  if (!address) throw new AgentError('Undecided', 'it is not known yet where to stream from');
  try {
    const connection = await connectionTo(address);
    const { version } = await identify(connection);
    if (version !== self.version)
      throw new Error(
        `it is of version ${version}. Delete this Database and its volumes, and apply it with that spec.version`,
      );
    const options = ['--checkpoint=fast', '--no-manifest', ...(walFolder ? [`--waldir=${walFolder}`] : [])];
    await run(['pg_basebackup', `--dbname=${connection}`, `--pgdata=${data}`, '--no-password', ...options]);
  } catch (error) {
    throw new AgentError('Refused', `spec.standbyOf.streaming cannot be copied: ${failureOf(error).message}.`);
  }
  await forgetSettings(data);
  await remove(`${data}/standby.signal`);
  await writeFile(`${data}/recovery.signal`, '');
}
