/** Which tables logical replication can carry, and what keeps it from upgrading a Database at all. */
import { UPGRADE_NAME } from '@howdah/agent-protocol';
import { sqlState, type Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { relationsOf, type Relation } from '../import/tables.ts';
import { databasesOf, textsOf } from '../sessions.ts';
import type { Connect } from '../upgrade/unreadable.ts';
import { Outdated } from './outdated.ts';

/** The tables that are not published are copied while writes are paused. */
const MOST_COPIED_MIB = 16;
/** The large objects are searched for changes while writes are paused. */
const MOST_LARGE_OBJECTS_MIB = 1024;
const UNDEFINED_FUNCTION = '42883';

const OBSTACLES = `
  SELECT 'has TimescaleDB, which makes tables as it is written to' FROM pg_extension WHERE extname = 'timescaledb'
  UNION ALL SELECT format('has the trigger %I on %s, which would fire again for each replicated row', tgname, tgrelid::regclass)
  FROM pg_trigger WHERE tgenabled IN ('A', 'R')
  UNION ALL SELECT format('has the rule %I on %s, which would act again on replicated rows', rulename, ev_class::regclass)
  FROM pg_rewrite WHERE ev_enabled IN ('A', 'R')
  UNION ALL SELECT 'has more than ${MOST_LARGE_OBJECTS_MIB} MiB of large objects, which would be searched for changes while writes are paused'
  WHERE pg_table_size('pg_largeobject') > ${MOST_LARGE_OBJECTS_MIB} * 2 ^ 20`;

/**
 * With no key, a subscriber changes the first row that is equal, and 1.0 equals 1.00. These are the tables where it may
 * be another: rows are updated or deleted, and a column is not of a type whose equal values are the same.
 */
const INEXACT = `pg_stat_get_tuples_updated(c.oid) + pg_stat_get_tuples_deleted(c.oid) > 0 AND EXISTS (
  SELECT FROM pg_attribute JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_collation o ON o.oid = attcollation
  WHERE attrelid = c.oid AND attnum > 0 AND NOT (coalesce(collisdeterministic, true) AND (typtype = 'e'
    OR atttypid = ANY ('{bool,int2,int4,int8,oid,money,text,varchar,name,bytea,uuid,inet,date,time,timestamp,timestamptz}'::regtype[])
    OR atttypid = ANY ('{numeric,bpchar}'::regtype[]) AND atttypmod >= 0)))`;

/** For a table that had only had inserts when it was published. */
export async function refuseInexact(session: Session, database: string): Promise<void> {
  const tables = await relationsOf(session, `relreplident = 'f' AND ${INEXACT}`);
  const table = tables.find(({ publications }) => publications.includes(UPGRADE_NAME));
  if (table) throw new Outdated(`${table.name} in database "${database}", which has no key, had an update or a delete`);
}

/** Also those of extensions, and Howdah's own. */
export function relationsIn(session: Session): Promise<Relation[]> {
  return relationsOf(session, `c.oid >= 16384 AND relpersistence <> 't'`);
}

/** With no key, a row is found by all of its columns, which must be sent and must have an equality. */
export async function canPublish(
  session: Session,
  { kind, logged, identified, generates, name, columns }: Relation,
): Promise<boolean> {
  if (kind !== 'r' || !logged || identified || generates) return kind === 'r' && logged && identified;
  const inexact = `SELECT relname::text FROM pg_class c WHERE oid = $1::regclass AND ${INEXACT}`;
  if ((await textsOf(session, inexact, [name])).length > 0) return false;
  return session.run(`SELECT DISTINCT ${columns || '1'} FROM ONLY ${name} LIMIT 0`).then(
    () => true,
    (error: unknown) => {
      if (sqlState(error) !== UNDEFINED_FUNCTION) throw error;
      return false;
    },
  );
}

export async function refuseUncarried(connect: Connect): Promise<void> {
  await using outside = await connect();
  const copied = new CopiedTables();
  let publishing = 0;
  for (const database of await databasesOf(outside)) {
    await using session = await connect(database);
    const [obstacle] = await textsOf(session, OBSTACLES);
    if (obstacle) throw new AgentError('Refused', `database "${database}" ${obstacle}`);
    const tables = (await relationsIn(session)).filter(({ kind }) => kind === 'r');
    const unpublished = [];
    for (const table of tables) if (!(await canPublish(session, table))) unpublished.push(table);
    if (unpublished.length < tables.length) publishing++;
    await copied.add(session, database, unpublished);
  }
  if (copied.excess) throw new AgentError('Refused', copied.excess);

  // Each has a worker beside the launcher, and a slot and a sender beside those of the replicas and of a copy.
  const [scarce] = await textsOf(
    outside,
    `SELECT format('its %s logical databases need spec.parameters.%s to be %s or more', $1::int, name, $1 + used)
     FROM (VALUES ('max_worker_processes', 1), ('max_replication_slots', (SELECT count(*) + 2 FROM pg_replication_slots)),
                  ('max_wal_senders', (SELECT count(*) + 2 FROM pg_replication_slots))) needs (name, used)
     WHERE current_setting(name)::int < $1 + used`,
    [publishing],
  );
  if (scarce) throw new AgentError('Refused', scarce);
}

/** Adds up what a move would have to copy. */
export class CopiedTables {
  #bytes = 0;
  #largest = { bytes: -1, words: '' };

  async add(session: Session, database: string, tables: Relation[]): Promise<void> {
    for (const { name, logged } of tables) {
      const { bytes } = await session.row(
        z.object({ bytes: z.number() }),
        'SELECT pg_table_size($1)::float8 AS bytes',
        [name],
      );
      const why = logged
        ? 'has no primary key as its replica identity, and a column that cannot stand in for one'
        : 'is unlogged';
      if (bytes > this.#largest.bytes) this.#largest = { bytes, words: `${name} in database "${database}" ${why}` };
      this.#bytes += bytes;
    }
  }

  /** Undefined unless it is too much. */
  get excess(): string | undefined {
    if (this.#bytes <= MOST_COPIED_MIB * 2 ** 20) return undefined;
    const limit = `Such tables are copied while their writes are paused, and may have ${MOST_COPIED_MIB} MiB in all`;
    return `${this.#largest.words}. ${limit}`;
  }
}
