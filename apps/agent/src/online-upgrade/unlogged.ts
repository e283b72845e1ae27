/**
 * Every switchover empties the unlogged tables and resets the unlogged sequences, and an upgrade has two. So they are
 * logged from the check until the last of those. Whatever a user may meanwhile have come to rely on stays logged.
 */
import { UPGRADE_NAME } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import { sqlState, type Session } from '@howdah/postgres/session';
import { AgentError } from '../failure.ts';
import { log } from '../log.ts';
import { databasesOf, textsOf } from '../sessions.ts';
import { describeState, failureIn } from '../sql-errors.ts';
import type { Connect } from '../upgrade/unreadable.ts';
import { BRIEF_LOCKS } from './locks.ts';

/** Each is rewritten under a lock. */
const MOST_MIB = 64;

/** A setting of this role in each logical database has their oids. pg_upgrade keeps both. */
const [ROLE, SETTING] = ['howdah_replicator', 'howdah.unlogged'];
const RECORDS = `pg_db_role_setting, unnest(setconfig) setting WHERE setrole = '${ROLE}'::regrole AND setting LIKE '${SETTING}=%'`;
const RECORDED = `SELECT unnest(split_part(setting, '=', 2)::oid[]) FROM ${RECORDS}
  AND setdatabase = (SELECT oid FROM pg_database WHERE datname = current_database())`;
export const HAS_RECORDS = `SELECT 1 FROM ${RECORDS} AND NOT pg_is_in_recovery()`;

/**
 * Takes off the record whatever a user alters. A user's own SET LOGGED would leave no other trace.
 * As members of the built-in extension, these two are in no dump.
 */
const TRIGGER = 'howdah_keep_logged';
const MAKE_TRIGGER = `
  CREATE FUNCTION pg_catalog.${TRIGGER}() RETURNS event_trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  DECLARE
    recorded oid[] := ARRAY(${RECORDED});
    altered oid[] := ARRAY(SELECT objid FROM pg_event_trigger_ddl_commands());
  BEGIN
    IF recorded && altered AND current_setting('session_replication_role') <> 'replica' THEN
      EXECUTE format('ALTER ROLE ${ROLE} IN DATABASE %I SET ${SETTING} = %L', current_database(),
        ARRAY(SELECT unnest(recorded) EXCEPT SELECT unnest(altered)));
      RAISE WARNING 'an upgrade has made this relation logged, and it now stays so';
    END IF;
  END $$;
  CREATE EVENT TRIGGER ${TRIGGER} ON ddl_command_end WHEN TAG IN ('ALTER TABLE', 'ALTER SEQUENCE') EXECUTE FUNCTION ${TRIGGER}();
  ALTER EVENT TRIGGER ${TRIGGER} ENABLE ALWAYS;
  ALTER EXTENSION plpgsql ADD FUNCTION ${TRIGGER}; ALTER EXTENSION plpgsql ADD EVENT TRIGGER ${TRIGGER}`;
const DROP_TRIGGER = `ALTER EXTENSION plpgsql DROP EVENT TRIGGER ${TRIGGER}; ALTER EXTENSION plpgsql DROP FUNCTION ${TRIGGER};
  DROP FUNCTION ${TRIGGER} CASCADE`;

const UNLOGGED = `FROM pg_class c WHERE relpersistence = 'u' AND relkind IN ('r', 'S')`;
const STILL_LOGGED = `FROM pg_class c WHERE relpersistence = 'p' AND oid IN (${RECORDED})`;

/** The user's publication that has the table `c` if that is logged: by name, by schema, as a partition or among all. */
const PUBLICATION = `(SELECT min(pubname::text) FROM pg_publication p, pg_class whole
  WHERE c.relkind = 'r' AND pubname <> '${UPGRADE_NAME}' AND whole.oid = ANY (c.oid || ARRAY(SELECT pg_partition_ancestors(c.oid)::oid))
    AND (puballtables OR (p.oid, whole.oid) IN (SELECT prpubid, prrelid FROM pg_publication_rel)
      OR (p.oid, whole.relnamespace) IN (SELECT pnpubid, pnnspid FROM pg_publication_namespace)))`;

