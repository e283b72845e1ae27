import { identifier, literal, readLineage, scramVerifier, sqlState, type Session, type Target } from '@howdah/postgres';
import { z } from 'zod';
import type { DataPlane, RoleChange } from '../data-plane.ts';
import { valuesOf } from '../parameters.ts';
import { losesAccess } from '../role.ts';
import { borrow } from './connections.ts';
import { ensureGroup } from './groups.ts';
import { checkSettings, heldRoles, readRole, recordOf } from './read-role.ts';
import { endSessions, placesOf, statementsFrom, strip, terminate } from './take-away.ts';

const LOCK_NOT_AVAILABLE = '55P03';
const DEPENDENT_OBJECTS_STILL_EXIST = '2BP01';

/** A membership is revoked only in the name of whoever granted it. */
const END_MEMBERSHIP = `SELECT format('REVOKE %I FROM %I GRANTED BY %I CASCADE', $2::name, $1::name, pg_get_userbyid(grantor))
  FROM pg_auth_members WHERE member = quote_ident($1)::regrole AND roleid = quote_ident($2)::regrole`;

export const postgres: DataPlane = {
  verifierOf: scramVerifier,
  heldRoles,

  async lockRole(target, locked) {
    await using stack = new AsyncDisposableStack();
    const session = stack.use(await borrow(target));
    await session.run(`SELECT pg_advisory_lock(hashtextextended('howdah role ' || $1, 0))`, [locked]);
    const held = stack.move();
    return {
      [Symbol.asyncDispose]: () => held.disposeAsync(),
      lineage: () => readLineage(session),
      read: (role) => readRole(session, role),
      checkSettings: (settings) => checkSettings(session, settings),
      ensureGroup: (group) => ensureGroup(session, target, group),
      change: (role, changes) => change(session, target, role, changes),
      endLogin: (role) => endLogin(session, target, role),
      preparedBy: (roles) =>
        session.rows(
          z.object({ gid: z.string(), database: z.string() }),
          'SELECT gid, database FROM pg_prepared_xacts WHERE owner = ANY ($1) ORDER BY prepared',
          [roles],
        ),
      lockOut: (role) => lockOut(session, target, role),
      retire: (role) => retire(session, target, role),
    };
  },
};

async function change(session: Session, target: Target, role: string, changes: RoleChange[]): Promise<void> {
  const loses = changes.some(losesAccess);
  const has = (wanted: RoleChange['type']): boolean => changes.some(({ type }) => type === wanted);
  let rest = changes;

  // Owning a table is a privilege too, and no later pass takes it once the change is made. So it is taken before.
  if ((loses || has('adopt')) && (await placesOf(session, role)).length > 0) {
    const { login, verifier } = (await readRole(session, role)) ?? {};
    await endLogin(session, target, role);
    if (has('adopt')) {
      // The routines of one that becomes an Owner keep their kind.
      await commit(
        session,
        target,
        role,
        changes.filter(({ type }) => type !== 'adopt' && type !== 'login'),
      );
      rest = changes.filter(({ type }) => type === 'adopt' || type === 'login');
    }
    await strip(session, target, role, 'objects');
    if (login && verifier && !has('login') && !has('noLogin')) rest = [...rest, { type: 'login', verifier }];
  } else if (loses) {
    await endSessions(session, target, role);
  }
  if (has('revokeDirect')) await strip(session, target, role, 'privileges');

  await commit(session, target, role, rest);
  if (!loses) return;
  await endSessions(session, target, role);
  await strip(session, target, role, 'objects');
}

async function commit(session: Session, target: Target, role: string, changes: RoleChange[]): Promise<void> {
  const statements: string[] = [];
  for (const step of changes) statements.push(...(await statementsFor(session, role, step)));
  try {
    if (statements.length > 0) await session.run(statements.join(';\n'));
  } catch (error) {
    // A role may change its own password, and an open transaction that has done so would block every pass.
    if (sqlState(error) === LOCK_NOT_AVAILABLE) await endSessions(session, target, role);
    throw error;
  }
}

