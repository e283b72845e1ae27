/** Which tables logical replication can carry, and what keeps it from upgrading a Database at all. */
import { sqlState, type Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { relationsOf, type Relation } from '../import/tables.ts';
import { databasesOf, textsOf } from '../sessions.ts';
import type { Connect } from '../upgrade/unreadable.ts';

/** The tables that are not published are copied while writes are paused. */
const MOST_COPIED_MIB = 16;
const UNDEFINED_FUNCTION = '42883';

const OBSTACLES = `
  SELECT 'has TimescaleDB, which makes tables as it is written to' FROM pg_extension WHERE extname = 'timescaledb'
  UNION ALL SELECT format('has the trigger %I on %s, which would fire again for each replicated row', tgname, tgrelid::regclass)
  FROM pg_trigger WHERE tgenabled IN ('A', 'R')
  UNION ALL SELECT format('has the rule %I on %s, which would act again on replicated rows', rulename, ev_class::regclass)
  FROM pg_rewrite WHERE ev_enabled IN ('A', 'R')`;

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

/** Adds up what a move would have to copy, and refuses too much. */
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
      const why = logged ? 'has no primary key, and a column that cannot stand in for one' : 'is unlogged';
      if (bytes > this.#largest.bytes) this.#largest = { bytes, words: `${name} in database "${database}" ${why}` };
      this.#bytes += bytes;
    }
    if (this.#bytes <= MOST_COPIED_MIB * 2 ** 20) return;
    const limit = `Such tables are copied while writes are paused, and may have ${MOST_COPIED_MIB} MiB in all`;
    throw new AgentError('Refused', `${this.#largest.words}. ${limit}`);
  }
}
