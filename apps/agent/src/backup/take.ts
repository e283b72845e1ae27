/** A backup's Job: copies the primary into the archive. */
import { readdir } from 'node:fs/promises';
import { BackupProgress, Path, Port, type BackupType, type RequestOf, type ResultOf } from '@howdah/agent-protocol';
import { backupsOf, info, readCatalog, type Backup, type Catalog } from '../archive/catalog.ts';
import { PgBackRestError } from '../archive/errors.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { upgradeStanzaOf } from '../archive/upgrade-stanza.ts';
import { AgentError } from '../failure.ts';
import { exists, ifMissing, remove } from '../files.ts';
import { log } from '../log.ts';
import { SUBSCRIBER_FLAGS } from '../upgrade/folders.ts';
import { oneAtATime, serve } from '../server.ts';
import { abandonedIn, dueToKeep, expire, hasSpentUpgradeStanza, openUntilDeadline } from './expire.ts';
import { incrementalOrFull } from './fallback.ts';
import { unreliableSets } from './retention.ts';

type Request = RequestOf<'take-backup'>;

const SHORT = { Full: 'full', Differential: 'diff', Incremental: 'incr' } as const;
const LONG = { full: 'Full', diff: 'Differential', incr: 'Incremental' } as const;
/** A run an hour early still counts as a week later, so that a daily schedule keeps to one weekday. */
const FULL_EVERY_S = 7 * 24 * 3600 - 3600;

export async function takeBackup(request: Request): Promise<ResultOf<'take-backup'>> {
  const archive = openUntilDeadline(request);
  const isOurs = ({ madeFor }: Backup): boolean => madeFor === request.backupUid;
  let catalog = await readCatalog(archive);
  // A retried pod finds the backup that its predecessor finished.
  if (!catalog?.backups.some(isOurs)) {
    void serve(Port.progress, { '/': oneAtATime(async () => ({ body: JSON.stringify(await progressOf(archive)) })) });
    await expire(archive, catalog, request);
    const type = request.type ?? (await chooseType(archive, catalog, request));
    const mayBeFull = !request.type && type !== 'Full' && !isPrimaryDamaged(catalog);
    const take = (chosen: BackupType): Promise<void> => copy(archive, request, chosen);
    await (mayBeFull ? incrementalOrFull(take) : take(type));
    catalog = await readCatalog(archive);
  }

  const backup = catalog?.backups.find(isOurs);
  if (!catalog || !backup) throw new AgentError('Error', 'the archive does not list the backup that was just taken');
  if (backup.damaged) throw await damageIn(archive, backup);
  const { id: backupId, type, databaseBytes, storedBytes, firstWal, lastWal, drill, fromReplica } = backup;
  const backups = { ...request.backups, drilling: [...request.backups.drilling, ...(drill ? [backupId] : [])] };
  const expirable =
    (await dueToKeep(archive, catalog, { ...request, backups })) !== undefined ||
    (await hasSpentUpgradeStanza(archive, catalog, request));
  return { backupId, type: LONG[type], databaseBytes, storedBytes, firstWal, lastWal, fromReplica, expirable };
}

/** Of an upgrade's new version, before the move. The primary's agent has made the stanza, and sends its WAL. */
export async function backUpSubscriber(request: RequestOf<'back-up-subscriber'>): Promise<Record<string, never>> {
  const archive = upgradeStanzaOf(PgBackRest.open(request));
  const flags = ['--type=full', '--start-fast', '--no-archive-check', '--no-expire-auto', ...SUBSCRIBER_FLAGS];
  await discardUnfinished(archive);
  await archive
    .run(['backup', ...flags, ...hostFlags(1, request.primaryHost)])
    .finally(() => discardUnfinished(archive));
  return {};
}

