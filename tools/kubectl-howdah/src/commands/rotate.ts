import { Annotation, type User } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { get } from '../objects.ts';
import { annotate, conclude } from '../requests.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  const [name = ''] = invocation.names;
  const user = await get(kubectl, 'User', name);
  const from = user.spec.passwordFrom;
  if (from)
    throw new Failure(
      'failed',
      `User "${name}" takes its password from Secret "${from.name}". Change the key "${from.key}" there.`,
    );
  if (user.spec.login === false) throw new Failure('failed', `User "${name}" is a group, and has no password.`);
  if (!user.status?.binding)
    throw new Failure('failed', `User "${name}" has no password yet. "kubectl howdah doctor user/${name}" says why.`);

  const asked = await annotate(kubectl, 'User', name, { [Annotation.rotationRequestedAt]: new Date().toISOString() });
  if (flags.wait === false) return conclude(invocation, asked, `A rotation of User "${name}" is asked for.`);

  const done = await follow(invocation, 'User', asked, progressOf);
  const { binding, rotation } = done.status ?? {};
  const old = rotation?.overlapEndsAt ? `works until ${rotation.overlapEndsAt}` : 'no longer works';
  return conclude(invocation, done, `Secret "${binding?.name ?? ''}" has a new password. The old one ${old}.`);
}

/** These stall a User in part, and its password is still changed. */
const NO_HINDRANCE = ['BeyondAllowance', 'CircularMembership', 'InvalidParameters', 'RestartForbidden'];

export function progressOf(user: User): true | string {
  const request = user.metadata.annotations?.[Annotation.rotationRequestedAt];
  const { requestedAt, overlapEndsAt } = user.status?.rotation ?? {};
  const { reason = '', message = NOT_SEEN_YET } = current(user, 'Ready') ?? {};
  if (request === undefined) throw new Failure('failed', 'Somebody has withdrawn the request.');
  if (requestedAt === request) {
    if (reason === 'RestartForbidden')
      throw new Failure('failed', `The password has changed, but no restart followed. ${message}`);
    return true;
  }
  if (isTrue(user, 'Stalled') && !NO_HINDRANCE.includes(reason))
    throw new Failure('failed', `The rotation waits until this is mended: ${message}`);
  if (overlapEndsAt) return `Waiting for the last rotation's overlap to end, at ${overlapEndsAt}.`;
  return isTrue(user, 'Ready') ? NOT_SEEN_YET : message;
}
