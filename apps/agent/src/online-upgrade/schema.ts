/**
 * Logical replication carries no change to a schema, a role or a grant. These digests of the system catalogs show that
 * there has been one. They are compared only within one version, and are quick enough to be taken during a move.
 */
import { UPGRADE_NAME } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { textsOf } from '../sessions.ts';
import type { Baseline } from './folders.ts';
import { Outdated } from './outdated.ts';
import { SLOT } from './publication.ts';

const without = (columns: string): string => `to_jsonb(c) - '{${columns}}'::text[]`;

/** What counts of a row, where vacuum, TRUNCATE or REFRESH change the rest. */
const CONTENT: Partial<Record<string, string>> = {
  pg_class: without(
    'relpages,reltuples,relallvisible,relallfrozen,relfrozenxid,relminmxid,relfilenode,reltoastrelid,relrewrite,relispopulated,relhasindex,relhassubclass,relhastriggers,relhasrules',
  ),
  pg_database: without('datfrozenxid,datminmxid,dathasloginevt'),
  pg_index: without('indcheckxmin'),
  // ALTER COLUMN … TYPE … USING can change every value, and leave the column as it was.
  pg_attribute: 'xmin',
};

const ONLY: Partial<Record<string, string>> = {
  pg_namespace: 'oid NOT IN (TABLE passing)',
  pg_subscription: `subname <> '${UPGRADE_NAME}'`,
  pg_depend: `deptype IN ('a', 'e', 'x')`,
  // The controllers give these two what suits the version that serves.
  pg_proc: `proname <> 'pg_logical_emit_message'`,
  pg_db_role_setting: `setrole NOT IN (SELECT oid FROM pg_authid WHERE rolname IN ('howdah_pooler', 'howdah_monitor'))`,
};

/** Each with its columns that may refer to a temporary object. The shared ones count as part of the database `postgres`. */
const Catalog = z.object({ name: z.string(), columns: z.array(z.string()) });
const CATALOGS = `
  SELECT relname AS name, ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid AND atttypid = 'oid'::regtype
    AND attname ~ '(relid|namespace|(enum|rng|con)typid|objo?id|ev_class)$' AND attname <> 'reltoastrelid') AS columns
  FROM pg_class c WHERE relnamespace = 'pg_catalog'::regnamespace AND relkind = 'r' AND (NOT relisshared OR current_database() = 'postgres')
    AND relname !~ '^pg_(statistic$|statistic_ext_data|largeobject|shdepend|subscription_rel|replication_origin)'`;

/** Temporary objects, and the TOAST tables that are made anew whenever their table is rewritten. */
const PASSING = `
  schemas AS (SELECT oid FROM pg_namespace WHERE nspname ~ '^pg_(temp_|toast)'),
  passing AS (TABLE schemas UNION ALL SELECT oid FROM pg_class WHERE relnamespace IN (TABLE schemas)
    UNION ALL SELECT oid FROM pg_type WHERE typnamespace IN (TABLE schemas)
    UNION ALL SELECT oid FROM pg_proc WHERE pronamespace IN (TABLE schemas))`;

/** Most rows are initdb's, which are only counted. A change to one gives it a later transaction. */
const IS_LATER = 'xmin::text::bigint > 700';

export async function schemaOf(session: Session): Promise<Baseline['schema']> {
  const digests = (await session.rows(Catalog, CATALOGS)).map(({ name, columns }) => {
    const counts = [...columns.map((column) => `${column} NOT IN (TABLE passing)`), ONLY[name] ?? 'true'].join(' AND ');
    const hash = `hashtextextended((${CONTENT[name] ?? 'c'})::text, 0)`;
    return `SELECT '${name}' AS name, concat(count(*), ' ', sum(${hash}) FILTER (WHERE ${IS_LATER})) AS digest FROM ${name} c WHERE ${counts}`;
  });
  return recordOf(session, `WITH ${PASSING} ${digests.join(' UNION ALL ')}`);
}

export async function refuseChangedSchema(session: Session, { name, schema }: Baseline): Promise<void> {
  const now = await schemaOf(session);
  const changed = Object.keys(schema).filter((catalog) => now[catalog] !== schema[catalog]);
  if (changed.length > 0)
    throw new Outdated(
      `a definition, a role or a grant has changed (${changed.slice(0, 3).join(', ')} in database "${name}")`,
    );
}

/** By name, the transaction that last refreshed each materialized view. */
export function viewsOf(session: Session): Promise<Baseline['views']> {
  return recordOf(
    session,
    `SELECT oid::regclass::text AS name, xmin::text AS digest FROM pg_class WHERE relkind = 'm'`,
  );
}

async function recordOf(session: Session, sql: string): Promise<Record<string, string>> {
  const rows = await session.rows(z.object({ name: z.string(), digest: z.string() }), sql);
  return Object.fromEntries(rows.map(({ name, digest }) => [name, digest]));
}

/** Every transaction before this one has ended. */
export async function oldestTransaction(session: Session): Promise<string> {
  return (await textsOf(session, 'SELECT pg_snapshot_xmin(pg_current_snapshot())::xid::text')).join();
}

export async function baselineOf(session: Session, name: string, since: string): Promise<Baseline> {
  const [slot] = await textsOf(session, SLOT);
  const forced = await textsOf(session, 'SELECT oid::text FROM pg_class WHERE relforcerowsecurity');
  return { name, slot, forced, since, schema: await schemaOf(session), views: await viewsOf(session) };
}
