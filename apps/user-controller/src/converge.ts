/** Bringing a User's one or two login roles to what is wanted, under their lock. */
import type { User } from '@howdah/api';
import { waiting, type Context, type Outcome } from '@howdah/controller';
import { Secret } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { systemRole } from '@howdah/postgres';
import { conflictOver, unfitRoles } from './conflicts.ts';
import type { Staged } from './credentials.ts';
import type { RoleStore } from './data-plane.ts';
import { acceptParameters } from './parameters.ts';
import type { WritableDatabase } from './primary.ts';
import {
  causeOf,
  holderOf,
  loginRolesOf,
  losesAccess,
  planRole,
  wantedAccess,
  wantedFor,
  type Wanted,
} from './role.ts';

const PENDING_RECHECK_MS = 15_000;

export interface Converged {
  fault?: Outcome;
  missingDatabases: string[];
  missingSchemas: string[];
}

/** `user` has the spec that is allowed. A group has nothing staged. */
export async function convergeRoles(
  user: User,
  database: WritableDatabase,
  staged: Staged | undefined,
  store: RoleStore,
  ctx: Context<User>,
): Promise<Converged | Outcome> {
  const { lineage, databases } = database;
  const [first, second] = loginRolesOf(user);
  const { username = first, verifier, previous, issuedAt } = staged?.credentials ?? {};
  const found = new Map([
    [first, await store.read(first)],
    [second, await store.read(second)],
  ]);
  // Somebody else's role of the second name matters only once a rotation needs it.
  if (username !== second && found.get(second)?.holder !== holderOf(user)) found.delete(second);
  for (const [name, role] of found) {
    const conflict = await conflictOver(user, name, role, database, ctx);
    if (conflict) return conflict;
  }

  const access = wantedAccess(user.spec, databases);
  const { settings, fault } = await acceptParameters(user.spec, found.get(username) ?? found.get(first), store);
  const { missingSchemas, failed, ...groups } = await ensureGroups(access, [...found.keys()], store);
  const roles = await unfitRoles(user, store);
  let { pending } = groups;
  // It may hold less than it should, or more, so nobody joins it. Those who are in it stay.
  const isOpen = (group: string): boolean =>
    !roles.unfit.includes(group) && (!failed.includes(group) || (found.get(first)?.groups.includes(group) ?? false));
  const wanted = { ...access, groups: access.groups.filter(isOpen), settings: [...access.settings, ...settings] };
  // A role made by hand may just have become one of a database's callers.
  for (const [name, role] of found) if (role && !role.holder) found.set(name, await store.read(name));

  const applied = digest([lineage, wanted, username, issuedAt, previous?.username]);
  for (const [name, role] of found) {
    const own = name === username ? verifier : name === previous?.username ? previous.verifier : undefined;
    const changes =
      (role ?? own ?? name === first) ? planRole(role, wantedFor(name, first, wanted), holderOf(user), own) : [];
    if (changes.length === 0) continue;
    // Under the role's lock, this keeps a slow or deposed process from undoing a newer one's SQL.
    await (staged ? ctx.live.confirm([Secret, staged.secret]) : ctx.live.confirm());
    if (!staged && role?.login) await store.endLogin(name);
    const direct = changes.filter(({ type }) => type === 'revokeDirect');
    const made = changes.filter(({ type }) => type !== 'revokeDirect');
    if (made.length > 0) await store.change(name, made, wanted.spared);
    try {
      if (direct.length > 0) await store.change(name, direct, wanted.spared);
      made.push(...direct);
    } catch (error) {
      pending ??= pendingFor(`What was granted directly to role "${name}" cannot be revoked`, error);
    }
    if (applied !== user.status?.applied || made.length === 0) continue;
    const causes = role ? [...new Set(made.map(causeOf))] : made.slice(0, 1).map(causeOf);
    await ctx.event('RoleRepaired', `Role "${name}" has been put right: ${causes.join('; ')}.`, 'Warning');
  }
  ctx.status.set({ applied });
  return { fault: pending ?? fault ?? roles.fault, missingDatabases: access.missing, missingSchemas };
}

async function ensureGroups(
  { shared, connects, owns }: Wanted,
  roles: string[],
  store: RoleStore,
): Promise<{ missingSchemas: string[]; failed: string[]; pending?: Outcome }> {
  const missingSchemas: string[] = [];
  const faults = new Map<string, Outcome>();
  const failed: string[] = [];
  async function attempt(database: string, group: string[], work: () => Promise<unknown>): Promise<void> {
    try {
      if (!faults.has(database)) await work();
    } catch (error) {
      faults.set(database, pendingFor(`The privileges in database "${database}" cannot be brought up to date`, error));
    }
    if (faults.has(database)) failed.push(...group);
  }
  for (const group of shared) {
    const { name, database, schema = '' } = group;
    await attempt(database, [name], async () => (await store.ensureGroup(group)) || missingSchemas.push(schema));
  }
  for (const database of connects)
    await attempt(database, [systemRole('connect', database)], () => store.ensureConnect(database));
  // An Owner gets in all the same, since it may be needed to mend the fault.
  for (const database of owns) await attempt(database, [], () => store.ensureHandOver(database, roles));
  return { missingSchemas, failed, pending: [...faults.values()][0] };
}

/** An Owner can make work inside its database fail. That must not keep a role from losing a password or a group. */
function pendingFor(what: string, error: unknown): Outcome {
  if (!(error instanceof Error)) throw error;
  return waiting('PrivilegesPending', `${what}: ${error.message}. The rest applies.`, PENDING_RECHECK_MS);
}

/** For a pass that cannot go on. Whatever stops it, the roles keep no more than is wanted. */
export async function takeAwayExcess(
  user: User,
  { databases }: WritableDatabase,
  store: RoleStore,
  ctx: Context<User>,
): Promise<void> {
  const errors: unknown[] = [];
  const [[first, second], wanted] = [loginRolesOf(user), wantedAccess(user.spec, databases)];
  for (const name of [first, second]) {
    const role = await store.read(name);
    if (role?.holder !== holderOf(user)) continue;
    const plan = planRole(role, wantedFor(name, first, wanted), holderOf(user));
    const losses = plan.filter(losesAccess);
    if (losses.length === 0) continue;
    await ctx.live.confirm();
    await store.change(name, losses, wanted.spared).catch((error: unknown) => errors.push(error));
  }
  if (errors.length > 0) throw errors[0];
}

/** For a User that cannot be given a password. That of a deleted User of its name must not work meanwhile. */
export async function endInheritedLogins(user: User, store: RoleStore, ctx: Context<User>): Promise<void> {
  if (user.status?.roleName) return;
  for (const name of loginRolesOf(user)) {
    const role = await store.read(name);
    if (role?.holder !== holderOf(user) || !role.login || role.deletionPolicy !== 'Delete') continue;
    if (!(await ctx.live.confirm()).status?.roleName) await store.endLogin(name);
  }
}

/** For a User whose namespace is no longer allowed. Its roles keep their record, so that it can come back. */
export async function lockOut(user: User, store: RoleStore, ctx: Context<User>): Promise<void> {
  ctx.status.set({ applied: undefined });
  const names = await rolesHeldBy(user, store);
  for (const name of names) await store.endLogin(name);
  for (const name of names) await store.lockOut(name);
}

export async function rolesHeldBy(user: User, store: RoleStore): Promise<string[]> {
  const names: string[] = [];
  for (const name of loginRolesOf(user)) if ((await store.read(name))?.holder === holderOf(user)) names.push(name);
  return names;
}
