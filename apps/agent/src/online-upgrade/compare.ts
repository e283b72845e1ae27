/** Shows that each published table has the same rows on both sides, while it is being written to. */
import { UPGRADE_NAME } from '@howdah/agent-protocol';
import { sqlState, type Session } from '@howdah/postgres/session';
import { AgentError } from '../failure.ts';
import { checksumsOf, type Relation } from '../import/tables.ts';
import { textsOf } from '../sessions.ts';
import { catchesUp } from './catch-up.ts';
import type { Baseline } from './folders.ts';
import { relationsIn } from './obstacles.ts';
import { LOCK_NOT_AVAILABLE } from '../sql-errors.ts';
import { BRIEF_LOCKS, restAfter } from './locks.ts';
import { refuseChangedSchema } from './schema.ts';
import type { Sides } from './servers.ts';

/** For so long, at most, a table's writers wait for the subscriber. */
const CATCH_UP_MS = 1000;

/** A lock that waited for such a transaction would hold up the table's other writers in vain. */
const LONG_WRITERS = `SELECT pid::text FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE relation = $1::regclass AND datname = current_database() AND backend_type <> 'autovacuum worker'
    AND mode NOT IN ('AccessShareLock', 'RowShareLock') AND xact_start < now() - interval '1 second'`;

export class Comparison {
  /** By logical database, the tables that have yet to be found the same. */
  readonly #left = new Map<string, Relation[]>();
  /** The tries that have held up writers in vain. */
  #tries = 0;
  #restsUntil = 0;

  get hasBegun(): boolean {
    return this.#left.size > 0;
  }

  /** Resolves to a table that was too busy this time, if there is one. */
  async compare({ publisher, subscriber }: Sides, baseline: Baseline): Promise<string | undefined> {
    const { name: database } = baseline;
    if (this.#left.get(database)?.length === 0) return undefined;
    await using from = await publisher(database);
    await using to = await subscriber(database);
    const [encoding = ''] = await textsOf(from, 'SELECT getdatabaseencoding()::text');
    const differing = async (tables: Relation[]): Promise<Relation[]> => {
      const [theirs, ours] = await Promise.all([
        checksumsOf(from, tables, encoding),
        checksumsOf(to, tables, encoding),
      ]);
      return tables.filter((_, at) => theirs[at] !== ours[at]);
    };

    // A table that nobody is writing to needs no lock.
    const published = (await relationsIn(from)).filter(({ publications }) => publications.includes(UPGRADE_NAME));
    const left = this.#left.get(database) ?? (await differing(published));
    this.#left.set(database, left);
    await using outside = await publisher();
    await from.run(BRIEF_LOCKS);
    for (const table of [...left]) {
      if (performance.now() < this.#restsUntil || !(await catchesUp(outside, CATCH_UP_MS))) break;
      if ((await textsOf(from, LONG_WRITERS, [table.name])).length > 0) continue;
      const isTaken = await takeSnapshots(table, from, to, outside);
      if (!isTaken) this.#restsUntil = performance.now() + restAfter(++this.#tries);
      const isWrong = isTaken && (await differing([table])).length > 0;
      await Promise.all([from.run('ROLLBACK'), to.run('ROLLBACK')]);
      if (isWrong) {
        await refuseChangedSchema(from, baseline);
        throw new AgentError('Refused', `${table.name} in database "${database}" differs between the two versions`);
      }
      if (isTaken) left.splice(left.indexOf(table), 1);
    }
    return left[0] && `${left[0].name} in database "${database}"`;
  }
}

/** Holds up the table's writers until both sides have the same commits, and lets them go on before any row is read. */
async function takeSnapshots({ name }: Relation, from: Session, to: Session, outside: Session): Promise<boolean> {
  const begin = `BEGIN ISOLATION LEVEL REPEATABLE READ; LOCK ONLY ${name} IN ACCESS SHARE MODE`;
  try {
    await from.run(`${begin}; SAVEPOINT unlocked; LOCK ONLY ${name} IN SHARE MODE; SELECT`);
  } catch (error) {
    if (sqlState(error) !== LOCK_NOT_AVAILABLE) throw error;
    return false;
  }
  if (!(await catchesUp(outside, CATCH_UP_MS))) return false;
  await to.run(`SET lock_timeout = '1s'; ${begin}; SELECT`);
  await from.run('ROLLBACK TO unlocked');
  return true;
}
