/** A new C library or ICU may sort text differently, and an index in the old order then misses rows. */
import { REPAIRS_SETTING } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import { sqlState, type Session } from '@howdah/postgres/session';
import { log } from './log.ts';
import { textsOf } from './sessions.ts';
import { causeOf } from './sql-errors.ts';

const DEFAULT_COLLATION = 100;
/** It matches no library, so every instance goes without the indexes while they are in either order. */
const UNKNOWN = "'unknown'";
/** These come of an index's rows or its functions, and so would come again. */
const LASTS = /^(0A|22|23|2F|38|39|42|54|58P01|P0|XX)/;

const STALE = `
  SELECT oid::text FROM pg_collation
  WHERE CASE WHEN oid IN (SELECT refobjid FROM pg_depend WHERE refclassid = 'pg_collation'::regclass)
             THEN collversion <> coalesce(pg_collation_actual_version(oid), '') END
  UNION ALL SELECT '${DEFAULT_COLLATION}' FROM pg_database
  WHERE datname = current_database() AND datcollversion <> coalesce(pg_database_collation_actual_version(oid), '')`;

/** An expression, and a type that holds other values, may compare text without the index naming a collation. */
const AFFECTED = `
  SELECT indexrelid::regclass::text FROM pg_index JOIN pg_class c ON c.oid = indexrelid
  WHERE relkind = 'i' AND relpersistence <> 't' AND c.oid >= 16384 AND indisvalid AND (
    indcollation::oid[] && $1::oid[]
    OR concat(indexprs, indpred) ~ (':inputcollids? (\\(o( \\d+)* )?(' || array_to_string($1::oid[], '|') || ')\\M')
    OR EXISTS (SELECT FROM pg_opclass WHERE oid = ANY (indclass) AND CASE
      WHEN opcintype = 'jsonb'::regtype THEN opcmethod = 403 AND ${DEFAULT_COLLATION} = ANY ($1::oid[])
      WHEN opcintype = ANY ('{anyrange,anymultirange}'::regtype[]) THEN EXISTS (SELECT FROM pg_range WHERE rngcollation = ANY ($1::oid[]))
      ELSE opcintype = ANY ('{record,anyarray}'::regtype[]) END))
  ORDER BY relpages`;

const FUNCTIONS_WITH_NO_PATH = `
  SELECT p.oid::text FROM pg_proc p JOIN pg_depend ON (refclassid, refobjid) = (p.tableoid, p.oid)
  WHERE (classid, objid) = ('pg_class'::regclass, $1::regclass) AND probin IS NULL AND NOT EXISTS (
    SELECT FROM unnest(proconfig) setting WHERE starts_with(setting, 'search_path='))`;

/** A key with an expression is not looked into, since that would run an owner's functions as the superuser. */
const MISPLACED_SCANS = `
  SELECT CASE WHEN NOT EXISTS (SELECT FROM pg_partition_ancestors(inhparent), pg_partitioned_table up WHERE up.partrelid = relid AND up.partexprs IS NOT NULL)
    THEN format('SELECT %L FROM %1$s HAVING bool_or((%s) IS FALSE)', inhrelid::regclass, coalesce(pg_get_partition_constraintdef(inhrelid), 'true'))
    ELSE format('SELECT %L', inhrelid::regclass) END
  FROM pg_partitioned_table JOIN pg_inherits ON inhparent = partrelid
  WHERE partstrat = 'r' AND partcollation::oid[] && $1::oid[]`;

/** An index that cannot be built is put out of use. It can be killed at any point, and run again. */
export async function rebuildStaleIndexes(session: Session): Promise<void> {
  // Nothing rests on the collations that are not in use, and their first use would otherwise be refused.
  await session.run(`UPDATE pg_collation SET collversion = pg_collation_actual_version(oid)
    WHERE CASE WHEN oid < 16384 AND collversion IS NOT NULL
      AND oid NOT IN (SELECT refobjid FROM pg_depend WHERE refclassid = 'pg_collation'::regclass)
      THEN collversion <> pg_collation_actual_version(oid) END`);
  const stale = await textsOf(session, STALE);
  if (stale.length === 0) return;
  await recordVersions(session, stale, UNKNOWN, UNKNOWN);
  for (const index of await textsOf(session, AFFECTED, [stale])) {
    log(`Rebuilding index ${index}, because the order in which text sorts has changed`, 'WARNING');
    try {
      await reindex(session, index);
    } catch (error) {
      if (!LASTS.test(sqlState(error) ?? '')) throw error;
      log(`Index ${index} cannot be rebuilt: ${causeOf(error)}`, 'ERROR');
      await leaveToOwner(
        session,
        [index],
        `UPDATE pg_index SET indisvalid = false WHERE indexrelid = to_regclass(${literal(index)})`,
      );
    }
  }
  await stopPruningIfMisplaced(session, stale);
  await recordVersions(session, stale, 'pg_collation_actual_version(oid)', 'pg_database_collation_actual_version(oid)');
}

