/** A drill: restores a backup into scratch space, replays the archive's WAL, and checks what comes of it. */
import { mkdir } from 'node:fs/promises';
import { Path, type RequestOf, type ResultOf } from '@howdah/agent-protocol';
import { eachCluster, readCatalog } from '../archive/catalog.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { timelineOf } from '../archive/timelines.ts';
import { backupsIn, readWalIndex } from '../archive/wal-index.ts';
import { AgentError } from '../failure.ts';
import { recover, restoreFiles, type RecoveryTarget } from '../restore/recover.ts';
import { checkContent, checkStructure } from './check-data.ts';

export async function verifyBackup(request: RequestOf<'verify-backup'>): Promise<ResultOf<'verify-backup'>> {
  const { backupId, check } = request;
  const began = performance.now();
  const archive = PgBackRest.open(request);
  const target = await latestFrom(archive, backupId);
  await mkdir(Path.data, { mode: 0o700 });
  try {
    await restoreFiles(archive, backupId, Path.data);
  } catch (error) {
    throw (await findDamage(archive, backupId)) ?? error;
  }

  return recover(archive, Path.data, target, async (connect) => {
    const restoreSeconds = Math.round((performance.now() - began) / 100) / 10;
    await checkStructure(connect);
    if (check) await checkContent(connect, check);
    return { restoreSeconds };
  });
}

/** As far as the archive has all WAL from this backup on. Otherwise the replay stops where the backup ended. */
async function latestFrom(archive: PgBackRest, backupId: string): Promise<RecoveryTarget> {
  const catalog = await readCatalog(archive);
  const backup = catalog?.backups.find(({ id }) => id === backupId);
  const own = catalog && eachCluster(catalog).find(({ id }) => id === backup?.cluster);
  const index = own && (await readWalIndex(archive, own));
  if (!backup || !own || !index) return {};
  const timeline = await new StoredWal(archive, own).timeline(timelineOf(index.lastWal));
  return backupsIn(index, [backup], timeline).length > 0 ? { lastWal: index.lastWal, timeline: timeline.id } : {};
}

/** The file may be in an earlier backup that this one rests on. Only `verify` tells which, and only in its log. */
async function findDamage(archive: PgBackRest, backupId: string): Promise<AgentError | undefined> {
  const { stderr } = await archive.attempt(['verify', `--set=${backupId}`], { level: 'info' });
  const [, backup, file = ''] =
    /(?:file missing|invalid \w+) '?(\d{8}-\d{6}F(?:_\d{8}-\d{6}[DI])?)\/([^\s':]+)/.exec(stderr) ?? [];
  return backup
    ? new AgentError('BackupDamaged', `file "${file}" of backup ${backup} is damaged or missing`)
    : undefined;
}
