/** The source of a logical database's `restoreFrom`: the whole Database as of that time, on the Job's own volume. */
import { mkdir } from 'node:fs/promises';
import { OWN_SCHEMAS, Path, type RequestOf } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { AgentError } from '../failure.ts';
import { exists, remove, renameDurably } from '../files.ts';
import { findPoint } from '../restore/plan.ts';
import { recover, restoreFiles, type Connect } from '../restore/recover.ts';
import { disableSubscriptions } from '../restore/restore.ts';
import { databasesOf, rollBackPrepared, textsOf } from '../sessions.ts';
import { startPrivately } from '../upgrade/private-server.ts';

const DRAFT = `${Path.data}.draft`;

/** Both Jobs have the same volume, so the second finds what the first has restored. */
export async function startRestored({
  restore,
  version,
  sourceDatabase = '',
}: RequestOf<'inspect-source'>): Promise<Awaited<ReturnType<typeof startPrivately>> | undefined> {
  if (!restore) return undefined;
  const { archiveId, lineage, time, tables } = restore;
  if (!(await exists(Path.data))) {
    const point = await findPoint({ lineage, time }, version).catch((error: unknown) => {
      const lasts = error instanceof AgentError && (error.code === 'OutsideWindow' || error.code === 'NoBackup');
      throw lasts ? new AgentError('Refused', error.message) : error;
    });
    const archive = PgBackRest.open({ archiveId, lineage });
    await remove(DRAFT);
    await mkdir(DRAFT, { mode: 0o700 });
    await restoreFiles(archive, point.backupId, DRAFT);
    await recover(archive, DRAFT, { ...point, time }, (connect) => narrow(connect, sourceDatabase, tables));
    await renameDurably(DRAFT, Path.data);
  }
  return startPrivately(Path.data);
}

async function narrow(connect: Connect, database: string, tables: string[] | undefined): Promise<void> {
  await using outside = await connect();
  await disableSubscriptions(outside);
  if (!(await databasesOf(outside)).includes(database))
    throw new AgentError('Refused', `there was no logical database "${database}" at that time`);
  await using session = await connect({ database, settings: { session_replication_role: 'replica' } });
  // It was not committed by then, and would keep its locks.
  await rollBackPrepared(session);
  // Only one database of a server can have it.
  await session.run('DROP EXTENSION IF EXISTS pg_cron CASCADE');
  if (tables) await dropOtherTables(session, tables);
}

const TABLES = `SELECT c.oid, nspname::text, relname::text FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'p') AND ${OWN_SCHEMAS}
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')`;

/** With or without its schema, and with SQL's quotes or none. Case and quotes count only between names that differ in nothing else. */
const NAMED = `SELECT oid::text, oid::regclass::text AS name FROM (
    SELECT oid, rank() OVER (ORDER BY $1 IN (relname, qualified, quote_ident(relname), oid::regclass::text) DESC,
                                      given IN (relname, qualified) DESC) AS place
    FROM (${TABLES}) tables, concat(nspname, '.', relname) qualified, replace($1, '"', '') given
    WHERE lower(given) IN (lower(replace(relname, '"', '')), lower(replace(qualified, '"', '')))) found
  WHERE place = 1`;

/** A table goes with its partitions, and cannot do without its parents or a table that is the type of a column. */
const OTHERS = `
  WITH RECURSIVE below (oid) AS (SELECT unnest($1::oid[]) UNION SELECT inhrelid FROM below JOIN pg_inherits ON inhparent = oid),
  needs (oid, needed) AS (
    SELECT inhrelid, inhparent FROM pg_inherits
    UNION SELECT attrelid, t.typrelid FROM pg_attribute JOIN pg_type t ON atttypid IN (t.oid, t.typarray) WHERE t.typrelid <> 0),
  kept (oid) AS (TABLE below UNION SELECT needed FROM kept JOIN needs USING (oid))
  SELECT oid::regclass::text FROM (${TABLES}) tables WHERE oid NOT IN (TABLE kept)`;

/** The sequences that these tables' defaults use, and that would go with another table. */
const BORROWED = `SELECT DISTINCT own.objid::regclass::text FROM pg_attrdef a
  JOIN pg_depend used ON (used.classid, used.objid) = (a.tableoid, a.oid)
  JOIN pg_depend own ON (own.classid, own.objid, own.deptype) = (used.refclassid, used.refobjid, 'a')
  WHERE adrelid = ANY ($1::oid[]) AND own.refobjid <> adrelid AND own.objid IN (SELECT seqrelid FROM pg_sequence)`;

/** What is left has the types and functions that those tables need, and no foreign key to a table that has gone. */
async function dropOtherTables(session: Session, names: string[]): Promise<void> {
  const oids = [];
  for (const name of names) {
    const [found, other] = await session.rows(z.object({ oid: z.string(), name: z.string() }), NAMED, [name]);
    if (!found) throw new AgentError('Refused', `there was no table ${name} at that time`);
    if (other)
      throw new AgentError('Refused', `${name} could be ${found.name} or ${other.name}. Write it as one of those`);
    oids.push(found.oid);
  }
  for (const sequence of await textsOf(session, BORROWED, [oids]))
    await session.run(`ALTER SEQUENCE ${sequence} OWNED BY NONE`);
  // One at a time, since a transaction can lock only so many.
  for (const table of await textsOf(session, OTHERS, [oids]))
    await session.run(`DROP TABLE IF EXISTS ${table} CASCADE`);
}