/**
 * An index's functions run as its owner, and may name others without their schema. From version 17 REINDEX empties the
 * search path, so each is given the database's, until the transaction ends.
 */
async function reindex(session: Session, index: string): Promise<void> {
  const oids = await textsOf(session, FUNCTIONS_WITH_NO_PATH, [index]);
  const change = (to: string): string => `UPDATE pg_proc SET proconfig = ${to} WHERE oid = ANY ('{${oids.join()}}')`;
  const path = `coalesce((SELECT setting FROM pg_db_role_setting JOIN pg_database d ON d.oid = setdatabase, unnest(setconfig) setting
    WHERE setrole = 0 AND datname = current_database() AND starts_with(setting, 'search_path=')), 'search_path=public')`;
  await session.run(`${change(`proconfig || (${path} || ', ' || pronamespace::regnamespace::text || ', pg_temp')`)};
    SET LOCAL search_path = pg_catalog, public, pg_temp; REINDEX INDEX ${index};
    SET LOCAL search_path = pg_catalog, pg_temp; ${change(`nullif(trim_array(proconfig, 1), '{}')`)}`);
}

/** Moving the rows would fire triggers and foreign keys, so that is left to their owner. */
async function stopPruningIfMisplaced(session: Session, stale: string[]): Promise<void> {
  const partitions = [];
  for (const scan of await textsOf(session, MISPLACED_SCANS, [stale]))
    partitions.push(...(await textsOf(session, scan)));
  if (partitions.length === 0) return;
  log(`Rows of ${partitions.join(', ')} may now belong elsewhere, so enable_partition_pruning is turned off`, 'ERROR');
  await leaveToOwner(session, partitions, `${await alterDatabase(session)} SET enable_partition_pruning = off`);
  // Sessions that are open would keep their setting.
  await session.run(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`);
}

/** Runs the statement that keeps answers right and, in the same transaction, records the relations for the status. */
async function leaveToOwner(session: Session, relations: string[], statement: string): Promise<void> {
  await session.run(
    `SELECT set_config($1, concat_ws(' ', current_setting($1, true), array_to_string($2::regclass[]::oid[], ' ')), false)`,
    [REPAIRS_SETTING, relations],
  );
  await session.run(`${statement}; ${await alterDatabase(session)} SET ${REPAIRS_SETTING} FROM CURRENT`);
}

async function alterDatabase(session: Session): Promise<string> {
  return (await textsOf(session, `SELECT format('ALTER DATABASE %I', current_database())`)).join();
}

/** ALTER COLLATION could record only the library's version, and would fire the owners' event triggers. */
function recordVersions(session: Session, oids: string[], ofCollation: string, ofDatabase: string): Promise<void> {
  return session.run(
    `WITH own AS (UPDATE pg_collation SET collversion = ${ofCollation} WHERE oid = ANY ($1::oid[]) AND collversion IS NOT NULL)
     UPDATE pg_database SET datcollversion = ${ofDatabase} WHERE datname = current_database() AND ${DEFAULT_COLLATION} = ANY ($1::oid[])`,
    [oids],
  );
}

/** pg_upgrade carries over the versions of users' own collations, and not of those that come with PostgreSQL. */
export function forgetBuiltInVersions(session: Session): Promise<void> {
  return session.run(`UPDATE pg_collation SET collversion = ${UNKNOWN}
    WHERE oid < 16384 AND collversion IS NOT NULL AND collprovider <> 'b'
      AND oid IN (SELECT refobjid FROM pg_depend WHERE refclassid = 'pg_collation'::regclass)`);
}
