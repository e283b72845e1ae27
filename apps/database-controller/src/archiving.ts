/** `Archiving`, `Recoverable` and `BackupWanted`: what the Backup controller needs to know of the archive. */
import { Backup, type Database } from '@howdah/api';
import { finding, isTrue } from '@howdah/conditions';
import { statusOf, type Context, type StatusView } from '@howdah/controller';
import { Deployment, PersistentVolumeClaim } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { Cluster } from './instances.ts';
import type { Lineage } from './lineage.ts';
import { hostOf, namesOf, secretName } from './names.ts';
import type { Note } from './report.ts';

type Archive = NonNullable<NonNullable<Database['status']>['archive']>;

export async function checkArchive(
  database: Database,
  lineage: Lineage,
  cluster: Cluster,
  ctx: Context<Database>,
): Promise<{ ok: boolean; awaited?: Note }> {
  ctx.status.report(finding('BackupWanted', false, 'NotWanted', 'No change is waiting for a backup.'));
  if (!database.spec.archive) {
    const message = 'It has no archive. Set spec.archive on the Database.';
    ctx.status.set({ archive: undefined });
    ctx.status.report(
      finding('Archiving', false, 'NoArchive', message),
      finding('Recoverable', false, 'NoArchive', message),
    );
    return { ok: false };
  }

  const archive = describeArchive(database, lineage, ctx);
  ctx.status.set({ archive });
  ctx.status.report(
    archive?.lastBackup
      ? finding('Recoverable', true, 'BackupExists', 'The archive holds a complete backup.')
      : finding(
          'Recoverable',
          false,
          'NeedsBaseBackup',
          'The archive holds no backup yet. The Backup controller takes the first by itself.',
        ),
  );

  // The condition's generation does not matter here: it records that this very archive was seen to work.
  const proven =
    archive?.id === database.status?.archive?.id &&
    database.status?.conditions?.some(({ type, status }) => type === 'Archiving' && status === 'True');
  const fault = await whyNotArchiving(database, cluster, archive !== undefined, proven === true, ctx);
  ctx.status.report(
    finding('Archiving', !fault, fault?.reason ?? 'WalArchived', fault?.message ?? 'WAL reaches the archive.'),
  );
  return { ok: !fault, awaited: database.spec.replicas > 0 ? fault : undefined };
}

function describeArchive(database: Database, lineage: Lineage, ctx: Context<Database>): Archive | undefined {
  const { archiveClaim: claimName, agent } = namesOf(database);
  const claim = ctx.get(PersistentVolumeClaim, claimName);
  if (!claim || claim.metadata.deletionTimestamp) return undefined;

  // A volume that was replaced has none of the old one's backups.
  const id = digest([lineage.id, claim.metadata.uid]);
  const before = database.status?.archive;
  const lastBackup = newestBackup(id, before?.id === id ? before.lastBackup : undefined, ctx.related(statusOf(Backup)));
  return { id, claimName, agentHost: hostOf(database, agent), secretName: secretName(database, 'archive'), lastBackup };
}

/** What is on record stays there when its Backup is deleted, because that deletes no data. */
export function newestBackup(
  archiveId: string,
  recorded: Archive['lastBackup'],
  backups: StatusView<Backup>[],
): Archive['lastBackup'] {
  let newest = recorded;
  for (const backup of backups) {
    const { archive, backupId, completionTime } = backup.status ?? {};
    if (!isTrue(backup, 'Ready') || archive?.id !== archiveId || !backupId || !completionTime) continue;
    if (!newest || completionTime > newest.completionTime)
      newest = { name: backup.metadata.name, backupId, completionTime };
  }
  return newest;
}

async function whyNotArchiving(
  database: Database,
  { primary }: Cluster,
  hasVolume: boolean,
  proven: boolean,
  ctx: Context<Database>,
): Promise<Note | undefined> {
  const server = namesOf(database).archive;
  if (database.spec.replicas === 0) return { reason: 'Asleep', message: 'It is asleep, because spec.replicas is 0.' };
  if (!primary) return { reason: 'NoPrimary', message: 'It has no primary.' };
  if (!hasVolume || !ctx.child(Deployment, server)?.status?.availableReplicas) {
    return {
      reason: 'ArchiveUnavailable',
      message: `Its archive's server, Deployment "${server}", is not available yet.`,
    };
  }

  const { enabled, failingOn, confirmed, backlog } = primary.archiver;
  if (enabled && !failingOn && (proven || confirmed)) return undefined;
  // After a failure the archiver rests for a minute, and an idle database gives it nothing to prove itself on.
  if (enabled && primary.synchrony !== 'blocked' && (failingOn ?? backlog === 0))
    await primary.server.prodArchiver(backlog > 0);
  return enabled && failingOn
    ? {
        reason: 'ArchiveFailing',
        message: `WAL file ${failingOn} cannot be archived. The log of pod "${primary.name}" says why.`,
      }
    : { reason: 'ArchiveUnconfirmed', message: 'No WAL has reached its archive yet.' };
}
