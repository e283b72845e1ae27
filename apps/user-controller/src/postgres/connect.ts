/** The group for `access: Connect`. It has what PUBLIC has in a database that PostgreSQL has just made. */
import { identifier, systemRole, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import { inside } from './inside.ts';
import { ensureCallers } from './routines.ts';
import { statementsFrom } from './take-away.ts';

/** Howdah's own locks are in `postgres`. With one of them, a User could hold up the end of its own login. */
const CLOSE_LOCKS = `
  SELECT format('REVOKE EXECUTE ON FUNCTION %s FROM PUBLIC', oid::regprocedure) FROM pg_proc
  WHERE proname ~ '^pg_(try_)?advisory_(xact_)?lock' AND has_function_privilege('public', oid, 'EXECUTE')`;

export async function ensureConnect(home: Session, target: Target, database: string): Promise<void> {
  const name = systemRole('connect', database);
  // As in privileges.ts, a marker records that the group has been given this once.
  const marker = name.replace('_connect_', '_c_seen_');
  const isShared = database === 'postgres';
  await inside(home, target, { database, subject: name }, async (session) => {
    const { missing, given } = await session.row(
      z.object({ missing: z.array(z.string()), given: z.boolean() }),
      `SELECT ARRAY(SELECT unnest($1::text[]) EXCEPT SELECT rolname::text FROM pg_roles) AS missing,
              EXISTS (SELECT FROM pg_database, aclexplode(datacl) WHERE datname = current_database() AND pg_get_userbyid(grantee) = $2) AS given`,
      [[name, marker], marker],
    );
    const on = `ON DATABASE ${identifier(database)}`;
    const grants = [
      `GRANT CONNECT${isShared ? '' : ', TEMPORARY'} ${on} TO ${identifier(name)}`,
      `GRANT CONNECT ${on} TO ${identifier(marker)}`,
    ];
    const statements = [
      ...missing.map((role) => `CREATE ROLE ${identifier(role)}`),
      ...(isShared ? await statementsFrom(session, CLOSE_LOCKS) : []),
      ...(given ? [] : grants),
    ];
    if (statements.length > 0) await session.run(statements.join(';\n'));
    if (!isShared)
      await ensureCallers(
        session,
        { name, database, owner: systemRole('owner', database), writes: true },
        target.version,
      );
    return true;
  });
}
