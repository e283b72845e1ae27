/** The table through which standbys learn the Users' passwords. `sealed.ts` encrypts them. */
import type { Session } from '@howdah/postgres';
import * as z from 'zod';

const TABLE = 'howdah_users.sealed_passwords';

async function isThere(session: Session): Promise<boolean> {
  return (await session.rows(z.object({}), 'SELECT WHERE to_regclass($1) IS NOT NULL', [TABLE])).length > 0;
}

export async function readSealed(session: Session, role: string): Promise<string | undefined> {
  if (!(await isThere(session))) return undefined;
  const [row] = await session.rows(z.object({ sealed: z.string() }), `SELECT sealed FROM ${TABLE} WHERE role = $1`, [
    role,
  ]);
  return row?.sealed;
}

export async function writeSealed(session: Session, role: string, sealed: string): Promise<void> {
  if (!(await isThere(session)))
    await session.run(`
      SELECT pg_advisory_xact_lock(hashtextextended('${TABLE}', 0));
      CREATE SCHEMA IF NOT EXISTS howdah_users;
      CREATE TABLE IF NOT EXISTS ${TABLE} (role text PRIMARY KEY, sealed text NOT NULL)`);
  await session.run(`INSERT INTO ${TABLE} VALUES ($1, $2) ON CONFLICT (role) DO UPDATE SET sealed = $2`, [
    role,
    sealed,
  ]);
}
