import { identifier, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { Group } from '../data-plane.ts';
import { groupOf } from '../role.ts';
import { inside } from './inside.ts';
import { hasMarkerGrant, markerOf, planPrivileges, type Found } from './privileges.ts';
import { readGroup } from './read-group.ts';
import { ensureCallers } from './routines.ts';

export function ensureGroup(home: Session, target: Target, group: Group): Promise<boolean> {
  return inside(home, target, { database: group.database, subject: group.name }, (session) =>
    correct(session, target, group),
  );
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
  const schemas = new Set(objects.filter((object) => !hasMarkerGrant(object)).map(({ schema }) => schema ?? undefined));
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
