import { randomBytes } from 'node:crypto';
import { Annotation, User } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { stalled, waiting, type Context, type Outcome } from '@howdah/controller';
import { decodeSecret, encodeSecret, Secret } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';
import { bindingName, findBinding } from './binding.ts';
import type { DataPlane } from './data-plane.ts';
import { loginRolesOf, roleNameOf } from './role.ts';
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
export async function stageCredentials(user: User, ctx: Context<User>, plane: DataPlane): Promise<Staged | Outcome> {
  const name = credentialsName(user);
  if ([name, user.spec.passwordFrom?.name].includes(bindingName(user))) {
    return stalled(
      'SecretNameInUse',
      `The Secret "${bindingName(user)}" holds this User's password. Set spec.secretName to another name.`,
    );
  }

  const before = ctx.child(Secret, name) ?? (user.status?.roleName ? await ctx.live.child(Secret, name) : undefined);
  const issue = (password = randomBytes(24).toString('base64url')): Omit<Credentials, 'username'> => ({
    password,
    verifier: plane.verifierOf(password),
    issuedAt: timestamp(ctx.now()),
    request: requestIn(user),
  });
  const stored = credentialsIn(before) ?? (await recover(issue, ctx));
  let credentials = stored ? withoutLapsed(stored, ctx.now()) : { ...issue(), username: roleNameOf(user) };

  if (user.spec.passwordFrom) {
    const password = await readPassword(user.spec.passwordFrom, ctx);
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

function requestIn(user: User | undefined): string | undefined {
  return user?.metadata.annotations?.[Annotation.rotationRequestedAt]?.slice(0, 253);
}

function credentialsIn(secret: Secret | undefined): Credentials | undefined {
  try {
    // An edited password would no longer match its verifier, and yet be published.
    const { [KEY]: json = '', checksum } = decodeSecret(secret);
    return checksum === digest(json) ? Credentials.parse(JSON.parse(json)) : undefined;
  } catch {
    return undefined;
  }
}

/** If only the private Secret was lost, applications keep the credentials that they have. */
async function recover(
  issue: (password: string) => Omit<Credentials, 'username'>,
  ctx: Context<User>,
): Promise<Credentials | undefined> {
  // A cached User may name a Secret that has been replaced. Finding none, the pass would make up a new password.
  const user = await ctx.live.confirm();
  const { username = '', password } = decodeSecret(await findBinding(user, ctx));
  if (!password || !loginRolesOf(user).includes(username)) return undefined;
  const { lastTime, requestedAt: request } = user.status?.rotation ?? {};
  return { ...issue(password), username, request, ...(lastTime && { issuedAt: lastTime, rotated: true }) };
}

async function readPassword(
  { name, key }: { name: string; key: string },
  ctx: Context<User>,
): Promise<string | Outcome> {
  const password = decodeSecret(await ctx.live.get(Secret, name))[key];
  const where = `the key "${key}" of Secret "${name}", which spec.passwordFrom names`;
  if (password === undefined) return waiting('PasswordMissing', `Waiting for ${where}.`);
  // A NUL ends the password early in libpq, and U+FFFD is what became of bytes that were not UTF-8.
  if (password === '' || /[\0\uFFFD]/.test(password) || Buffer.byteLength(password) > LONGEST_PASSWORD_BYTES) {
    return stalled(
      'InvalidPassword',
      `Put 1 to ${LONGEST_PASSWORD_BYTES} bytes of UTF-8 text, with no NUL, in ${where}.`,
    );
  }
  return password;
}
