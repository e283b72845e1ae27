import {
  identifier,
  literal,
  openSession,
  readLineage,
  scramVerifier,
  sqlState,
  SYSTEM_ROLE_PREFIX,
  type Session,
  type Target,
} from '@howdah/postgres';
import { z } from 'zod';
import type { DataPlane, Role, RoleChange } from '../data-plane.ts';
import { ensureGroup } from './groups.ts';

/** The record of who holds a role is a comment on it, so the two are made, restored and dropped together. */
const HOLDER_PREFIX = 'Held by Howdah User ';
const DEPENDENT_OBJECTS_STILL_EXIST = '2BP01';

export const postgres: DataPlane = {
  verifierOf: scramVerifier,

  async lockRole(target, role) {
    await using stack = new AsyncDisposableStack();
    const session = stack.use(await openSession(target));
    await session.run(`SELECT pg_advisory_lock(hashtextextended('howdah role ' || $1, 0))`, [role]);
    const held = stack.move();
    return {
      [Symbol.asyncDispose]: () => held.disposeAsync(),
      lineage: () => readLineage(session),
      read: () => readRole(session, role),
      ensureGroup: (group) => ensureGroup(target, group),
      retire: () => retire(session, target, role),
      async change(changes) {
        const leaving = changes.some(({ type }) => type === 'leave');
        // Owning a table is a privilege too. Also before, because no later pass repeats this once the change is made.
        if (leaving) await disown(session, target, role);
        await session.run(changes.map((change) => statement(role, change)).join(';\n'));
        if (!leaving) return;
        await endSessions(session, role);
        await disown(session, target, role);
      },
    };
  },
};

const RoleRow = z.object({
  comment: z.string().nullable(),
  login: z.boolean(),
  verifier: z.string().nullable(),
  groups: z.array(z.string()),
  actsAs: z.array(z.object({ database: z.string(), role: z.string() })),
});

async function readRole(session: Session, role: string): Promise<Role | undefined> {
  const [row] = await session.rows(
    RoleRow,
    `SELECT shobj_description(r.oid, 'pg_authid') AS comment, r.rolcanlogin AS login, r.rolpassword AS verifier,
            ARRAY(SELECT DISTINCT g.rolname::text FROM pg_auth_members m JOIN pg_authid g ON g.oid = m.roleid
                  WHERE m.member = r.oid AND starts_with(g.rolname, $2)) AS groups,
            (SELECT coalesce(json_agg(json_build_object('database', d.datname, 'role', substr(setting, 6))), '[]')
             FROM pg_db_role_setting s JOIN pg_database d ON d.oid = s.setdatabase, unnest(s.setconfig) setting
             WHERE s.setrole = r.oid AND starts_with(setting, 'role=')) AS "actsAs"
     FROM pg_authid r WHERE r.rolname = $1`,
    [role, SYSTEM_ROLE_PREFIX],
  );
  if (!row) return undefined;
  const { comment, verifier, ...rest } = row;
  const holder = comment?.startsWith(HOLDER_PREFIX) ? comment.slice(HOLDER_PREFIX.length) : undefined;
  return { ...rest, holder, verifier: verifier ?? undefined };
}

function statement(name: string, change: RoleChange): string {
  const role = identifier(name);
  switch (change.type) {
    case 'create':
      return `CREATE ROLE ${role}; COMMENT ON ROLE ${role} IS ${literal(HOLDER_PREFIX + change.holder)}`;
    case 'login':
      return `ALTER ROLE ${role} LOGIN PASSWORD ${literal(change.verifier)}`;
    case 'join':
      return `GRANT ${identifier(change.group)} TO ${role}`;
    case 'leave':
      return `REVOKE ${identifier(change.group)} FROM ${role}`;
    case 'actAs': {
      const setting = change.role === undefined ? 'RESET role' : `SET role = ${literal(change.role)}`;
      return `ALTER ROLE ${role} IN DATABASE ${identifier(change.database)} ${setting}`;
    }
  }
}

function endSessions(session: Session, role: string): Promise<void> {
  return session.run('SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = $1', [role]);
}

/** Hands what the role owns to the owner of each database, and drops what was granted to it directly there. */
async function disown(session: Session, target: Target, name: string): Promise<void> {
  const role = identifier(name);
  // Only in our own databases: elsewhere the heir could be a superuser, and a function would gain its rights.
  const places = await session.rows(
    z.object({ database: z.string(), owner: z.string() }),
    `SELECT DISTINCT d.datname AS database, o.rolname AS owner
     FROM pg_shdepend s JOIN pg_authid r ON r.oid = s.refobjid
     JOIN pg_database d ON d.oid = s.dbid JOIN pg_authid o ON o.oid = d.datdba
     WHERE r.rolname = $1 AND starts_with(o.rolname, $2)`,
    [name, SYSTEM_ROLE_PREFIX],
  );
  for (const { database, owner } of places) {
    await using inside = await openSession(target, database);
    // After the first statement the role owns nothing here, so the second drops only its privileges.
    await inside.run(`REASSIGN OWNED BY ${role} TO ${identifier(owner)}; DROP OWNED BY ${role}`);
  }
}

async function retire(session: Session, target: Target, name: string): Promise<boolean> {
  const role = identifier(name);
  await session.run(`ALTER ROLE ${role} NOLOGIN PASSWORD NULL`);
  await endSessions(session, name);
  await disown(session, target, name);
  try {
    await session.run(`DROP ROLE ${role}`);
    return true;
  } catch (error) {
    if (sqlState(error) === DEPENDENT_OBJECTS_STILL_EXIST) return false;
    throw error;
  }
}
