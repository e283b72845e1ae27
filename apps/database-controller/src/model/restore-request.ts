/** What `restoreFrom` asks for. Nothing here does any I/O. */
import type { Database } from '@howdah/api';
import type { PersistentVolumeClaim } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { ClaimNote, instanceClaims, noted } from './claims.ts';

export type RestoreFrom = NonNullable<Database['spec']['restoreFrom']>;
export type Restore = NonNullable<NonNullable<Database['status']>['restore']>;

/** Also noted on the volumes and in the archive, so that a later Database can tell that they came of the same request. */
export function describe({ backup, database, time, backupId, lineage, mask }: RestoreFrom): string {
  const whose = backup ? `Backup "${backup}"` : database ? `Database "${database}"` : 'its own archive';
  const what = lineage ? `lineage ${lineage} of ${whose}` : whose;
  const data = time ? `${what} as of ${time}` : backupId ? `backup ${backupId} of ${what}` : what;
  return mask?.length ? `${data} with mask ${digest(mask, 6)}` : data;
}

export function wantsLatest({ backup, time, backupId, lineage }: RestoreFrom): boolean {
  return (backup ?? time ?? backupId ?? lineage) === undefined;
}

/** A lineage's id begins with this, so it compares with a time as text. */
export function stampOf(time: string): string {
  return new Date(time).toISOString().replaceAll(/\D/g, '').slice(0, 14);
}

/**
 * Its own archive has this request on record, in `lineage`. That settles it, unless the same words can now mean other
 * data: the latest of another Database, or a Backup that has been made again.
 */
export function whyAskAgain(request: RestoreFrom, lineage: string, backupMade: string | undefined): string | undefined {
  if (request.database && wantsLatest(request)) return 'add spec.restoreFrom.time';
  return backupMade && stampOf(backupMade) > lineage ? 'give the Backup another name' : undefined;
}

/** Otherwise its own archive was empty. */
export function bringsData(restore: Restore | undefined): restore is Restore {
  return (restore?.backupId ?? restore?.clonedFrom) !== undefined;
}

export function dataOf({ source, doneBefore }: Restore): string {
  return doneBefore ? `its own archive, which has what was written since the restore of ${source}` : source;
}

/** `Date.parse` alone would take 30 February for a day in March. */
export function isInstant(time: string): boolean {
  const local = time.slice(0, 19);
  return !Number.isNaN(Date.parse(time)) && new Date(`${local}Z`).toISOString().startsWith(local);
}

interface Seen {
  database: Database;
  lineage: { id: string; restore?: Restore };
  claims: PersistentVolumeClaim[];
}

/** The request that gave the lineage its data. A Database that has adopted its volumes knows it only from them. */
export function restoredFrom({ database, lineage, claims }: Seen): string | undefined {
  const source = lineage.restore?.source ?? noted(instanceClaims(database, lineage.id, claims), ClaimNote.restoredFrom);
  // What 0.1.0 stored leaves out the source's lineage.
  const { restoreFrom: asked } = database.spec;
  const isShort = asked && !database.status?.defaultRetention && source === describe({ ...asked, lineage: undefined });
  return isShort ? describe(asked) : source;
}

/** For a Database that has data, and a `restoreFrom` that asks for other data. */
export function whyNoEffect(seen: Seen): string | undefined {
  const {
    metadata,
    spec: { restoreFrom: asked },
    status,
  } = seen.database;
  if (
    !asked ||
    !status?.initialized ||
    (asked.ownArchive && wantsLatest(asked)) ||
    describe(asked) === restoredFrom(seen)
  )
    return undefined;
  const command = `kubectl howdah rewind ${metadata.name} --time ${asked.time ?? 'TIME'}`;
  if (asked.mask)
    return 'spec.restoreFrom has no effect, because the Database has data. That has not had this mask, which needs a new copy.';
  return `spec.restoreFrom has no effect, because the Database has data. To take that back to an earlier time, run "${command}".`;
}
