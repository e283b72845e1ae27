/**
 * A User of a standby. Nothing can be written there, so its role is the one that the same User has made on the source.
 * All that is left to do is to find that role's password, and to see that the role has no more than this User asks for.
 */
import { standbyPasswordIn, type User } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { ready, stalled, waiting, type Context, type Outcome } from '@howdah/controller';
import { Secret } from '@howdah/kube';
import { allowedOf, isGuest } from './allowance.ts';
import { bindingName, bindingSecret, pruneSecrets } from './binding.ts';
import { clientCertificate } from './client-certificate.ts';
import { userOnRecord } from './conflicts.ts';
import { credentialsIn, credentialsName, readPassword, requestIn, store, whyNameInUse } from './credentials.ts';
import type { DataPlane, RoleStore } from './data-plane.ts';
import { reach, type WritableDatabase } from './primary.ts';
import { holderOf, loginRolesOf, losesAccess, planRole, roleNameOf, secondRoleOf, wantedAccess } from './role.ts';
import { seal, unseal } from './sealed.ts';

/** A rotation on the source is found by looking. */
const RECHECK_MS = 15_000;

async function sharedPassword(
  { namespace, adminSecretName: name }: WritableDatabase,
  ctx: Context<User>,
): Promise<string | undefined> {
  return standbyPasswordIn(await ctx.whole(Secret, { name, namespace }));
}

/** On the source. */
export async function shareWithStandbys(
  user: User,
  database: WritableDatabase,
  password: string,
  roles: RoleStore,
  ctx: Context<User>,
): Promise<void> {
  const [shared, role] = [await sharedPassword(database, ctx), roleNameOf(user)];
  if (shared !== undefined && unseal(await roles.readSealed(role), shared, role) !== password)
    await roles.writeSealed(role, seal(password, shared, role));
}

export async function followSource(
  user: User,
  database: WritableDatabase,
  ctx: Context<User>,
  plane: DataPlane,
): Promise<Outcome> {
  const { fault } = allowedOf(user, database);
  const refusal = fault ?? whyNameInUse(user);
  if (refusal) return refusal;
  const first = roleNameOf(user);
  const target = await reach(database, ctx);
  await using roles = await plane.lockRole(target, first);

  const role = await roles.read(first);
  const its = `Database "${user.spec.databaseRef.name}" is a standby, and`;
  const holder = role?.holder ?? '';
  if (!role || (isGuest(user) ? holder !== holderOf(user) : userOnRecord(holder).name !== user.metadata.name))
    return waiting(
      'NotOnSource',
      `${its} its source has no User of this name with the role "${first}". Apply the same User there.`,
      RECHECK_MS,
    );
  // Its password works on the source too.
  const changes = planRole(role, wantedAccess(user.spec, database.databases), holder);
  if (changes.some((change) => losesAccess(change) || change.type === 'join'))
    return waiting(
      'DiffersFromSource',
      `${its} the role "${first}" has other rights than this User asks for. Give it the spec of the source's User.`,
      RECHECK_MS,
    );

  const status = {
    roleName: first,
    database: { name: user.spec.databaseRef.name, uid: database.uid },
    adminSecretName: database.adminSecretName,
  };
  if (user.spec.login === false) {
    ctx.status.set(status);
    return ready(`Role "${first}" is a group, with no login.`, RECHECK_MS);
  }

  const record = ctx.child(Secret, credentialsName(user));
  const before = credentialsIn(record);
  const shared = await sharedPassword(database, ctx);
  const given = user.spec.passwordFrom && (await readPassword(user, user.spec.passwordFrom, ctx));
  if (typeof given === 'object') return given;
  const passwords = given
    ? [given]
    : [shared && unseal(await roles.readSealed(first), shared, first), before?.password];

  for (const username of [first, secondRoleOf(holder, first)]) {
    const { login, verifier = '' } = (await roles.read(username)) ?? {};
    const password = passwords.find((password) => login && password && plane.isVerifierOf(password, verifier));
    if (!password) continue;

    // With this on record, the password outlasts a promotion.
    const own = loginRolesOf(user).includes(username) ? username : first;
    const issuedAt = before?.password === password ? before.issuedAt : timestamp(ctx.now());
    await store(user, { username: own, password, verifier, issuedAt, request: requestIn(user) }, record, ctx);
    const name = bindingName(user);
    const binding = ctx.child(Secret, name);
    const certificate = user.spec.clientCertificate && (await clientCertificate(username, binding, database, ctx));
    const manifest = bindingSecret(user, database, { username, password }, { 'ca.crt': target.tls.ca, ...certificate });
    await ctx.apply(Secret, manifest, { over: binding ?? 'absent' });
    ctx.status.set({ ...status, binding: { name }, rotation: undefined });
    await pruneSecrets([name, credentialsName(user)], ctx);
    return ready(
      `Role "${first}" can log in with the Secret "${name}", and only read, since its Database is a standby.`,
      RECHECK_MS,
    );
  }

  if (shared !== undefined && !given) {
    const message = `${its} the password of "${first}" has not come from its source yet. If this lasts, see that both have the same spec.standbyPasswordFrom.`;
    return waiting('PasswordNotShared', message, RECHECK_MS / 5);
  }
  const cure = 'Give both Databases the same spec.standbyPasswordFrom, or both Users the same spec.passwordFrom.';
  return stalled(
    'PasswordNotShared',
    `${its} "${first}" has the password that it has on the source. ${cure}`,
    RECHECK_MS,
  );
}
