import { randomBytes } from 'node:crypto';
import type { User } from '@howdah/api';
import { stalled, waiting, type Context, type Outcome } from '@howdah/controller';
import { decodeSecret, encodeSecret, Secret } from '@howdah/kube';
import { childName } from '@howdah/naming';
import { bindingName } from './binding.ts';
import type { DataPlane } from './data-plane.ts';

export interface Staged {
  password: string;
  verifier: string;
  secret: Secret;
  /** Why `passwordFrom` cannot be followed. The password staged before stays, so that grants still converge. */
  fault?: Outcome;
}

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
  const staged = decodeSecret(before);
  const published = decodeSecret(ctx.child(Secret, bindingName(user)));
  // If only the private Secret was lost, applications keep the password that they have.
  const password = user.spec.passwordFrom
    ? await readPassword(user.spec.passwordFrom, ctx)
    : staged.password || published.password || randomBytes(24).toString('base64url');
  if (typeof password !== 'string') {
    if (!before || !staged.password || !staged.verifier) return password;
    return { password: staged.password, verifier: staged.verifier, secret: before, fault: password };
  }

  const verifier = (password === staged.password && staged.verifier) || plane.verifierOf(password);
  const manifest = { metadata: { name }, data: encodeSecret({ password, verifier }) };
  return { password, verifier, secret: await ctx.apply(Secret, manifest, { over: before ?? 'absent' }) };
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
