import { identifier, openSession, sqlState, type Session, type Target } from '@howdah/postgres';
import { z } from 'zod';
import type { Group } from '../data-plane.ts';
import { groupOf } from '../role.ts';
import { inTurn, keyOf } from './connections.ts';
import { isMarked, markerOf, planPrivileges, type Found } from './privileges.ts';
import { readGroup } from './read-group.ts';
import { ensureCallers } from './routines.ts';

/** Users that come in a burst share one look at their group. */
const FRESH_MS = 1000;
const recent = new Map<string, { exists: boolean; at: number }>();

/** `home` is a session in `postgres`, where no User can connect and take the lock. */
export async function ensureGroup(home: Session, target: Target, group: Group): Promise<boolean> {
  const key = `${keyOf(target)} ${group.name}`;
  const known = (): boolean | undefined => {
    const { exists, at = 0 } = recent.get(key) ?? {};
    return performance.now() - at < FRESH_MS ? exists : undefined;
  };
  const look = async (): Promise<boolean> => {
    await using session = await openSession(target, group.database);
    await session.run(`SET lock_timeout = '2s'`);
    // Under the lock, a slow process cannot grant what another has granted since, and an owner has revoked.
    const lock = (verb: string): Promise<void> =>
      home.run(`SELECT pg_advisory_${verb}(hashtextextended('howdah groups ' || $1, 0))`, [group.database]);
    await lock('lock');
    await using locked = new AsyncDisposableStack();
    locked.defer(() => lock('unlock'));
    const exists = await correct(session, target, group).catch((error: unknown) => {
      // An object may have been dropped or changed since it was read.
      if (sqlState(error) === undefined) throw error;
      return correct(session, target, group);
    });
    recent.set(key, { exists, at: performance.now() });
    setTimeout(() => recent.delete(key), FRESH_MS).unref();
    return exists;
  };
  return known() ?? inTurn(target, async () => known() ?? (await look()));
}

async function correct(session: Session, { version }: Target, group: Group): Promise<boolean> {
  let found = await readGroup(session, group);
  // The groups that share an object are given it together, or a REVOKE could come between them and leave no trace.
  const others: [Group, Found][] = [];
  for (const other of await neighbours(session, group, found)) others.push([other, await readGroup(session, other)]);
  if (found.state === 'new' && others.length > 0) {
    // A new group follows what has been revoked from the others.
    await apply(session, others);
    found = await readGroup(session, group);
    await apply(session, [[group, found]]);
  } else {
    await apply(session, [...others, [group, found]]);
  }
  await ensureCallers(session, group, version);
  return found.schemaExists;
}

/** The other groups that exist, and cover an object that none has been given yet. */
async function neighbours(session: Session, group: Group, { objects }: Found): Promise<Group[]> {
  const schemas = new Set(objects.filter((object) => !isMarked(object)).map(({ schema }) => schema ?? undefined));
  if (schemas.size === 0) return [];
  const possible = [...schemas.add(undefined)]
    .flatMap((schema) => [true, false].map((writes) => groupOf({ ...group, schema, writes })))
    .filter(({ name }) => name !== group.name);
  const present = await existing(
    session,
    possible.map(({ name }) => name),
  );
  return possible.filter(({ name }) => present.includes(name));
}

/** One transaction. */
async function apply(session: Session, groups: [Group, Found][]): Promise<void> {
  const statements = groups.flatMap(([group, found]) => planPrivileges(group, found));
  if (statements.length === 0) return;
  const roles = groups.flatMap(([{ name }]) => [name, markerOf(name)]);
  const present = await existing(session, roles);
  const creations = roles.filter((role) => !present.includes(role)).map((role) => `CREATE ROLE ${identifier(role)}`);
  await session.run([...creations, ...statements].join(';\n'));
}

async function existing(session: Session, roles: string[]): Promise<string[]> {
  const query = 'SELECT rolname AS name FROM pg_roles WHERE rolname = ANY ($1)';
  return (await session.rows(z.object({ name: z.string() }), query, [roles])).map(({ name }) => name);
}