async function chooseType(archive: PgBackRest, catalog: Catalog | undefined, request: Request): Promise<BackupType> {
  const backups = catalog ? backupsOf(catalog) : [];
  const full = backups.findLast(({ type }) => type === 'full');
  if (!catalog || !full || Date.now() / 1000 - full.began >= FULL_EVERY_S) return 'Full';
  if (isPrimaryDamaged(catalog)) return 'Incremental';
  const { verified, drilling: excused } = request.backups;
  const unreliable = unreliableSets(backups, { verified, excused, abandoned: await abandonedIn(archive, catalog) });
  return unreliable.has(full.id) ? 'Full' : 'Incremental';
}

/** Another full backup would then be damaged too, and none of them would ever expire. */
function isPrimaryDamaged(catalog: Catalog | undefined): boolean {
  return Boolean(catalog && backupsOf(catalog).at(-1)?.damaged);
}

/** A replica that is lost, or falls behind, leaves the copy to the primary. */
async function copy(archive: PgBackRest, request: Request, type: BackupType): Promise<void> {
  const { backupUid, verify, primaryHost, replicaHost } = request;
  await discardUnfinished(archive);
  const fromReplica = replicaHost && [...hostFlags(2, replicaHost), `--pg2-path=${Path.data}`, '--backup-standby=y'];
  try {
    await archive.run([
      'backup',
      `--type=${SHORT[type]}`,
      '--start-fast',
      '--no-archive-mode-check',
      '--no-expire-auto',
      `--annotation=howdah-backup=${backupUid}`,
      ...(verify ? ['--annotation=howdah-drill=asked'] : []),
      ...hostFlags(1, primaryHost),
      ...(fromReplica ? [...fromReplica, '--annotation=howdah-source=replica'] : []),
    ]);
  } catch (error) {
    await discardUnfinished(archive);
    if (!replicaHost || !(error instanceof PgBackRestError)) throw error;
    log(`Could not copy the replica, so the primary is copied: ${error.message}`, 'WARNING');
    await copy(archive, { ...request, replicaHost: undefined }, type);
  }
}

function hostFlags(index: number, host: string): string[] {
  const tls = { 'ca-file': 'ca.crt', 'cert-file': 'tls.crt', 'key-file': 'tls.key' };
  const options = Object.entries(tls).map(([name, file]) => `-${name}=${Path.tls}/${file}`);
  return [`=${host}`, '-type=tls', ...options].map((option) => `--pg${index}-host${option}`);
}

/** What a failed run leaves on a volume would take the room that WAL needs. A finished backup has a manifest. */
async function discardUnfinished({ lineage }: PgBackRest): Promise<void> {
  const folder = `${Path.archiveVolume}/backup/${lineage}`;
  for (const name of (await readdir(folder).catch(ifMissing)) ?? []) {
    if (/^\d{8}-\d{6}F(_.+)?$/.test(name) && !(await exists(`${folder}/${name}/backup.manifest`)))
      await remove(`${folder}/${name}`);
  }
}

async function progressOf(archive: PgBackRest): Promise<BackupProgress> {
  const lock = (await info(archive)).status.lock?.backup;
  return BackupProgress.parse({ copiedBytes: lock?.['size-cplt'], totalBytes: lock?.size });
}

/** pgBackRest only warns of it. The backup stays, since it may be all that there is. */
async function damageIn(archive: PgBackRest, { id, fromReplica }: Backup): Promise<AgentError> {
  const files = (await info(archive, `--set=${id}`)).backup[0]?.['error-list'] ?? [];
  const named = files.slice(0, 5).join(', ') + (files.length > 5 ? ` and ${files.length - 5} more files` : '');
  const [whose, cure] = fromReplica
    ? ['the replica that was copied', 'Take a backup of the primary and, if that is sound, rebuild the replica']
    : [
        'the primary',
        'Its data is damaged: switch over to a replica, or restore an earlier backup, of which none is removed',
      ];
  return new AgentError('DataCorrupt', `${whose} has a page with a wrong checksum in ${named}. ${cure}`);
}