/** A logged table cannot refer to an unlogged one. A sequence goes with the table that owns it. */
const MAY_BE_LOGGED = `SELECT oid::regclass::text ${UNLOGGED} AND NOT EXISTS (
  SELECT FROM pg_constraint JOIN pg_class other ON other.oid = confrelid
  WHERE conrelid = c.oid AND other.oid <> c.oid AND other.relpersistence = 'u' AND other.relkind = 'r')`;
const MAY_BE_UNLOGGED = `SELECT oid::regclass::text ${STILL_LOGGED} AND pg_total_relation_size(oid) <= ${MOST_MIB} * 2 ^ 20 AND ${PUBLICATION} IS NULL
  AND NOT EXISTS (SELECT FROM pg_class other WHERE other.oid <> c.oid AND other.relpersistence = 'p' AND other.oid IN (
    SELECT conrelid FROM pg_constraint WHERE confrelid = c.oid UNION ALL
    SELECT refobjid FROM pg_depend WHERE c.relkind = 'S' AND classid = 'pg_class'::regclass AND objid = c.oid AND deptype IN ('a', 'i')))`;

export async function makeLogged(connect: Connect): Promise<void> {
  await using outside = await connect();
  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    const refuse = async (sql: string): Promise<void> => {
      const [why] = await textsOf(session, sql);
      if (why) throw new AgentError('Refused', `in database "${database}", ${why}`);
    };
    await refuse(`SELECT format('%s is unlogged, and the publication %I would take it in while the upgrade has it logged', oid::regclass, ${PUBLICATION})
      ${UNLOGGED} AND ${PUBLICATION} IS NOT NULL`);
    const oids = await textsOf(session, `SELECT oid::text FROM (SELECT oid ${UNLOGGED} UNION ${RECORDED}) c`);
    if (oids.length === 0) continue;
    await record(
      session,
      `SET ${SETTING} = ${literal(`{${oids.join()}}`)}; ${(await hasTrigger(session)) ? '' : MAKE_TRIGGER}`,
    );
    await alterEach(session, database, MAY_BE_LOGGED, 'LOGGED');
    await refuse(`SELECT format('%s is unlogged, and its foreign keys lead in a circle', oid::regclass) ${UNLOGGED}`);
  }
}

export async function makeUnloggedAgain(connect: Connect): Promise<void> {
  await using outside = await connect();
  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    // An upgrade in place leaves the trigger behind, and the record can then not be trusted.
    const isWatched = await hasTrigger(session);
    if (isWatched) await alterEach(session, database, MAY_BE_UNLOGGED, 'UNLOGGED');
    for (const name of await textsOf(session, `SELECT oid::regclass::text ${STILL_LOGGED}`))
      log(`${name} in database "${database}" was unlogged before the upgrade, and stays logged`, 'WARNING');
    await record(session, `RESET ${SETTING}; ${isWatched ? DROP_TRIGGER : ''}`);
  }
}

async function hasTrigger(session: Session): Promise<boolean> {
  return (await textsOf(session, `SELECT evtname::text FROM pg_event_trigger WHERE evtname = '${TRIGGER}'`)).length > 0;
}

async function record(session: Session, change: string): Promise<void> {
  const [database] = await textsOf(session, 'SELECT quote_ident(current_database())');
  await session.run(`ALTER ROLE ${ROLE} IN DATABASE ${database ?? ''} ${change}`);
}

async function alterEach(session: Session, database: string, query: string, persistence: string): Promise<void> {
  await session.run(`${BRIEF_LOCKS}; SET session_replication_role = replica`);
  for (let [name] = await textsOf(session, query); name; [name] = await textsOf(session, query)) {
    const statement = `ALTER TABLE ${name} SET ${persistence}`;
    await session.run(statement).catch((error: unknown) => {
      const state = sqlState(error);
      throw state ? failureIn(state, `in database "${database}", ${statement} says: ${describeState(state)}`) : error;
    });
  }
}
