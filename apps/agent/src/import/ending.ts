/** The statements that end an import's transaction: they compare each table with the source, grant, and record the import. */
import { LAYOUT_SQL, OWN_SCHEMAS } from '@howdah/agent-protocol';
import { identifier, literal } from '@howdah/postgres/quoting';
import * as z from 'zod';
import { grantsOf, opensDatabase, requestOf, settingsOf, weakOwnersOf } from './access.ts';
import type { Source } from './source.ts';

/** The SQLSTATE that a table with another number of rows raises. */
export const WRONG_COUNT = 'HW001';

/** Tells the mask's statement from the others, when psql repeats the one that has failed. */
export const MASK = '/* howdah mask */';

const Table = z.object({ schema: z.string(), name: z.string(), forced: z.boolean() });
const TABLES = `
  SELECT nspname AS schema, relname AS name, relforcerowsecurity AS forced FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind = 'r' AND ${OWN_SCHEMAS}
    AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')`;

/** The files that have run on a source of Howdah's have run on its copy. */
const MIGRATIONS = `
  SELECT format('INSERT INTO howdah_ledger.migrations VALUES (%L, %L, %L) ON CONFLICT DO NOTHING', name, sha256, applied_at) AS statement
  FROM howdah_ledger.migrations`;

export async function migrationsOf(source: Source): Promise<string[]> {
  const ledger = await source.rows(z.unknown(), `SELECT 1 WHERE to_regclass('howdah_ledger.migrations') IS NOT NULL`);
  const rows = ledger.length > 0 ? await source.rows(z.object({ statement: z.string() }), MIGRATIONS) : [];
  return rows.map(({ statement }) => statement);
}

/** Restored data gets no grants, since those may have been revoked since. `schemaDigest` is for an import that follows. */
export async function endingOf(
  source: Source,
  { database, mask }: { database: string; mask?: string },
  withGrants: boolean,
  schemaDigest?: string,
): Promise<string> {
  const tables = await source.rows(Table, TABLES);
  const checks = [];
  const unforced = [];
  let total = 0;
  for (const { schema, name, forced } of tables) {
    const table = `${identifier(schema)}.${identifier(name)}`;
    const count = `SELECT count(*) FROM ONLY ${table}`;
    const rows = (await source.rows(z.object({ count: z.int() }), count))[0]?.count ?? 0;
    total += rows;
    const check = `DO ${literal(`BEGIN IF (${count}) <> ${rows} THEN RAISE SQLSTATE '${WRONG_COUNT}'; END IF; END`)}`;
    const security = (how: string): string => `ALTER TABLE ${table} ${how} ROW LEVEL SECURITY`;
    // A subscription cannot write to a table whose row security is forced. The controller forces it before any User gets in.
    if (forced && schemaDigest) unforced.push(table);
    checks.push(...(forced ? [security('NO FORCE'), check, ...(schemaDigest ? [] : [security('FORCE')])] : [check]));
  }

  const following = [];
  if (schemaDigest) {
    const [{ layout } = { layout: '' }] = await source.rows(
      z.object({ layout: z.string() }),
      `SELECT ${LAYOUT_SQL} AS layout`,
    );
    const record = { layout, schemaDigest, unforced };
    following.push(`INSERT INTO howdah_ledger.following VALUES (${literal(JSON.stringify(record))})`);
  }

  return [
    `SET client_encoding = 'UTF8'`,
    ...checks,
    // As a string, so that psql looks for none of its own commands in it, and it cannot commit.
    ...(mask
      ? [
          `DO ${literal(`BEGIN ${MASK} SET LOCAL search_path = public; EXECUTE ${literal(mask)}; END`)}`,
          `SET search_path = ''`,
        ]
      : []),
    ...(await grantsOf(source, database, withGrants)).filter((grant) => !schemaDigest || !opensDatabase(grant)),
    `ANALYZE; RESET ROLE; INSERT INTO howdah_ledger.import (tables, rows) VALUES (${tables.length}, ${total})`,
    requestOf({ settings: await settingsOf(source), owners: await weakOwnersOf(source) }),
    ...(await migrationsOf(source)),
    ...following,
    'COMMIT;\n',
  ].join(';\n');
}
