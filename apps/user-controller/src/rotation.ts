/** When a generated password is replaced, and how long the old one lives on. Nothing here does any I/O. */
import type { User } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import * as z from 'zod';
import { loginRolesOf } from './role.ts';

export const Credentials = z.object({
  username: z.string(),
  password: z.string(),
  verifier: z.string(),
  issuedAt: z.iso.datetime(),
  /** These came of a rotation, and are not the first. */
  rotated: z.boolean().optional(),
  /** The last request for a rotation that they answer. */
  request: z.string().optional(),
  /** The other role's. `until` is set once the Secret no longer shows it, so an outage cannot eat into the overlap. */
  previous: z.object({ username: z.string(), verifier: z.string(), until: z.iso.datetime().optional() }).optional(),
});
export type Credentials = z.infer<typeof Credentials>;

export function milliseconds(duration = '0s'): number {
  const part = (unit: string): number => Number(new RegExp(`(\\d+)${unit}`).exec(duration)?.[1] ?? 0);
  return ((part('h') * 60 + part('m')) * 60 + part('s')) * 1000;
}

export function withoutLapsed(credentials: Credentials, now: number): Credentials {
  const lapsed = Date.parse(credentials.previous?.until ?? '') <= now;
  return lapsed ? { ...credentials, previous: undefined } : credentials;
}

export function nextRotation({ spec }: User, { issuedAt }: Credentials): number | undefined {
  return spec.rotation?.every ? Date.parse(issuedAt) + milliseconds(spec.rotation.every) : undefined;
}

/** None begins during an overlap, because it would take the role that the old credentials still use. */
export function isDue(user: User, credentials: Credentials, request: string | undefined, now: number): boolean {
  const asked = request !== undefined && request !== credentials.request;
  return !credentials.previous && (asked || (nextRotation(user, credentials) ?? Infinity) <= now);
}

export function rotate(user: User, old: Credentials, fresh: Omit<Credentials, 'username'>): Credentials {
  const other = loginRolesOf(user).find((name) => name !== old.username);
  const { username, verifier } = old;
  return user.spec.rotation?.overlap && other
    ? { ...fresh, rotated: true, username: other, previous: { username, verifier } }
    : { ...fresh, rotated: true, username };
}

/** For once the Secret shows these credentials. */
export function startOverlap({ spec }: User, credentials: Credentials, now: number): Credentials {
  const { previous } = credentials;
  if (!previous || previous.until) return credentials;
  // A timestamp has no fraction, and must not cut the overlap short.
  const until = timestamp(now + milliseconds(spec.rotation?.overlap) + 999);
  return { ...credentials, previous: { ...previous, until } };
}
