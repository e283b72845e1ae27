/** Stored values that pg_upgrade would pass on, and that the new version's build could not read. */
import type { Session } from '@howdah/postgres/session';
import { AgentError } from '../failure.ts';
import { attempt, programOf } from '../programs.ts';
import { databasesOf, textsOf } from '../sessions.ts';

export type Connect = (database?: string) => Promise<Session>;

/** Only the values themselves say how they are compressed. */
const LZ4_SCANS = `
  SELECT format('SELECT %L FROM ONLY %1$s WHERE %L IN (%s) LIMIT 1', attrelid::regclass, 'lz4',
                string_agg(format('pg_column_compression(%I)', attname), ', '))
  FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
  WHERE relkind IN ('r', 'm') AND relispopulated AND relpersistence <> 't' AND c.oid >= 16384 AND attlen = -1 AND NOT attisdropped
  GROUP BY attrelid`;

/** A stored value of a composite type has the version of its columns in it, which the module `ignore_attver` drops. */
const VERSIONED_COLUMNS = `
  WITH RECURSIVE holds (whole, part) AS (
    SELECT oid, unnest(ARRAY[typelem, typbasetype]) FROM pg_type WHERE oid >= 16384
    UNION ALL SELECT unnest(ARRAY[rngtypid, rngmultitypid]), rngsubtype FROM pg_range
    UNION ALL SELECT reltype, atttypid FROM pg_attribute JOIN pg_class c ON c.oid = attrelid WHERE atttypid >= 16384
  ), versioned (oid) AS (
    SELECT reltype FROM pg_attribute JOIN pg_class c ON c.oid = attrelid WHERE reltype >= 16384 AND attoptions::text LIKE '%pg_attver=%'
    UNION SELECT whole FROM holds JOIN versioned ON part = oid WHERE whole <> 0
  )
  SELECT format('%s.%I', attrelid::regclass, attname) FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
  WHERE relkind IN ('r', 'm', 'i') AND relpersistence <> 't' AND atttypid IN (TABLE versioned) LIMIT 1`;

/** Whether this version's server takes the setting. It needs no data. */
export async function takes(version: number, name: string, value: string): Promise<boolean> {
  const settings = ['-D', '/tmp', '-c', 'config_file=/dev/null', '-c', `${name}=${value}`];
  return (await attempt([programOf(version, 'postgres'), '-C', name, ...settings])).code === 0;
}

export function hasColumnVersions(version: number): Promise<boolean> {
  return takes(version, 'composite_type_mismatch', 'error');
}

export async function refuseLz4(newVersion: number, connect: Connect): Promise<void> {
  if (await takes(newVersion, 'default_toast_compression', 'lz4')) return;
  await inEachDatabase(connect, async (session, database) => {
    for (const scan of await textsOf(session, LZ4_SCANS)) {
      const [table] = await textsOf(session, scan);
      const message = `version ${newVersion} lacks lz4, with which values of ${table ?? ''} in database "${database}" are compressed`;
      if (table) throw new AgentError('Refused', message);
    }
  });
}

export function refuseVersionedValues(newVersion: number, connect: Connect): Promise<void> {
  return inEachDatabase(connect, async (session, database) => {
    const [column] = await textsOf(session, VERSIONED_COLUMNS);
    if (!column) return;
    const cause = `${column} in database "${database}" holds composite values, which the image of version ${newVersion} is too early to keep readable`;
    throw new AgentError('Refused', `${cause}. It needs a minor version of November 2026 or later`);
  });
}

export async function inEachDatabase(
  connect: Connect,
  work: (session: Session, database: string) => Promise<void>,
): Promise<void> {
  await using outside = await connect();
  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    await work(session, database);
  }
}
