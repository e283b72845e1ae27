import { identifier, type Session } from '@howdah/postgres';
import * as z from 'zod';

const FILLED = `
  SELECT seqrelid::regclass::text AS sequence, seqincrement > 0 AS rises, seqmin::text AS least, seqmax::text AS most,
    format('SELECT %s(%I) FROM %s', CASE WHEN seqincrement > 0 THEN 'max' ELSE 'min' END, attname, attrelid::regclass) AS query
  FROM pg_sequence JOIN (
    SELECT objid, refobjid, refobjsubid FROM pg_depend WHERE classid = 'pg_class'::regclass AND refclassid = classid AND deptype IN ('a', 'i')
    UNION SELECT refobjid, adrelid, adnum FROM pg_attrdef a JOIN pg_depend ON (classid, objid, refclassid) = (a.tableoid, a.oid, 'pg_class'::regclass)
  ) filled (sequence, relation, number) ON sequence = seqrelid
  JOIN pg_attribute ON (attrelid, attnum) = (relation, number) JOIN pg_class c ON c.oid = attrelid
  WHERE atttypid = ANY ('{int2,int4,int8}'::regtype[]) AND relkind IN ('r', 'p') AND relowner = $1::regrole`;

const Filled = z.object({
  sequence: z.string(),
  rises: z.boolean(),
  least: z.string(),
  most: z.string(),
  query: z.string(),
});

/** Moves each sequence past the values in the integer columns that it fills. */
export async function advanceSequences(session: Session, owner: string): Promise<void> {
  for (const { sequence, rises, least, most, query } of await session.rows(Filled, FILLED, [identifier(owner)])) {
    await session.run(
      `SELECT setval($1, $2) FROM ${sequence} WHERE $2::bigint ${rises ? '>=' : '<='} last_value AND $2 BETWEEN $3 AND $4`,
      [sequence, await askAs(session, owner, query), least, most],
    );
  }
}

/** Planning a query can run the functions of a table's indexes. They get the owner's rights, and all that they do is undone. */
async function askAs(session: Session, owner: string, query: string): Promise<string | null> {
  await session.run(`BEGIN;
    CREATE FUNCTION pg_temp.ask(query text, OUT answer bigint) SECURITY DEFINER LANGUAGE plpgsql AS 'BEGIN EXECUTE query INTO answer; END';
    ALTER FUNCTION pg_temp.ask OWNER TO ${identifier(owner)}`);
  const { answer } = await session.row(
    z.object({ answer: z.string().nullable() }),
    'SELECT pg_temp.ask($1)::text AS answer',
    [query],
  );
  await session.run('ROLLBACK');
  return answer;
}
