/** Which archive a Database writes to. A fault in what the user asks for leaves it with the one that it has. */
import { isDeepStrictEqual } from 'node:util';
import type { ArchiveAccess } from '@howdah/agent-protocol';
import { componentLabels, locationIn, type Database, type Location, type WhichArchive } from '@howdah/api';
import type { PersistentVolumeClaim, Secret } from '@howdah/kube';
import { digest, matchesLabels } from '@howdah/naming';
import { CIPHER_KEY, openArchive } from './archive-access.ts';
import { bucketOf } from './buckets.ts';
import { childLabels, hostOf, namesOf } from './names.ts';
import type { Note } from './note.ts';
import { sharesArchive } from './standby.ts';

type Field = WhichArchive['field'];

interface Found {
  claim?: PersistentVolumeClaim;
  /** The user's, by name. */
  secrets: ReadonlyMap<string, Secret>;
  /** What pods have been told so far. */
  stored?: ArchiveAccess;
}

export interface Archive {
  location?: Location;
  access?: ArchiveAccess;
  problem?: Note;
}

export function archiveClaimLabels(database: Database): Record<string, string> {
  return { ...childLabels(database), ...componentLabels('archive') };
}

export function chooseArchive(database: Database, lineageId: string, { claim, secrets, stored }: Found): Archive {
  const { archive } = database.spec;
  if (!archive) return {};
  const { volume, encryption } = archive;
  const kept = (problem?: Note): Archive => keep(database, 'archive', stored, problem);
  // Its claim could not be made, which is reported where that is tried.
  if (volume && !claim) return kept();
  if (volume && !matchesLabels(claim?.metadata.labels, archiveClaimLabels(database))) {
    const message = `The volume "${namesOf(database).archiveClaim}" exists already and is not this Database's archive. Remove it, or choose another name.`;
    return kept({ reason: 'NameConflict', message });
  }

  const shared = sharesArchive(database, 'archive');
  if (shared) return kept(shared);

  const buckets = bucketOf(archive, database.metadata.namespace ?? '', database.metadata.name);
  const place = placeOf(buckets);
  // A volume that was replaced has none of the old one's backups.
  const id = digest([lineageId, place ?? claim?.metadata.uid]);
  const location = { id, ...(place ? buckets : { claimName: claim?.metadata.name }), encryption };
  return open(database, 'archive', location, { secrets, stored });
}

/** `stored` is the second's. */
export function chooseSecondArchive(database: Database, lineageId: string, found: Found): Archive {
  const { metadata, spec } = database;
  if (!spec.secondArchive) return {};
  const [first, second] = [spec.archive ?? {}, spec.secondArchive].map((given) =>
    bucketOf(given, metadata.namespace ?? '', metadata.name),
  );
  const message = 'spec.secondArchive is the same place as spec.archive. Give it another bucket or path.';
  const isSame = isDeepStrictEqual(placeOf(first), placeOf(second));
  const problem = isSame ? { reason: 'SameArchive', message } : sharesArchive(database, 'secondArchive');
  if (problem) return keep(database, 'secondArchive', found.stored, problem);
  const location = { id: digest([lineageId, placeOf(second)]), ...second, encryption: spec.secondArchive.encryption };
  return open(database, 'secondArchive', location, found);
}

function placeOf({ s3, gcs, azure }: Omit<Location, 'id'> = {}): unknown[] | undefined {
  return (
    (s3 && [s3.endpoint, s3.bucket, s3.path]) ??
    (gcs && ['gcs', gcs.endpoint, gcs.bucket, gcs.path]) ??
    (azure && ['azure', azure.endpoint, azure.account, azure.container, azure.path])
  );
}

function open(database: Database, field: Field, location: Location, { secrets, stored }: Found): Archive {
  const access = openArchive(location, hostOf(database, namesOf(database).archive), `spec.${field}`, secrets);
  if ('reason' in access) return keep(database, field, stored, access);
  const problem = changedKey(database, field, stored, access);
  return problem ? keep(database, field, stored, problem) : { location, access };
}

function keep({ status }: Database, field: Field, stored: ArchiveAccess | undefined, problem?: Note): Archive {
  return { location: status?.[field] && locationIn(status[field]), access: stored, problem };
}

/** Until the archive has been seen to work, a key may simply be the wrong one, and can be corrected. */
function changedKey(
  database: Database,
  field: Field,
  stored: ArchiveAccess | undefined,
  wanted: ArchiveAccess,
): Note | undefined {
  const { id, lastWal } = database.status?.[field] ?? {};
  const inUse = stored?.id === wanted.id && id === wanted.id && lastWal !== undefined;
  if (!inUse || stored.options[CIPHER_KEY] === wanted.options[CIPHER_KEY]) return undefined;
  const cure = `Take the change back, or also move the archive. What is in use is in Secret "${namesOf(database).access}".`;
  return {
    reason: 'EncryptionChanged',
    message: `spec.${field}.encryption differs from what the archive began with. ${cure}`,
  };
}
