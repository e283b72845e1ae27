/**
 * Logins that have outlived their User. No finalizer ends one if the Database was gone when the User was deleted, or
 * if the finalizer was removed. So each Database's logins are also checked against the Users on their records.
 */
import { Database, User } from '@howdah/api';
import { ready, statusOf, type Context, type Outcome, type StatusView } from '@howdah/controller';
import { ApiError, keyOf } from '@howdah/kube';
import { holds, userOnRecord } from './conflicts.ts';
import type { DataPlane, Login } from './data-plane.ts';
import { lockRole, reach, RECHECK_MS, writable } from './primary.ts';
import { holderOf, secondRoleOf } from './role.ts';

type View = StatusView<Database>;

export async function endOrphanedLogins(view: View, ctx: Context<View>, plane: DataPlane): Promise<Outcome> {
  const database = writable(view);
  if (!database || view.metadata.deletionTimestamp) return ready();
  const target = await reach(database, ctx);
  const held = await plane.heldRoles(target);
  const users = new Map(ctx.related(User).map((user) => [holderOf(user), user]));

  for (const role of held) {
    const { name, holder } = role;
    if (!mayBeOrphan(role) || holds(users.get(holder), name, view.metadata)) continue;
    // The User of that name beside a promoted standby takes it over, and its clients go on.
    const heir = users.get(keyOf({ ...userOnRecord(holder), namespace: view.metadata.namespace }));
    const isGuests = database.allowedNamespaces.some((allowed) => allowed.name === userOnRecord(holder).namespace);
    if (database.wasStandby && !isGuests && heir?.status?.binding && holds(heir, name, view.metadata)) continue;
    // A User's two roles share the lock of the first.
    const first = held.find((other) => other.holder === holder && secondRoleOf(holder, other.name) === name);
    await using roles = await lockRole(first?.name ?? name, database, target, plane);
    // A User that is made after these reads has its pass after this lock, and gets its login back.
    const present = await roles.read(name);
    if (present?.holder !== holder || !mayBeOrphan(present)) continue;
    const verdict = await judge({ ...present, name, holder }, view, ctx);
    if (verdict === 'held') continue;
    if (verdict === 'orphan') {
      await roles.endLogin(name);
      await ctx.event('LoginEnded', `Role "${name}" can no longer log in: User "${holder}" no longer holds it.`);
    } else {
      await ctx.event(
        'RoleWithoutUser',
        `Role "${name}" of User "${holder}" can still log in. ${WHY_LOGIN_STAYS[verdict]}`,
        'Warning',
      );
    }
  }
  return ready(undefined, RECHECK_MS);
}

const WHY_LOGIN_STAYS = {
  unrecorded:
    'That User is gone, and Howdah 0.1.0 did not record its deletionPolicy. Apply it again with the one that you want, and delete it.',
  unreadable:
    "The User controller may not read that namespace. Let it watch that, or take it out of the Database's spec.allowedNamespaces.",
};

function mayBeOrphan({ login, deletionPolicy }: Pick<Login, 'login' | 'deletionPolicy'>): boolean {
  return login && deletionPolicy !== 'Retain';
}

/** By live reads alone. */
async function judge(
  { name: role, holder, deletionPolicy }: Login,
  view: View,
  ctx: Context<View>,
): Promise<'held' | 'orphan' | keyof typeof WHY_LOGIN_STAYS> {
  const { namespace, name } = userOnRecord(holder);
  const isGuest = namespace !== view.metadata.namespace;
  if (isGuest) {
    const { status } = (await ctx.live.get(statusOf(Database), view.metadata)) ?? view;
    if (!status?.allowedNamespaces?.some((allowed) => allowed.name === namespace)) return 'orphan';
  }
  try {
    if (holds(await ctx.live.get(User, { namespace, name }), role, view.metadata)) return 'held';
  } catch (error) {
    if (error instanceof ApiError && error.code === 403) return 'unreadable';
    throw error;
  }
  // A guest's role is never retained.
  return deletionPolicy || isGuest ? 'orphan' : 'unrecorded';
}
