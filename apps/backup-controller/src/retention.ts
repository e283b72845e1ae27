/** What retention must leave alone, and how a run learns that it has been removed. The agent chooses. */
import type { RequestOf } from '@howdah/agent-protocol';
import { archiveWithId, Backup, Database } from '@howdah/api';
import { isFalse } from '@howdah/conditions';
import { statusOf, type Context, type StatusView } from '@howdah/controller';
import type { Admission } from './admission.ts';

type Request = RequestOf<'expire-backups'>;

/** The archive itself notes which backups were to be drilled, so one that failed stays so after its Backup is deleted. */
export type KnownBackups = Request['backups'];

const UNIT_S: Partial<Record<string, number>> = { h: 3600, d: 24 * 3600, w: 7 * 24 * 3600 };

export function retentionOf(retention: number | string | undefined): Request['retention'] {
  if (typeof retention === 'number') return { count: retention };
  const unit = UNIT_S[retention?.at(-1) ?? ''];
  return retention && unit ? { seconds: parseInt(retention) * unit } : undefined;
}

/** Live, and just before the Job that acts on it. `own` is this run, with what it has not stored yet. */
export async function findKnownBackups(
  own: Backup,
  { lineage }: Admission,
  ctx: Context<Backup>,
): Promise<KnownBackups> {
  const others = (await ctx.live.list(Backup)).filter(({ metadata }) => metadata.uid !== own.metadata.uid);
  return knownBackups(lineage, [own, ...others], await ctx.live.list(statusOf(Database)));
}

export function knownBackups(lineage: string, backups: Backup[], databases: StatusView<Database>[]): KnownBackups {
  const drilled = backups.flatMap(({ spec, status }) =>
    spec.verify && status?.lineage === lineage && status.backupId && !status.expired
      ? { ...status, id: status.backupId }
      : [],
  );
  const restoring = databases.flatMap((database) => {
    const { restore, initialized } = database.status ?? {};
    const reading = restore?.lineage === lineage && !initialized && !isFalse(database, 'Restoring');
    return reading ? (restore.backupId ?? []) : [];
  });
  const drilling = drilled.filter(({ verification }) => !verification).map(({ id }) => id);
  const verified = drilled.filter(({ verification }) => verification && !verification.failure).map(({ id }) => id);
  return { restoring, drilling, verified };
}

/** Retention removes the oldest first, and ids sort by time. */
export function hasExpired({ status }: Backup, database: StatusView<Database> | undefined): boolean {
  const { oldestBackupId } = archiveWithId(database?.status, status?.archive?.id) ?? {};
  const gone = status?.backupId && oldestBackupId && status.backupId < oldestBackupId;
  return status?.expired === true || Boolean(gone);
}
