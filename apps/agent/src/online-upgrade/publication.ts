/** What an upgrade makes in the data that serves, and takes away again. pg_upgrade brings all but the slots along. */
import { NOT_OF_UPGRADE_SQL, UPGRADE_NAME } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import type { Session } from '@howdah/postgres/session';
import { databasesOf, textsOf } from '../sessions.ts';
import type { Connect } from '../upgrade/unreadable.ts';
import { BRIEF_LOCKS, patiently } from './locks.ts';
import { canPublish, relationsIn } from './obstacles.ts';

/** It is set while any logical database may have the publication, so also a restored copy knows to remove that. */
const MARK = 'howdah.upgrade';
export const HAS_LEFTOVERS = `SELECT 1 FROM pg_replication_slots WHERE NOT ${NOT_OF_UPGRADE_SQL}
  UNION ALL SELECT 1 FROM pg_db_role_setting WHERE '${MARK}=on' = ANY (setconfig) AND NOT pg_is_in_recovery()`;

/** The publication's comment has each table whose replica identity was changed, by oid, and what that was. */
const CHANGED = `(SELECT coalesce(obj_description(oid, 'pg_publication'), '{}')::jsonb FROM pg_publication WHERE pubname = '${UPGRADE_NAME}')`;

/** The slot of the session's database, if that has the publication. */
export const SLOT = `SELECT '${UPGRADE_NAME}_' || d.oid FROM pg_database d, pg_publication
  WHERE datname = current_database() AND pubname = '${UPGRADE_NAME}'`;

/** Each table is listed by name. With FOR ALL TABLES, nobody could update a new table that has no key. */
export async function publish(connect: Connect): Promise<void> {
  await using outside = await connect();
  await outside.run(`ALTER ROLE howdah_replicator SET ${MARK} = on`);
  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    await session.run(BRIEF_LOCKS);
    let isMade = false;
    for (const table of await relationsIn(session)) {
      const name = `${table.name} in database "${database}"`;
      if (!(await patiently(name, () => canPublish(session, table)))) continue;
      if (!isMade) await session.run(`CREATE PUBLICATION ${UPGRADE_NAME}`);
      isMade = true;
      await patiently(name, async () => {
        if (!table.identified) await identifyByAllColumns(session, table.name);
        await session.run(`ALTER PUBLICATION ${UPGRADE_NAME} ADD TABLE ONLY ${table.name}`);
      });
    }
  }
}

async function identifyByAllColumns(session: Session, table: string): Promise<void> {
  const [changed] = await textsOf(
    session,
    `SELECT (${CHANGED} || jsonb_build_object(oid, relreplident))::text FROM pg_class WHERE oid = $1::regclass AND relreplident <> 'f'`,
    [table],
  );
  if (changed)
    await session.run(
      `ALTER TABLE ONLY ${table} REPLICA IDENTITY FULL; COMMENT ON PUBLICATION ${UPGRADE_NAME} IS ${literal(changed)}`,
    );
}

/** It waits for the transactions that are running. */
export async function createSlot(session: Session): Promise<void> {
  await session.run(`SELECT pg_create_logical_replication_slot(name, 'pgoutput') FROM (${SLOT}) slot (name)`);
}

export async function unpublish(connect: Connect): Promise<void> {
  await using outside = await connect();
  const slots = `FROM pg_replication_slots WHERE NOT ${NOT_OF_UPGRADE_SQL}`;
  await outside.run(
    `SELECT pg_terminate_backend(active_pid, 5000) ${slots}; SELECT pg_drop_replication_slot(slot_name) ${slots}`,
  );
  if ((await textsOf(outside, `SELECT 'replica' WHERE pg_is_in_recovery()`)).length > 0) return;

  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    await session.run(BRIEF_LOCKS);
    // A published table with no identity takes no updates, so it leaves the publication in the same transaction.
    const restorations = await textsOf(
      session,
      `SELECT concat((SELECT format('ALTER PUBLICATION %I DROP TABLE ONLY %s; ', pubname, prrelid::regclass)
                      FROM pg_publication_rel JOIN pg_publication p ON p.oid = prpubid WHERE prrelid = c.oid AND pubname = '${UPGRADE_NAME}'),
         format('ALTER TABLE ONLY %s REPLICA IDENTITY %s', c.oid::regclass, CASE value WHEN 'd' THEN 'DEFAULT' ELSE 'NOTHING' END))
       FROM jsonb_each_text(${CHANGED}) JOIN pg_class c ON c.oid = key::oid WHERE relreplident = 'f'`,
    );
    for (const statement of restorations) await session.run(statement);
    await session.run(`DROP PUBLICATION IF EXISTS ${UPGRADE_NAME}`);
  }
  await outside.run(`ALTER ROLE howdah_replicator RESET ${MARK}`);
}
