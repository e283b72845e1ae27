/**
 * Every switchover empties the unlogged tables and resets the unlogged sequences, and an upgrade has two. So they are
 * logged from the check until the last of those.
 */
import { UPGRADE_NAME } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import type { Session } from '@howdah/postgres/session';
import { AgentError } from '../failure.ts';
import { databasesOf, textsOf } from '../sessions.ts';
import type { Connect } from '../upgrade/unreadable.ts';
import { BRIEF_LOCKS, patiently } from './locks.ts';

/** A setting of this role in each logical database has their oids. pg_upgrade keeps both. */
const [ROLE, SETTING] = ['howdah_replicator', 'howdah.unlogged'];
const RECORDS = `pg_db_role_setting, unnest(setconfig) setting WHERE setting LIKE '${SETTING}=%'`;
const RECORDED = `SELECT unnest(split_part(setting, '=', 2)::oid[]) FROM ${RECORDS}
  AND setdatabase = (SELECT oid FROM pg_database WHERE datname = current_database())`;
export const HAS_RECORDS = `SELECT 1 FROM ${RECORDS} AND NOT pg_is_in_recovery()`;

const UNLOGGED = `FROM pg_class c WHERE relpersistence = 'u' AND relkind IN ('r', 'S')`;

/** A publication of all tables, of a schema or of a partitioned table would begin to send their rows. */
const WOULD_BE_PUBLISHED = `SELECT format('%s is unlogged, and the publication %I would take it in while the upgrade has it logged', c.oid::regclass, pubname)
  FROM pg_publication p, (SELECT oid, relnamespace ${UNLOGGED} AND relkind = 'r') c,
    LATERAL (SELECT oid, relnamespace FROM pg_class WHERE oid = c.oid OR oid IN (SELECT pg_partition_ancestors(c.oid))) whole
  WHERE puballtables OR (p.oid, whole.oid) IN (SELECT prpubid, prrelid FROM pg_publication_rel)
    OR (p.oid, whole.relnamespace) IN (SELECT pnpubid, pnnspid FROM pg_publication_namespace)`;

/** A logged table cannot refer to an unlogged one. */
const MAY_BE_LOGGED = `SELECT c.oid::regclass::text ${UNLOGGED} AND NOT EXISTS (
  SELECT FROM pg_constraint JOIN pg_class other ON other.oid = confrelid WHERE conrelid = c.oid AND other.oid <> c.oid AND other.relpersistence = 'u')`;
const MAY_BE_UNLOGGED = `SELECT c.oid::regclass::text FROM pg_class c WHERE relpersistence = 'p' AND oid IN (${RECORDED}) AND NOT EXISTS (
  SELECT FROM pg_constraint JOIN pg_class other ON other.oid = conrelid WHERE confrelid = c.oid AND other.oid <> c.oid AND other.relpersistence = 'p')
  AND oid NOT IN (SELECT prrelid FROM pg_publication_rel JOIN pg_publication p ON p.oid = prpubid WHERE pubname <> '${UPGRADE_NAME}')`;

export async function makeLogged(connect: Connect): Promise<void> {
  await using outside = await connect();
  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    const refuse = async (sql: string): Promise<void> => {
      const [why] = await textsOf(session, sql);
      if (why) throw new AgentError('Refused', `in database "${database}", ${why}`);
    };
    await refuse(WOULD_BE_PUBLISHED);
    const oids = await textsOf(session, `SELECT oid::text FROM (SELECT oid ${UNLOGGED} UNION ${RECORDED}) c`);
    if (oids.length === 0) continue;
    await record(session, `SET ${SETTING} = ${literal(`{${oids.join()}}`)}`);
    await alterEach(session, database, MAY_BE_LOGGED, 'LOGGED');
    await refuse(`SELECT format('%s is unlogged, and its foreign keys lead in a circle', oid::regclass) ${UNLOGGED}`);
  }
}

/** A table stays logged if the user has since come to rely on that, with a foreign key or a publication. */
export async function makeUnloggedAgain(connect: Connect): Promise<void> {
  await using outside = await connect();
  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    await alterEach(session, database, MAY_BE_UNLOGGED, 'UNLOGGED');
    await record(session, `RESET ${SETTING}`);
  }
}

async function record(session: Session, change: string): Promise<void> {
  const [database] = await textsOf(session, 'SELECT quote_ident(current_database())');
  await session.run(`ALTER ROLE ${ROLE} IN DATABASE ${database ?? ''} ${change}`);
}

async function alterEach(session: Session, database: string, query: string, persistence: string): Promise<void> {
  await session.run(BRIEF_LOCKS);
  for (let names = await textsOf(session, query); names.length > 0; names = await textsOf(session, query))
    for (const name of names)
      await patiently(`${name} in database "${database}"`, () => session.run(`ALTER TABLE ${name} SET ${persistence}`));
}
