import { Database, User } from '@howdah/api';
import { ready, stalled, statusOf, type Context, type Outcome } from '@howdah/controller';
import { literal } from '@howdah/postgres';
import { isGuest } from './allowance.ts';
import { rolesHeldBy } from './converge.ts';
import { mayHaveRole } from './credentials.ts';
import type { DataPlane, RoleStore } from './data-plane.ts';
import { besideDatabase, lockRole, reach, standby, waitFor, writable } from './primary.ts';
import { holderOf, roleNameOf } from './role.ts';

const PREPARED_RECHECK_MS = 15_000;
const MOST_NAMED = 5;

export async function finalize(user: User, ctx: Context<User>, plane: DataPlane): Promise<Outcome> {
  // A guest's role that outlived it could no longer be locked out.
  const retains = user.spec.deletionPolicy === 'Retain' && !isGuest(user);
  if (retains && user.status?.deletionPolicy === 'Retain') return ready();

  // Removing Howdah deletes every User, which nobody meant.
  if (!(await ctx.live.serves(User))) return ready();

  // A cache that has not seen the Database yet would let the role outlive its User.
  const view = await ctx.live.get(statusOf(Database), besideDatabase(user)).catch(async (error: unknown) => {
    // An installation for some namespaces may not read the others, and then has made no role there.
    if (await mayHaveRole(user, ctx)) throw error;
  });
  // If its data comes back, the role's record decides. See orphans.ts.
  if (!view || view.metadata.deletionTimestamp) return ready();
  // The role is the source's.
  if (standby(view)) return ready();
  const database = writable(view);
  if (!database) return (await mayHaveRole(user, ctx)) ? waitFor(user, view) : ready();

  await using roles = await lockRole(roleNameOf(user), database, await reach(database, ctx), plane);
  const names = await rolesHeldBy(user, roles);
  if (names.length > 0) await ctx.live.confirm();
  if (!retains) return await retire(names, roles, ctx);
  for (const name of names) {
    const { given } = (await roles.read(name)) ?? {};
    await roles.change(name, [{ type: 'record', holder: holderOf(user), deletionPolicy: 'Retain', given }]);
  }
  return ready();
}

async function retire(names: string[], roles: RoleStore, ctx: Context<User>): Promise<Outcome> {
  for (const name of names) await roles.endLogin(name);

  // Dropping the role would leave these with no owner. Only whoever coordinates them knows how they are to end.
  const prepared = await roles.preparedBy(names);
  if (prepared.length > 0) {
    const named = prepared.slice(0, MOST_NAMED).map(({ gid, database }) => `${literal(gid)} in database "${database}"`);
    const more = prepared.length > MOST_NAMED ? `, and ${prepared.length - MOST_NAMED} more` : '';
    const cure = 'As the superuser, end each with COMMIT PREPARED or ROLLBACK PREPARED.';
    const message = `Its login has ended, but it has prepared transactions, which keep their locks: ${named.join(', ')}${more}. ${cure}`;
    return stalled('PreparedTransaction', message, PREPARED_RECHECK_MS);
  }

  for (const name of names) {
    if (await roles.retire(name)) continue;
    const message = `Role "${name}" stays, without login: it owns a database or objects outside the Database's spec.databases, and those stay too.`;
    await ctx.event('RoleKept', message, 'Warning');
  }
  return ready();
}
