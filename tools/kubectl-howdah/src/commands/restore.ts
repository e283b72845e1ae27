import { isStandby, type Backup, type Database } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { PersistentVolumeClaim } from '@howdah/kube';
import type { Flags, Invocation } from '../cli/invocation.ts';
import { Exit, Failure } from '../exit.ts';
import { listMany, ofKind } from '../objects.ts';
import { conclude, create } from '../requests.ts';
import { isDataOf, largestOf, sized } from '../sizes.ts';
import { remark } from '../text.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';
import { run as restoreLogical } from './restore-logical.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  if (flags.database ?? flags.table) return restoreLogical(invocation);
  const [from = '', name] = invocation.names;
  if (!name) throw new Failure('misuse', 'Give NEW-DATABASE or, for one logical database, --database and --as.');
  if (flags.backupId && (flags.backup ?? flags.time))
    throw new Failure('misuse', '--backup-id goes with neither --backup nor --time.');

  const objects = await listMany(kubectl, ['Database', 'Backup', 'PersistentVolumeClaim'], []);
  const named = (wanted: string): Database | undefined =>
    ofKind('Database', objects).find(({ metadata }) => metadata.name === wanted);
  const backups = ofKind('Backup', objects).filter(({ spec }) => spec.databaseRef.name === from);
  const claims = ofKind('PersistentVolumeClaim', objects);
  const refuse = (why: string): Failure => new Failure('failed', why);

  if (named(name)) throw refuse(`Database "${name}" exists, and a restore never overwrites one. Choose another name.`);
  // It might adopt them, and then show their data as if it had been restored.
  const retained = claims.filter((claim) => isDataOf(name, claim)).map(({ metadata }) => metadata.name);
  if (retained.length > 0)
    throw refuse(`An earlier Database "${name}" left its data in ${retained.join(', ')}. Choose another name.`);
  const [source, backup] = [named(from), flags.backup];
  if (backup && !backups.some(({ metadata }) => metadata.name === backup))
    throw refuse(`Database "${from}" has no Backup "${backup}".`);
  const wantsLatest = !(flags.time ?? flags.backupId ?? backup);
  if (isStandby(source?.status) && wantsLatest)
    throw refuse(`Database "${from}" is a standby, so its archive lacks the latest data. Restore its source.`);
  const recorded =
    backups.some(({ status }) => status?.backupId) ||
    claims.some(({ metadata }) => metadata.name === `archive-${from}`);
  const clones = source?.status?.cloneFrom && wantsLatest;
  if (!source?.spec.archive && !recorded && !clones)
    throw refuse(`No Database, Backup or volume in this namespace tells of an archive of "${from}".`);
  if (flags.archive && !source?.spec.archive)
    throw refuse(`--archive copies the settings of Database "${from}", and there are none.`);
  const { from: earliest, to = '' } = source?.status?.archive?.window ?? {};
  const isAfter = (time = ''): boolean => Date.parse(flags.time ?? '') >= Date.parse(time);
  // Such a Backup is from before a gap, or of an earlier lineage.
  const hasEarlier = backups.some(({ status }) => !status?.expired && isAfter(status?.completionTime));
  if (earliest && flags.time && !isAfter(earliest) && !hasEarlier)
    throw refuse(`--time is before what Database "${from}" can restore, which is from ${earliest} to ${to}.`);
  if (!source)
    remark(`Database "${from}" is gone, so the new one gets default settings. To change them, start from --dry-run.`);

  const made = await create(invocation, 'Database', name, specOf(from, source, backups, claims, flags));
  if (!made) return Exit.ok;
  if (flags.wait === false) return conclude(invocation, made, `Database "${name}" is created.`);

  const restored = await follow(invocation, 'Database', made, progressOf);
  const unprotected = restored.spec.archive ? '' : ' It has no archive until you set spec.archive.';
  const words = `Database "${name}" is Ready, restored from ${restored.status?.restore?.source ?? from}.`;
  return conclude(invocation, restored, `${words}\nNo role can log in until a User refers to it.${unprotected}`);
}

/**
 * Takes from the source what its data needs to run, and what keeps it safe. Its Services, certificates, pooler and
 * allowed namespaces say who reaches it, which a copy must not share.
 */
export function specOf(
  from: string,
  source: Database | undefined,
  backups: Backup[],
  claims: PersistentVolumeClaim[],
  flags: Flags,
): object {
  const {
    services,
    certificates,
    pooler,
    allowedNamespaces,
    synchronous,
    paused,
    deletionPolicy,
    restoreFrom,
    rewind,
    archive,
    secondArchive,
    standbyOf,
    standbyPasswordFrom,
    ...kept
  }: Partial<Database['spec']> = source?.spec ?? {};
  const largest = Math.max(0, ...backups.map(({ status }) => status?.databaseBytes ?? 0));
  const held = largestOf(
    kept.storage?.size,
    claims.filter((claim) => isDataOf(from, claim)),
  );
  const needed = held || Math.ceil((1.5 * largest) / 2 ** 30 + 1) * 2 ** 30;
  const { size, backup, time, backupId, replicas = 1 } = flags;
  return {
    ...kept,
    replicas,
    // It takes the version of its data, which may be from before an upgrade.
    version: undefined,
    storage: { ...kept.storage, ...(size ? { size, maxSize: undefined } : sized(needed, kept.storage?.maxSize)) },
    // These would change the data that was asked for, perhaps by the very migration that it is restored to undo.
    databases: kept.databases?.map(({ importFrom, restoreFrom, migrations, subscriptions, ...rest }) => rest),
    archive: flags.archive ? archive : undefined,
    restoreFrom: backup ? { backup, time } : { database: from, time, backupId },
  };
}

export function progressOf(database: Database): true | string {
  const message = current(database, 'Ready')?.message ?? NOT_SEEN_YET;
  if (!isTrue(database, 'Stalled')) return isTrue(database, 'Ready') || message;
  throw new Failure(
    'failed',
    `${message}\nDatabase "${database.metadata.name}" stays, so that you can correct or delete it.`,
  );
}
