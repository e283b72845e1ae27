/** A run's side of the Database's one operation: seeing that it is admitted, and saying when it is done. */
import {
  ARCHIVES,
  type Backup,
  type Database,
  type JobImages,
  type Operation,
  type PodSettings,
  type WhichArchive,
} from '@howdah/api';
import { finding, isFalse, isTrue } from '@howdah/conditions';
import { waiting, type Context, type Outcome, type StatusView } from '@howdah/controller';
import { stopJob } from '@howdah/jobs';
import { BackupPods, labelOf } from './job-state.ts';

/** The status fields that `BackupAdmitted` and `Archiving` vouch for. */
export interface Admission extends JobImages {
  operation: Operation;
  lineage: string;
  version: number;
  pods: PodSettings;
  /** An upgrade has yet to move. */
  awaitsMove?: boolean;
  archive: NonNullable<NonNullable<Database['status']>['archive']>;
}

export function archiveFor({ spec }: Backup): WhichArchive {
  return spec.secondArchive ? ARCHIVES.second : ARCHIVES.first;
}

/** A full archive takes them too, since retention runs with a backup. */
export function takesBackups(database: StatusView<Database>, { field, archiving }: WhichArchive): boolean {
  const usable =
    isTrue(database, archiving) || (isFalse(database, archiving) && database.status?.[field]?.full === true);
  return usable && !database.metadata.deletionTimestamp;
}

export function admission(
  backup: Backup,
  database: StatusView<Database> | undefined,
  now: number,
): Admission | undefined {
  const {
    operation,
    lineage,
    version,
    image,
    agent,
    pods = {},
    upgrade,
    [archiveFor(backup).field]: archive,
  } = database?.status ?? {};
  if (!isTrue(database, 'BackupAdmitted') || database?.metadata.deletionTimestamp) return undefined;
  if (operation?.holder.uid !== backup.metadata.uid || Date.parse(operation.expiresAt) <= now) return undefined;
  return lineage && version && image && agent && archive
    ? {
        operation,
        lineage,
        version,
        image,
        agent,
        pods,
        archive,
        awaitsMove: upgrade?.online && upgrade.to !== version,
      }
    : undefined;
}

/**
 * For a run that has ended or is being deleted. Stops its Job and, once no pod is left, says `Requested=False`.
 * Returns an outcome for as long as it must wait.
 */
export async function release(
  backup: Backup,
  database: StatusView<Database> | undefined,
  ctx: Context<Backup>,
): Promise<Outcome | undefined> {
  const started = backup.status?.job;
  if (
    started &&
    !isFalse(backup, 'Requested') &&
    (await stopJob(ctx, { ...started, pods: BackupPods, labels: labelOf(backup) }))
  ) {
    ctx.status.report(
      finding('Requested', true, 'Stopping', 'This run stays the operation until its pods have ended.'),
    );
    return waiting('Stopping', `Waiting for the pods of Job "${started.name}" to end.`);
  }

  // A Database with a stale cache may admit a run that is over. Answering for that id ends the operation again.
  const operation = database?.status?.operation;
  if (operation?.holder.uid === backup.metadata.uid) ctx.status.set({ operationId: operation.id });
  ctx.status.report(finding('Requested', false, 'Ended', 'This run is over.'));
  return undefined;
}
