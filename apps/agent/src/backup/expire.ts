/** Making room in an archive. Only a Job that is the Database's one operation may do this. */
import { existsSync } from 'node:fs';
import { Path, type RequestOf } from '@howdah/agent-protocol';
import { backupsOf, readCatalog, type Catalog } from '../archive/catalog.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { removeUpgradeStanza, upgradeBackups, upgradeStanzaOf } from '../archive/upgrade-stanza.ts';
import { AgentError } from '../failure.ts';
import { remove } from '../files.ts';
import { attempt } from '../programs.ts';
import { fullsToKeep } from './retention.ts';

type Request = RequestOf<'expire-backups'>;

/** pgBackRest must write its catalog before it removes anything, which a full volume would not let it do. */
const RESERVE = `${Path.archiveVolume}/reserve`;

/** The Job that follows a backup which has left more in the archive than retention keeps. */
export async function expireBackups(request: Request): Promise<Record<string, never>> {
  const archive = openUntilDeadline(request);
  await expire(archive, await readCatalog(archive), request);
  return {};
}

/** At the deadline the running pgBackRest is killed, and the container's end takes its workers with it. */
export function openUntilDeadline({ archiveId, lineage, deadline }: Request): PgBackRest {
  const late = new AgentError('DeadlineExceeded', 'its time is up');
  const leftMs = Date.parse(deadline) - Date.now();
  if (leftMs <= 0) throw late;
  const ending = new AbortController();
  setTimeout(() => ending.abort(late), leftMs);
  return PgBackRest.open({ archiveId, lineage, signal: ending.signal });
}

/** The backups that the newest timeline does not follow on from. */
export async function abandonedIn(archive: PgBackRest, catalog: Catalog): Promise<string[]> {
  const wal = new StoredWal(archive, catalog);
  const newest = await wal.timeline(Math.max(1, ...(await wal.timelineIds())));
  return backupsOf(catalog).flatMap((backup) => (newest.follows(backup) ? [] : backup.id));
}

/** How many full backups to keep, if that is fewer than there are. */
export async function dueToKeep(archive: PgBackRest, catalog: Catalog, request: Request): Promise<number | undefined> {
  if (!request.retention) return undefined;
  const abandoned = await abandonedIn(archive, catalog);
  const keep = fullsToKeep(catalog.backups, request.retention, request.backups, abandoned, Date.now() / 1000);
  return keep < catalog.backups.filter(({ type }) => type === 'full').length ? keep : undefined;
}

/** Its upgrade has been cancelled, or has moved and been backed up since. No restore is reading it. */
export async function hasSpentUpgradeStanza(archive: PgBackRest, catalog: Catalog, request: Request): Promise<boolean> {
  if (request.keepsUpgradeStanza || backupsOf(catalog).every(({ damaged }) => damaged)) return false;
  if (!(await archive.list('archive')).includes(upgradeStanzaOf(archive).lineage)) return false;
  return !(await upgradeBackups(archive)).some(({ id }) => request.backups.restoring.includes(id));
}

export async function expire(archive: PgBackRest, catalog: Catalog | undefined, request: Request): Promise<void> {
  if (catalog && (await hasSpentUpgradeStanza(archive, catalog, request))) await removeUpgradeStanza(archive);
  const keep = catalog && (await dueToKeep(archive, catalog, request));
  if (keep) {
    await remove(RESERVE);
    await archive.run(['expire', `--repo1-retention-full=${keep}`]);
  }
  // A drill cannot write, and its Backup may be deleted, so its verdict goes on record here.
  for (const { id, drill } of catalog?.backups ?? []) {
    if (drill === 'asked' && request.backups.verified.includes(id))
      await archive.attempt(['annotate', `--set=${id}`, '--annotation=howdah-drill=passed']);
  }
  if (existsSync(Path.archiveVolume)) await attempt(['fallocate', '--posix', '--length=16MiB', RESERVE]);
}
