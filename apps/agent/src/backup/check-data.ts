/** What a drill asks of the data that it has restored. */
import { identifier } from '@howdah/postgres/quoting';
import { sqlState, type Session } from '@howdah/postgres/session';
import { DatabaseError, type QueryArrayResult } from 'pg';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import type { Connect } from '../restore/recover.ts';
import { databasesOf, rollBackPrepared } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';

/** Damaged data, a damaged index and a missing file. */
const DAMAGE = ['XX001', 'XX002', '58P01'];
/** An impossible state. It is also what an extension's function raises for a value that it cannot take. */
const INTERNAL_ERROR = 'XX000';

const Relation = z.object({ oid: z.int(), name: z.string(), method: z.string() });
const RELATIONS = `
  SELECT c.oid, c.oid::regclass::text AS name, amname AS method FROM pg_class c JOIN pg_am a ON a.oid = relam
  WHERE relpersistence <> 't' AND (amname = 'heap' AND relkind IN ('r', 'm', 't')
     OR amname = 'btree' AND relkind = 'i' AND (SELECT indisvalid FROM pg_index WHERE indexrelid = c.oid))
  ORDER BY relkind = 'i'`;

const isDamage = (error: unknown): boolean => [...DAMAGE, INTERNAL_ERROR].includes(sqlState(error) ?? '');

/** Every table and B-tree index of every logical database, with amcheck. */
export async function checkStructure(connect: Connect): Promise<void> {
  await using outside = await connect();
  for (const database of await databasesOf(outside)) {
    try {
      await using session = await connect({ database });
      await checkDatabase(session, database);
    } catch (error) {
      if (error instanceof AgentError) throw error;
      const message = `database "${database}" cannot be read: ${causeOf(error)}`;
      throw new AgentError(isDamage(error) ? 'DataCorrupt' : 'Error', message);
    }
  }
}

async function checkDatabase(session: Session, database: string): Promise<void> {
  // A prepared transaction would keep its locks, and this is only a scratch copy.
  await rollBackPrepared(session);
  await session.run('DROP EXTENSION IF EXISTS amcheck CASCADE; CREATE EXTENSION amcheck SCHEMA pg_catalog');

  for (const relation of await session.rows(Relation, RELATIONS)) {
    const where = `${relation.name} in database "${database}"`;
    const sound = await isSound(session, relation).catch((error: unknown) => {
      throw isDamage(error)
        ? new AgentError('DataCorrupt', `amcheck found damage in ${where}: ${causeOf(error)}`)
        : new AgentError('Error', `amcheck could not check ${where}: ${causeOf(error)}`);
    });
    if (!sound) throw new AgentError('DataCorrupt', `amcheck found damage in ${where}`);
  }
}

async function isSound(session: Session, { oid, method }: z.infer<typeof Relation>): Promise<boolean> {
  if (method === 'heap') {
    const faults = 'SELECT FROM verify_heapam($1::oid, on_error_stop => true, check_toast => true)';
    return (await session.rows(z.unknown(), faults, [oid])).length === 0;
  }
  try {
    await session.run('SELECT bt_index_check($1::oid, true)', [oid]);
  } catch (error) {
    if (DAMAGE.includes(sqlState(error) ?? '')) throw error;
    // Comparing it with its table runs the functions in it, which may need the application's own settings.
    await session.run('SELECT bt_index_check($1::oid, false)', [oid]);
  }
  return true;
}

/** As a role that can read every table and no file, for this pod holds the archive's credentials. */
export async function checkContent(
  connect: Connect,
  { database, sql }: { database: string; sql: string },
): Promise<void> {
  let answers: QueryArrayResult[];
  try {
    await using admin = await connect();
    await admin.run(`CREATE ROLE howdah_drill LOGIN BYPASSRLS IN ROLE pg_read_all_data;
                     GRANT CONNECT ON DATABASE ${identifier(database)} TO howdah_drill`);
    const settings = { search_path: undefined, TimeZone: undefined };
    await using session = await connect({ database, user: 'howdah_drill', settings });
    // Several statements give several answers.
    answers = [await session.client.query({ text: sql, rowMode: 'array' })].flat();
  } catch (error) {
    const at = error instanceof DatabaseError && error.position ? ` at character ${error.position}` : '';
    throw new AgentError('CheckFailed', `spec.verify.sql failed${at} in database "${database}": ${causeOf(error)}`);
  }
  if (!z.tuple([z.tuple([z.literal(true)])]).safeParse(answers.at(-1)?.rows).success)
    throw new AgentError('CheckFailed', 'spec.verify.sql did not return one row with the one value true');
}
