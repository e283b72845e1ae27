/** What each pass exports of its Database. Times are Unix seconds, so that an age is `time()` less the series. */
import { isStandby, type Database } from '@howdah/api';
import { objectGauge, type Context, type ObjectGauge } from '@howdah/controller';
import { decodeSecret } from '@howdah/kube';
import type { DataPlane } from '../data-plane.ts';
import { secretName } from '../model/names.ts';
import { HOLDERS, type Holder } from '../model/tls.ts';
import type { Snapshot } from '../observe/snapshot.ts';

function define<Label extends string = never>(
  name: string,
  help: string,
  ...labels: Label[]
): ObjectGauge<Label | 'namespace' | 'database'> {
  return objectGauge(`howdah_database_${name}`, help, ['namespace', 'database', ...labels]);
}

const wanted = define('wanted_instances', 'spec.replicas.');
const serving = define('ready_instances', 'Instances that are the primary or are streaming from it.');
const primaryInfo = define('primary', '1 for the instance that answers as the primary.', 'pod');
const timeline = define('timeline', "The primary's timeline, which rises with each failover.");
const lagSeconds = define('replication_lag_seconds', 'How long a replica takes to replay what is written.', 'pod');
const lagBytes = define('replication_lag_bytes', 'WAL that a replica has yet to replay.', 'pod');
const standbyAsOf = define(
  'standby_current_as_of_timestamp_seconds',
  "A standby has its source's commits up to this time.",
);
const standbyBytes = define('standby_lag_bytes', "WAL of a standby's source that it has yet to replay.");
const importLag = define('import_lag_bytes', "WAL of an import's source that has yet to be applied.", 'datname');
const backlog = define('archive_backlog_files', 'WAL files, of 16 MiB each, that wait to be archived.');
const lastBackup = define('last_backup_timestamp_seconds', 'When its last good backup ended.');
const restorableTo = define('restorable_to_timestamp_seconds', 'The end of the window that can be restored.');
const walMissing = define('wal_missing_timestamp_seconds', 'When the newest gap in its archive begins.');
const lastDrill = define('last_drill_timestamp_seconds', 'When its last drill ended.');
const drillPassed = define('last_drill_passed', '1 if that drill passed, and 0 if it failed.');
const used = define('volume_used_bytes', 'What a volume holds.', 'claim');
const capacity = define('volume_capacity_bytes', 'What it can hold.', 'claim');
const expiry = define('certificate_expiry_timestamp_seconds', 'When a certificate runs out.', 'certificate');

const seconds = (time: string | undefined): number => Date.parse(time ?? '') / 1000;

export function measure(seen: Snapshot, ctx: Context<Database>, pki: DataPlane['pki']): void {
  const {
    database,
    disks,
    cluster: { instances, primary },
  } = seen;
  const { metadata, spec, status } = database;
  const its = { namespace: metadata.namespace ?? '', database: metadata.name };
  ctx.measure(wanted, its, spec.replicas);
  ctx.measure(serving, its, instances.filter(({ healthy }) => healthy).length);
  if (primary) ctx.measure(primaryInfo, { ...its, pod: primary.name }, 1);
  ctx.measure(timeline, its, primary?.timeline);
  for (const { name: pod, seconds, bytes } of primary?.lag ?? []) {
    ctx.measure(lagSeconds, { ...its, pod }, seconds);
    ctx.measure(lagBytes, { ...its, pod }, bytes);
  }

  const standby = isStandby(status) ? status?.standby : undefined;
  if (standby) ctx.measure(standbyAsOf, its, seconds(standby.currentAsOf ?? metadata.creationTimestamp));
  ctx.measure(standbyBytes, its, standby?.lagBytes);

  for (const { database: datname, lagBytes } of status?.following ?? [])
    ctx.measure(importLag, { ...its, datname }, lagBytes);
  const archive = standby ? undefined : status?.archive;
  if (archive) ctx.measure(backlog, its, primary?.archiver.backlog);
  ctx.measure(lastBackup, its, seconds(archive?.lastBackup?.completionTime));
  ctx.measure(restorableTo, its, seconds(archive?.window?.to));
  const gap = archive?.earlierWindows?.at(-1);
  if (archive) ctx.measure(walMissing, its, gap ? seconds(gap.to) : 0);
  ctx.measure(lastDrill, its, seconds(archive?.lastDrill?.completionTime));
  ctx.measure(drillPassed, its, Number(archive?.lastDrill?.passed));

  for (const { claim, usedBytes, capacityBytes } of disks) {
    ctx.measure(used, { ...its, claim }, usedBytes);
    ctx.measure(capacity, { ...its, claim }, capacityBytes);
  }
  for (const [certificate, time] of expiriesOf(seen, pki)) ctx.measure(expiry, { ...its, certificate }, time / 1000);
}

/** When they run out: the CA, the certificate that clients are shown, and the earliest of those between its parts. */
function expiriesOf({ database, ownSecrets }: Snapshot, pki: DataPlane['pki']): [string, number][] {
  const expiryOf = (purpose: Holder | 'ca', key = 'tls.crt'): number =>
    pki.expiryOf(decodeSecret(ownSecrets.get(secretName(database, purpose)))[key] ?? '') ?? Infinity;
  const all = {
    ca: expiryOf('ca'),
    server: expiryOf('instance', 'server.crt'),
    internal: Math.min(...HOLDERS.map((holder) => expiryOf(holder))),
  };
  return Object.entries(all).filter(([, time]) => time < Infinity);
}
