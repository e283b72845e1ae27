import { randomBytes } from 'node:crypto';
import { Annotation, Label, User } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { stalled, waiting, type Context, type Outcome } from '@howdah/controller';
import { decodeSecret, encodeSecret, Secret } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';
import { bindingName, findBinding } from './binding.ts';
import type { DataPlane, RoleStore } from './data-plane.ts';
import { holderOf, loginRolesOf, roleNameOf } from './role.ts';
import { Credentials, isDue, rotate, withoutLapsed } from './rotation.ts';

export interface Staged {
  credentials: Credentials;
  secret: Secret;
  /** Why `passwordFrom` cannot be followed. The password staged before stays, so that grants still converge. */
  fault?: Outcome;
}

const KEY = 'credentials.json';
const LONGEST_PASSWORD_BYTES = 1000;

export function credentialsName(user: User): string {
  return childName(user.metadata.name, 'howdah-credentials');
}

/**
 * Puts the password on record, in a private Secret, before any SQL runs. The write is a compare-and-swap, so
 * two processes cannot each give the role a password of their own.
 */
export async function stageCredentials(
  user: User,
  roles: RoleStore,
  ctx: Context<User>,
  plane: DataPlane,
): Promise<Staged | Outcome> {
  const name = credentialsName(user);
  const inUse = whyNameInUse(user);
  if (inUse) return inUse;
  const before = ctx.child(Secret, name) ?? (user.status?.roleName ? await ctx.live.child(Secret, name) : undefined);
  const issue = (password = randomBytes(24).toString('base64url')): Omit<Credentials, 'username'> => ({
    password,
    verifier: plane.verifierOf(password),
    issuedAt: timestamp(ctx.now()),
    request: requestIn(user),
  });
  const recorded = credentialsIn(before);
  const trusted = recorded && !(await cameLate(user, recorded, roles, ctx));
  const stored = trusted ? recorded : ((await recover(issue, roles, ctx)) ?? recorded);
  let credentials = stored ? withoutLapsed(stored, ctx.now()) : { ...issue(), username: roleNameOf(user) };

  if (user.spec.passwordFrom) {
    const password = await readPassword(user, user.spec.passwordFrom, ctx);
    if (typeof password !== 'string') {
      return stored ? { credentials, secret: await store(user, credentials, before, ctx), fault: password } : password;
    }
    if (password !== stored?.password) credentials = { ...issue(password), username: roleNameOf(user) };
  } else if (isDue(user, credentials, requestIn(user), ctx.now())) {
    // A cache that is behind would take an earlier request for a new one.
    const request = requestIn(await ctx.live.get(User, user.metadata.name));
    if (isDue(user, credentials, request, ctx.now())) credentials = rotate(user, credentials, { ...issue(), request });
  }
  return { credentials, secret: await store(user, credentials, before, ctx) };
}

export function whyNameInUse(user: User): Outcome | undefined {
  if (![credentialsName(user), user.spec.passwordFrom?.name].includes(bindingName(user))) return undefined;
  const message = `The Secret "${bindingName(user)}" holds this User's password. Set spec.secretName to another name.`;
  return stalled('SecretNameInUse', message);
}

export function store(
  user: User,
  credentials: Credentials,
  over: Secret | undefined,
  ctx: Context<User>,
): Promise<Secret> {
  const json = JSON.stringify(Credentials.parse(credentials));
  const data = encodeSecret({ [KEY]: json, checksum: digest(json) });
  return ctx.apply(Secret, { metadata: { name: credentialsName(user) }, data }, { over: over ?? 'absent' });
}

/** Credentials are staged before any SQL runs, so without them there is no role. */
export async function mayHaveRole(user: User, ctx: Context<User>): Promise<boolean> {
  return (user.status?.roleName ?? (await ctx.live.child(Secret, credentialsName(user)))) !== undefined;
}

export function requestIn(user: User | undefined): string | undefined {
  return user?.metadata.annotations?.[Annotation.rotationRequestedAt]?.slice(0, 253);
}

export function credentialsIn(secret: Secret | undefined): Credentials | undefined {
  try {
    // An edited password would no longer match its verifier, and yet be published.
    const { [KEY]: json = '', checksum } = decodeSecret(secret);
    return checksum === digest(json) ? Credentials.parse(JSON.parse(json)) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A dead process's request to make the private Secret can arrive after its successor's has been made and deleted.
 * It then holds a first password that neither the binding nor the role has.
 */
async function cameLate(user: User, recorded: Credentials, roles: RoleStore, ctx: Context<User>): Promise<boolean> {
  if (recorded.rotated || user.spec.passwordFrom) return false;
  const { password } = decodeSecret(ctx.child(Secret, bindingName(user)));
  if (password === undefined || password === recorded.password) return false;
  const { verifier } = (await roles.read(recorded.username)) ?? {};
  return verifier !== undefined && verifier !== recorded.verifier;
}

/** If only the private Secret was lost, applications keep the credentials that they have. */
async function recover(
  issue: (password: string) => Omit<Credentials, 'username'>,
  roles: RoleStore,
  ctx: Context<User>,
): Promise<Credentials | undefined> {
  // A cached User may name a Secret that has been replaced. Finding none, the pass would make up a new password.
  const user = await ctx.live.confirm();
  const { username = '', password } = decodeSecret(await findBinding(user, ctx));
  if (!password || !loginRolesOf(user).includes(username)) return undefined;
  const { lastTime, requestedAt: request, overlapEndsAt: until } = user.status?.rotation ?? {};

  // In an overlap, only the other role itself still knows the old password.
  const other = loginRolesOf(user).find((name) => name !== username) ?? '';
  const { holder, login, verifier } = (user.spec.rotation?.overlap ? await roles.read(other) : undefined) ?? {};
  const previous = holder === holderOf(user) && login && verifier ? { username: other, verifier, until } : undefined;
  return { ...issue(password), username, request, previous, ...(lastTime && { issuedAt: lastTime, rotated: true }) };
}

export async function readPassword(
  { metadata: { namespace = '' } }: User,
  { name, key }: { name: string; key: string },
  ctx: Context<User>,
): Promise<string | Outcome> {
  const secret = await ctx.live.get(Secret, name);
  // The value goes on to a Secret of the User's choosing, so without this its author could read any.
  if (secret && secret.metadata.labels?.[Label.passwordSource] !== 'true') {
    const command = `kubectl label --overwrite -n ${namespace} secret ${name} ${Label.passwordSource}=true`;
    return stalled(
      'PasswordNotAllowed',
      `Secret "${name}", which spec.passwordFrom names, is not labelled as a source of passwords. If whoever writes Users here may read it, run: ${command}`,
    );
  }
  const value = decodeSecret(secret)[key];
  const where = `the key "${key}" of Secret "${name}", which spec.passwordFrom names`;
  if (value === undefined) return waiting('PasswordMissing', `Waiting for ${where}.`);
  // `echo` and editors end a file with a line break, which nobody can type as part of a password.
  const password = value.replace(/(?<![\r\n])[\r\n]+$/, '');
  // A NUL ends the password early in libpq, and U+FFFD is what became of bytes that were not UTF-8.
  if (password === '' || /[\0\uFFFD]/.test(password) || Buffer.byteLength(password) > LONGEST_PASSWORD_BYTES) {
    return stalled(
      'InvalidPassword',
      `Put 1 to ${LONGEST_PASSWORD_BYTES} bytes of UTF-8 text, with no NUL, in ${where}.`,
    );
  }
  return password;
}
