import {
  identifier,
  isVerifierOf,
  literal,
  readLineage,
  scramVerifier,
  sqlState,
  type Session,
  type Target,
} from '@howdah/postgres';
import * as z from 'zod';
import type { DataPlane, RoleChange, Spared } from '../data-plane.ts';
import { valuesOf } from '../parameters.ts';
import { GIVEN_ATTRIBUTES, losesAccess, UNFINISHED } from '../role.ts';
import { ensureConnect } from './connect.ts';
import { borrow } from './connections.ts';
import { ensureGroup } from './groups.ts';
import { ensureHandOver } from './hand-over.ts';
import { checkSettings, heldRoles, readRole, recordOf } from './read-role.ts';
import { readSealed, writeSealed } from './sealed-passwords.ts';
import { databasesUsing, endSessions, statementsFrom, strip, terminate } from './take-away.ts';

const LOCK_NOT_AVAILABLE = '55P03';
const DEPENDENT_OBJECTS_STILL_EXIST = '2BP01';

/** A membership is revoked only in the name of whoever granted it. */
const END_MEMBERSHIP = `SELECT format('REVOKE %I FROM %I GRANTED BY %I CASCADE', $2::name, $1::name, pg_get_userbyid(grantor))
  FROM pg_auth_members WHERE member = quote_ident($1)::regrole AND roleid = quote_ident($2)::regrole`;

export const postgres: DataPlane = {
  verifierOf: scramVerifier,
  isVerifierOf,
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
      readSealed: (role) => readSealed(session, role),
      writeSealed: (role, sealed) => writeSealed(session, role, sealed),
      checkSettings: (settings) => checkSettings(session, settings),
      ensureGroup: (group) => ensureGroup(session, target, group),
      ensureConnect: (database) => ensureConnect(session, target, database),
      ensureHandOver: (database, roles) => ensureHandOver(session, target, database, roles),
      change: (role, changes, spared = []) => change(session, target, role, changes, spared),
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

async function change(
  session: Session,
  target: Target,
  role: string,
  changes: RoleChange[],
  spared: Spared,
): Promise<void> {
  const loses = changes.some(losesAccess);
  const has = (wanted: RoleChange['type']): boolean => changes.some(({ type }) => type === wanted);
  let rest = changes;

  // Owning a table is a privilege too, and no later pass takes it once the change is made. So it is taken before.
  if ((loses || has('adopt')) && (await databasesUsing(session, role, spared)).length > 0) {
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
    await strip(session, target, role, 'objects', spared).catch(async (error: unknown) => {
      if (loses) await loseAccessNow(session, target, role, rest);
      throw error;
    });
    if (login && verifier && !has('login') && !has('noLogin')) rest = [...rest, { type: 'login', verifier }];
  } else if (loses) {
    await endSessions(session, target, role);
  }
  if (has('revokeDirect')) await strip(session, target, role, 'privileges', spared);

  await commit(session, target, role, rest);
  if (!loses) return;
  await endSessions(session, target, role, true);
  await strip(session, target, role, 'objects', spared);
}

/** Its members would otherwise keep what it is to lose. Having to leave that group brings the next pass back here. */
async function loseAccessNow(session: Session, target: Target, role: string, changes: RoleChange[]): Promise<void> {
  await session.run(`DO $$ BEGIN CREATE ROLE ${UNFINISHED}; EXCEPTION WHEN duplicate_object THEN END $$`);
  await commit(session, target, role, [...changes.filter(losesAccess), { type: 'join', group: UNFINISHED }]);
  await endSessions(session, target, role, true);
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
  switch (step.type) {
    case 'create':
    case 'adopt':
    case 'record': {
      const record = `COMMENT ON ROLE ${role} IS ${literal(recordOf(step.holder, step.deletionPolicy, step.given))}`;
      return step.type === 'create' ? [`CREATE ROLE ${role}`, record] : [record];
    }
    case 'login':
      return [`ALTER ROLE ${role} LOGIN PASSWORD ${literal(step.verifier)}`];
    case 'noLogin':
      return [`ALTER ROLE ${role} NOLOGIN PASSWORD NULL`];
    case 'attributes': {
      const attributes = GIVEN_ATTRIBUTES.map(
        (attribute) => (step.attributes.includes(attribute) ? '' : 'NO') + attribute,
      );
      return [
        `ALTER ROLE ${role} ${attributes.join(' ')} INHERIT VALID UNTIL 'infinity' CONNECTION LIMIT ${step.connectionLimit}`,
      ];
    }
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
      return step.databases.map((database) => `REVOKE ALL ON DATABASE ${identifier(database)} FROM ${role} CASCADE`);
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
  await endSessions(session, target, name, true);
}

async function retire(session: Session, target: Target, name: string): Promise<boolean> {
  await lockOut(session, target, name);
  await strip(session, target, name, 'all');
  const { grantedIn: databases = [] } = (await readRole(session, name)) ?? {};
  const revocations = await statementsFor(session, name, { type: 'revokeDirect', databases });
  try {
    await session.run([...revocations, `DROP ROLE ${identifier(name)}`].join(';\n'));
    return true;
  } catch (error) {
    if (sqlState(error) === DEPENDENT_OBJECTS_STILL_EXIST) return false;
    throw error;
  }
}
