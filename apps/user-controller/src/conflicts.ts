/** Whose a role is: when a User may take one that exists, and which it may be a member of. */
import { BUILT_IN_ROLES, User } from '@howdah/api';
import { stalled, waiting, type Context, type Outcome } from '@howdah/controller';
import { keyOf, type ObjectRef } from '@howdah/kube';
import { isGuest } from './allowance.ts';
import type { Role, RoleStore } from './data-plane.ts';
import { besideDatabase, type WritableDatabase } from './primary.ts';
import { holderOf, loginRolesOf } from './role.ts';

const RECHECK_MS = 15_000;

export function userOnRecord(holder: string): Required<ObjectRef> {
  const [namespace = '', name = ''] = holder.split('/');
  return { namespace, name };
}

export function holds(user: User | undefined, role: string, database: ObjectRef): boolean {
  return user !== undefined && keyOf(besideDatabase(user)) === keyOf(database) && loginRolesOf(user).includes(role);
}

export async function conflictOver(
  user: User,
  name: string,
  role: Role | undefined,
  { allowedNamespaces, wasStandby }: Pick<WritableDatabase, 'allowedNamespaces' | 'wasStandby'>,
  ctx: Context<User>,
): Promise<Outcome | undefined> {
  const conflict = (why: string): Outcome =>
    stalled('RoleConflict', `Role "${name}" in Database "${user.spec.databaseRef.name}" ${why}`, RECHECK_MS);
  const rename = 'Create this User anew with another spec.roleName';
  const unlessAsked = (why: string): Outcome | undefined =>
    user.spec.adoptExisting ? undefined : conflict(`${why} ${rename}, or set spec.adoptExisting.`);
  if (!role || role.holder === holderOf(user)) return undefined;
  if (isGuest(user)) return conflict(`is taken. ${rename}.`);
  if (!role.holder) {
    if (role.attributes.includes('SUPERUSER') || role.ownsDatabase)
      return conflict(`is a superuser or owns a database, and is never taken over. ${rename}.`);
    // The User might as well have come before the import.
    return role.imported ? undefined : unlessAsked('was not made by a User.');
  }

  // In a copy, the records name the Users of its source.
  const other = userOnRecord(role.holder);
  const isHeld =
    other.namespace === user.metadata.namespace
      ? holds(await ctx.live.get(User, other), name, besideDatabase(user))
      : allowedNamespaces.some((allowed) => allowed.name === other.namespace);
  if (isHeld) return conflict(`is held by User "${role.holder}". ${rename}.`);
  // A standby's promotion has left the logins on.
  return other.name === user.metadata.name && (!role.login || wasStandby)
    ? undefined
    : unlessAsked(`was left by User "${role.holder}".`);
}

/** Those of `inRoles` that it cannot join, and why. */
export async function unfitRoles(user: User, store: RoleStore): Promise<{ unfit: string[]; fault?: Outcome }> {
  const faults = new Map<string, Outcome>();
  for (const name of user.spec.inRoles?.filter((name) => !BUILT_IN_ROLES.includes(name)) ?? []) {
    const { holder } = (await store.read(name)) ?? {};
    const start = `spec.inRoles names "${name}", which`;
    if (!holder || userOnRecord(holder).namespace !== user.metadata.namespace) {
      const cure = 'Apply a User for it, with login: false if it is a group. The rest applies.';
      faults.set(
        name,
        waiting('UnknownRole', `${start} is not the role of a User in this namespace. ${cure}`, RECHECK_MS),
      );
    } else if (await leadsTo(name, loginRolesOf(user), store)) {
      const message = `${start} is this role or a member of it. Remove one of the memberships. The rest applies.`;
      faults.set(name, stalled('CircularMembership', message, RECHECK_MS));
    }
  }
  return { unfit: [...faults.keys()], fault: faults.values().next().value };
}

async function leadsTo(start: string, own: string[], store: RoleStore): Promise<boolean> {
  const reached = new Set([start]);
  for (const name of reached) {
    if (own.includes(name)) return true;
    for (const group of (await store.read(name))?.groups ?? []) reached.add(group);
  }
  return false;
}
