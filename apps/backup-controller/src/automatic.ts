/** The Backups that a Database's conditions call for. They have no owner, so that they outlive it. */
import { ARCHIVES, Backup, GROUP, Label, type Database, type WhichArchive } from '@howdah/api';
import { current, isFalse } from '@howdah/conditions';
import { ready, waiting, type Context, type Outcome, type StatusView } from '@howdah/controller';
import { childName, digest } from '@howdah/naming';
import { takesBackups } from './admission.ts';

/** Labels the attempts that answer one need. */
const NEED = `${GROUP}/need`;
const ATTEMPT = `${GROUP}/attempt`;
const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 3600_000;
/** Damage does not pass by itself, and each attempt stays in the archive. */
const DAMAGE_RETRY_MS = 24 * 3600_000;
const FAILURES_KEPT = 3;
/** A weekly schedule comes first. */
const RENEWAL_MS = (7 * 24 + 12) * 3600_000;

export async function takeAutomaticBackups(
  database: StatusView<Database>,
  ctx: Context<StatusView<Database>>,
): Promise<Outcome> {
  const [first, second] = [await takeFor(ARCHIVES.first, database, ctx), await takeFor(ARCHIVES.second, database, ctx)];
  return (second.requeueAfterMs ?? Infinity) < (first.requeueAfterMs ?? Infinity) ? second : first;
}

async function takeFor(
  which: WhichArchive,
  database: StatusView<Database>,
  ctx: Context<StatusView<Database>>,
): Promise<Outcome> {
  const renewalMs = renewalTime(database, which) - ctx.now();
  const need = needOf(database, which, renewalMs <= 0);
  if (!need)
    return ready(undefined, renewalMs > 0 && renewalMs < Infinity ? Math.min(renewalMs, LONGEST_RETRY_MS) : undefined);

  const attempts = ctx.related(Backup).filter(({ metadata }) => metadata.labels?.[NEED] === need);
  const [last, ...earlier] = attempts.sort((a, b) => attemptOf(b) - attemptOf(a));
  if (last && !last.status?.failure) return ready();

  const failures = last ? attemptOf(last) : 0;
  const isDamaged = last?.status?.failure?.reason === 'DataCorrupt';
  const pause = isDamaged ? DAMAGE_RETRY_MS : Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
  const leftMs = last?.status?.completionTime ? Date.parse(last.status.completionTime) + pause - ctx.now() : 0;
  if (leftMs > 0) return waiting('BackingOff', 'The last attempt failed.', leftMs);

  // The name follows from the need and the attempt, so a repeated pass cannot make a second one.
  const { name } = database.metadata;
  await ctx.create(Backup, {
    metadata: {
      name: childName(name, failures > 0 ? `${need}-${failures + 1}` : need),
      labels: { [Label.database]: name, [NEED]: need, [ATTEMPT]: String(failures + 1) },
    },
    spec: { databaseRef: { name }, secondArchive: which === ARCHIVES.second || undefined },
  });
  for (const failed of earlier.slice(FAILURES_KEPT - 1)) if (failed.status?.failure) await ctx.delete(Backup, failed);
  for (const old of ctx.related(Backup))
    if (old.status?.expired && old.metadata.labels?.[NEED]?.startsWith('weekly-')) await ctx.delete(Backup, old);
  return ready();
}

/** Only a newer backup lets old WAL go. So an archive that keeps a length of time needs one, with or without a schedule. */
function renewalTime({ status }: StatusView<Database>, { field }: WhichArchive): number {
  const { retention, lastBackup } = status?.[field] ?? {};
  return typeof retention === 'string' && lastBackup ? Date.parse(lastBackup.completionTime) + RENEWAL_MS : Infinity;
}

/** A word that stays the same for as long as the Database wants the same backup. */
function needOf(database: StatusView<Database>, which: WhichArchive, renewalIsDue: boolean): string | undefined {
  if (!takesBackups(database, which)) return undefined;
  const { id, firstWal, retention, lastBackup } = database.status?.[which.field] ?? {};
  // The first WAL file changes when one after it turns out to be missing.
  const archive = [database.metadata.uid, id, firstWal];
  const archiving = current(database, which.archiving);
  if (archiving?.status === 'False')
    return retention === undefined
      ? undefined
      : `room-${digest([archive, retention, archiving.lastTransitionTime], 6)}`;
  const wanted = current(database, 'BackupWanted');
  if (wanted?.status === 'True' && which === ARCHIVES.first)
    return `wanted-${digest([archive, wanted.lastTransitionTime, database.status?.precaution?.after], 6)}`;
  // A failover can abandon the timeline of the backup that answered the same need before.
  const after = digest([...archive, ...(lastBackup ? [lastBackup.backupId] : [])], 6);
  if (isFalse(database, which.recoverable)) return `base-${after}`;
  return renewalIsDue ? `weekly-${after}` : undefined;
}

function attemptOf({ metadata }: Backup): number {
  return Number(metadata.labels?.[ATTEMPT]) || 1;
}
