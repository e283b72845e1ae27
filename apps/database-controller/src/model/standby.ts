/** What `spec.standbyOf` and `status.standby` mean for the other phases. Nothing here does any I/O. */
import { isDeepStrictEqual } from 'node:util';
import { DEMOTION_SETTING, STANDBY_LOGIN, STANDBY_SETTING, type StandbySpec } from '@howdah/agent-protocol';
import { isStandby, type Database, type Location, type WhichArchive } from '@howdah/api';
import { digest } from '@howdah/naming';
import { bucketOf } from './buckets.ts';
import type { Note } from './note.ts';
import type { RestoreFrom } from './restore-request.ts';

/** Where the first data comes from. A standby's is its source's, whatever `restoreFrom` says. */
export function firstDataOf({ spec: { standbyOf, restoreFrom }, status }: Database): RestoreFrom | undefined {
  if (!standbyOf || !isStandby(status)) return restoreFrom;
  return standbyOf.archive && { database: standbyOf.database, archive: standbyOf.archive };
}

/** The archive of a Database that no object here tells of. */
export function archiveOf(name: string, given: NonNullable<RestoreFrom['archive']>, ownNamespace = ''): Location {
  const found = { ...bucketOf(given, given.namespace ?? ownNamespace, name), encryption: given.encryption };
  return { ...found, id: digest(found) };
}

export function sourceArchiveOf({ metadata, spec: { standbyOf } }: Database): Location | undefined {
  return standbyOf?.archive && archiveOf(standbyOf.database, standbyOf.archive, metadata.namespace);
}

/** As with the same manifest in two clusters. A restore could then not tell whose lineage is the newest. */
export function sharesArchive(database: Database, field?: WhichArchive['field']): Note | undefined {
  if (!field) return sharesArchive(database, 'archive') ?? sharesArchive(database, 'secondArchive');
  const { metadata, spec } = database;
  const source = sourceArchiveOf(database);
  if (!source || !spec[field]) return undefined;
  const own = bucketOf(spec[field], metadata.namespace ?? '', metadata.name);
  // One store can have many addresses.
  const folderOf = ({ s3, gcs, azure }: Omit<Location, 'id'>): unknown[] => [
    s3?.bucket,
    gcs?.bucket,
    azure?.container,
    (s3 ?? gcs ?? azure)?.path,
  ];
  if (!isDeepStrictEqual(folderOf(own), folderOf(source))) return undefined;
  const message = `spec.${field} and spec.standbyOf.archive have the same bucket and folder. Correct spec.standbyOf, or give spec.${field} another path.`;
  return { reason: 'SameArchive', message };
}

export function standbySpec({ status }: Database): StandbySpec | undefined {
  const { phase = 'Promoted', source, archiveId, address } = status?.standby ?? {};
  if (phase === 'Promoted') return undefined;
  const spec = { phase, source, archiveId, address };
  return { id: digest(spec), ...spec };
}

/** Patroni's `standby_cluster`. With it, Patroni demotes a primary and promotes nobody. */
export function standbyCluster({ status }: Database): object | undefined {
  if (!isStandby(status)) return undefined;
  const { address } = status?.standby ?? {};
  return { restore_command: 'call-agent restore %f %p', ...(address && { ...address, login: STANDBY_LOGIN }) };
}

/** They go over `others`. */
export function standbyParameters({ status }: Database, others: Record<string, string>): Record<string, string> {
  if (!isStandby(status)) return {};
  const { limits = {}, demotion } = status?.standby ?? {};
  return {
    // With less than the source has, replay would pause.
    ...Object.fromEntries(
      Object.entries(limits).flatMap(([name, least]) => (least > Number(others[name]) ? [[name, String(least)]] : [])),
    ),
    wal_retrieve_retry_interval: '1s',
    [STANDBY_SETTING]: 'on',
    ...(demotion && { [DEMOTION_SETTING]: demotion }),
  };
}