async function statementsFor(session: Session, name: string, step: RoleChange): Promise<string[]> {
  const role = identifier(name);
  const found = (query: string, ...values: string[]): Promise<string[]> =>
    statementsFrom(session, query, name, ...values);
  switch (step.type) {
    case 'create':
    case 'adopt':
    case 'record': {
      const record = `COMMENT ON ROLE ${role} IS ${literal(recordOf(step.holder, step.deletionPolicy))}`;
      return step.type === 'create' ? [`CREATE ROLE ${role}`, record] : [record];
    }
    case 'login':
      return [`ALTER ROLE ${role} LOGIN PASSWORD ${literal(step.verifier)}`];
    case 'noLogin':
      return [`ALTER ROLE ${role} NOLOGIN PASSWORD NULL`];
    case 'attributes':
      return [
        `ALTER ROLE ${role} NOSUPERUSER NOCREATEDB NOCREATEROLE NOBYPASSRLS INHERIT VALID UNTIL 'infinity'
         ${step.replication ? 'REPLICATION' : 'NOREPLICATION'} CONNECTION LIMIT ${step.connectionLimit}`,
      ];
    case 'join':
      return [`GRANT ${identifier(step.group)} TO ${role}`];
    case 'leave':
      return statementsFrom(session, END_MEMBERSHIP, name, step.group);
    case 'dismiss':
      return statementsFrom(session, END_MEMBERSHIP, step.member, name);
    case 'set': {
      const setting = step.name.split('.').map(identifier).join('.');
      const values = step.value === undefined ? undefined : (valuesOf(step.name, step.value) ?? [step.value]);
      const where = step.database === undefined ? '' : `IN DATABASE ${identifier(step.database)}`;
      return [
        `ALTER ROLE ${role} ${where} ${values ? `SET ${setting} = ${values.map(literal).join(', ')}` : `RESET ${setting}`}`,
      ];
    }
    case 'revokeDirect':
      // `strip` has taken what is inside the databases.
      return found(
        `SELECT DISTINCT format('REVOKE ALL ON DATABASE %I FROM %I CASCADE', datname, $1::name)
         FROM pg_database, aclexplode(datacl) WHERE grantee = quote_ident($1)::regrole`,
      );
  }
}

async function endLogin(session: Session, target: Target, name: string): Promise<void> {
  const { login, verifier } = (await readRole(session, name)) ?? {};
  if ((login === true || verifier) && !(await tryNoLogin(session, name))) {
    // A transaction in which the role has changed its own password holds its row.
    await terminate(session, name);
    if (!(await tryNoLogin(session, name))) {
      // That is a prepared one, or the role is back already. Without its groups it can connect to no database.
      await leaveGroups(session, target, name);
      await terminate(session, name);
      await tryNoLogin(session, name);
    }
  }
  await endSessions(session, target, name);
}

async function tryNoLogin(session: Session, name: string): Promise<boolean> {
  const statements = await statementsFor(session, name, { type: 'noLogin' });
  try {
    await session.run([`SET LOCAL lock_timeout = '1s'`, ...statements].join(';\n'));
    return true;
  } catch (error) {
    if (sqlState(error) === LOCK_NOT_AVAILABLE) return false;
    throw error;
  }
}

async function leaveGroups(session: Session, target: Target, name: string): Promise<void> {
  const { groups = [] } = (await readRole(session, name)) ?? {};
  await commit(
    session,
    target,
    name,
    groups.map((group) => ({ type: 'leave', group })),
  );
}

async function lockOut(session: Session, target: Target, name: string): Promise<void> {
  await endLogin(session, target, name);
  // While it is still a member of the owner role, if it is: its routines then keep their kind.
  await strip(session, target, name, 'objects');
  await leaveGroups(session, target, name);
}

async function retire(session: Session, target: Target, name: string): Promise<boolean> {
  await lockOut(session, target, name);
  await strip(session, target, name, 'all');
  const revocations = await statementsFor(session, name, { type: 'revokeDirect' });
  try {
    await session.run([...revocations, `DROP ROLE ${identifier(name)}`].join(';\n'));
    return true;
  } catch (error) {
    if (sqlState(error) === DEPENDENT_OBJECTS_STILL_EXIST) return false;
    throw error;
  }
}
