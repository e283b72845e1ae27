/** Restores this lineage as of a time, checks that, and leaves it shut down and ready to be promoted. */
import { writeFile } from 'node:fs/promises';
import type { RewindSpec } from '@howdah/agent-protocol';
import { backupsOf, readCatalog } from '../archive/catalog.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { historyName, RESERVED } from '../archive/timelines.ts';
import { AgentError } from '../failure.ts';
import { self } from '../instance/self.ts';
import { reserveUnused } from '../instance/timeline-record.ts';
import { log } from '../log.ts';
import { firstError, programOf, run } from '../programs.ts';
import { findPoint } from '../restore/plan.ts';
import { recover, restoreFiles, type Connect } from '../restore/recover.ts';
import { disableSubscriptions } from '../restore/restore.ts';
import { databasesOf, localSession } from '../sessions.ts';
import { writeMark } from './folders.ts';
import { carryLogins } from './logins.ts';
import { requireRoom } from './room.ts';

/** The WAL that this server writes waits for the archiver of the instance that takes the data. */
const SETTINGS = { archive_mode: 'on', wal_recycle: 'off' };

export async function restoreTo(data: string, { id, time, timeline: live }: RewindSpec): Promise<void> {
  const archive = PgBackRest.open();
  const point = await findPoint({ lineage: archive.lineage, time }, self.version);
  const catalog = await readCatalog(archive);
  const backup = catalog && backupsOf(catalog).find(({ id }) => id === point.backupId);
  if (!backup) {
    const cure = 'Restore that as a new Database, with "kubectl howdah restore"';
    throw new AgentError('Refused', `that time is from before an upgrade that was taken back. ${cure}`);
  }
  await requireRoom(backup.databaseBytes);
  await restoreFiles(archive, point.backupId, data);

  const archived = await new StoredWal(archive, catalog).timelineIds();
  const timeline = await reserveUnused(Math.max(live, ...archived));
  for (let used = point.timeline + 1; used < timeline; used++)
    await writeFile(`${data}/pg_wal/${historyName(used)}`, RESERVED);
  await recover(archive, data, { ...point, time, settings: SETTINGS }, (connect) => prepareToServe(connect, data));

  await run([programOf(self.version, 'pg_checksums'), '--check', `--pgdata=${data}`], {
    explain: (output) =>
      new AgentError(
        'DataCorrupt',
        `what was restored from backup ${point.backupId} fails its check: ${firstError(output).message}`,
      ),
  });
  await writeMark(data, { id, timeline });
  await writeFile(`${data}/standby.signal`, '');
  log(`Restored backup ${point.backupId} as of ${time}, beside the live data.`);
}

async function prepareToServe(connect: Connect, data: string): Promise<void> {
  await using live = await localSession(self);
  // A prepared transaction may hold a lock for ever.
  await using restored = await connect({ settings: { lock_timeout: '10s' } });
  await carryLogins(live, restored, data);
  await disableSubscriptions(restored);
  for (const database of await databasesOf(restored)) {
    await using session = await connect({ database });
    await session.run('SELECT count(*) FROM pg_class');
  }
}
