import { isStandby, type Backup } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Exit, Failure } from '../exit.ts';
import { get } from '../objects.ts';
import { conclude, create } from '../requests.ts';
import { bytes } from '../text.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  const [database = ''] = invocation.names;
  const { spec, status } = await get(kubectl, 'Database', database);
  // Each would only wait, for as long as nobody changed the Database.
  if (!spec.archive)
    throw new Failure('failed', `Database "${database}" has no archive to back up to. Set spec.archive.`);
  if (flags.secondArchive && !spec.secondArchive)
    throw new Failure('failed', `Database "${database}" has no spec.secondArchive.`);
  if (isStandby(status)) throw new Failure('failed', `Database "${database}" is a standby. Back up its source.`);
  if (spec.replicas === 0) throw new Failure('failed', `Database "${database}" is asleep. Raise spec.replicas first.`);

  const time = new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14);
  const name = flags.name ?? `${database.slice(0, 48)}-${time}`;
  const verify = flags.verify ? { database: spec.databases[0]?.name ?? 'postgres' } : undefined;
  const made = await create(invocation, 'Backup', name, {
    databaseRef: { name: database },
    type: flags.type,
    secondArchive: flags.secondArchive,
    target: flags.target,
    verify,
  });
  if (!made) return Exit.ok;
  if (flags.wait === false) return conclude(invocation, made, `Backup "${name}" is created.`);

  const backup = await follow(invocation, 'Backup', made, progressOf);
  const { backupId = '', type = '', storedBytes = 0, durationSeconds = 0 } = backup.status ?? {};
  const drill = current(backup, 'Verified')?.message;
  const words = `Backup "${name}" is complete: ${backupId}, ${type}, ${bytes(storedBytes)} stored in ${durationSeconds} s.`;
  return conclude(invocation, backup, drill ? `${words}\n${drill}` : words);
}

export function progressOf(backup: Backup): true | string {
  const [ready, verified] = [current(backup, 'Ready'), current(backup, 'Verified')];
  if (isTrue(backup, 'Stalled'))
    throw new Failure('failed', `Backup "${backup.metadata.name}" failed. ${ready?.message ?? ''}`);
  if (verified?.status === 'False') throw new Failure('failed', verified.message);
  if (ready?.status === 'True')
    return !backup.spec.verify || verified?.status === 'True' || (verified?.message ?? 'Waiting for its drill.');
  const { copiedBytes = 0, totalBytes } = backup.status?.progress ?? {};
  return totalBytes ? `Copied ${bytes(copiedBytes)} of ${bytes(totalBytes)}.` : (ready?.message ?? NOT_SEEN_YET);
}
