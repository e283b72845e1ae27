import { identifier, openSession, refusalIn, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { Publication, Shortfall } from '../data-plane.ts';

/** Its parts as ALTER PUBLICATION names them: those that it has, those that are wanted and exist, and those that do not. */
const PARTS = `
  WITH own AS (SELECT oid, puballtables FROM pg_publication WHERE pubname = $1),
  wanted AS (
    SELECT format('TABLE ONLY %I.%I', schema, name) AS part, format('table %I.%I', schema, name) AS called,
           EXISTS (SELECT FROM pg_tables WHERE (schemaname::text, tablename::text) = (schema, name)) AS found
    FROM json_to_recordset($2) given (schema text, name text)
    UNION
    SELECT format('TABLES IN SCHEMA %I', name), format('schema %I', name), name IN (SELECT nspname::text FROM pg_namespace)
    FROM unnest($3::text[]) name)
  SELECT (SELECT puballtables FROM own) AS "hasAll",
         ARRAY(SELECT format('TABLE ONLY %s', prrelid::regclass) FROM pg_publication_rel JOIN own ON own.oid = prpubid
               UNION ALL
               SELECT format('TABLES IN SCHEMA %s', pnnspid::regnamespace) FROM pg_publication_namespace JOIN own ON own.oid = pnpubid) AS present,
         ARRAY(SELECT part FROM wanted WHERE found) AS wanted, ARRAY(SELECT called FROM wanted WHERE NOT found ORDER BY 1) AS missing`;

export async function ensurePublication(
  target: Target,
  database: string,
  { name, ensure, allTables = false, tables = [], tablesInSchema = [] }: Publication,
): Promise<Shortfall | undefined> {
  await using session = await openSession(target, database);
  const parts = z.array(z.string());
  const { hasAll, present, wanted, missing } = await session.row(
    z.object({ hasAll: z.boolean().nullable(), present: parts, wanted: parts, missing: parts }),
    PARTS,
    [name, JSON.stringify(tables.map((table) => ({ schema: 'public', ...table }))), tablesInSchema],
  );

  const ledger = await session.rows(z.unknown(), `SELECT FROM pg_namespace WHERE nspname = 'howdah_ledger'`);
  if (allTables && ensure !== 'absent' && ledger.length > 0) {
    const why =
      "allTables would take in Howdah's record of imports and migrations, which no subscriber can take. Use tablesInSchema";
    return { why, lasts: true };
  }

  const publication = `PUBLICATION ${identifier(name)}`;
  const isKept = ensure !== 'absent' && hasAll === allTables;
  const alter = (verb: string, these: string[], but: string[]): string[] =>
    these.filter((part) => !but.includes(part)).map((part) => `ALTER ${publication} ${verb} ${part}`);
  const statements = [
    ...(isKept ? alter('DROP', present, wanted) : hasAll === null ? [] : [`DROP ${publication}`]),
    ...(isKept || ensure === 'absent' ? [] : [`CREATE ${publication} ${allTables ? 'FOR ALL TABLES' : ''}`]),
    ...(ensure === 'absent' ? [] : alter('ADD', wanted, isKept ? present : [])),
  ];
  try {
    if (statements.length > 0) await session.run([`SET LOCAL lock_timeout = '2s'`, ...statements].join(';\n'));
  } catch (error) {
    const why = refusalIn(error);
    if (why === undefined) throw error;
    return { why };
  }
  return missing[0] && ensure !== 'absent' ? { why: `there is no ${missing[0]} yet` } : undefined;
}
