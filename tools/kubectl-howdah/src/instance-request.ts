/** Asking for something to be done once to one instance, and following that to its end. */
import { Annotation, type Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Invocation } from './cli/invocation.ts';
import { Failure } from './exit.ts';
import { annotate, conclude } from './requests.ts';
import { follow, NOT_SEEN_YET } from './waiting.ts';

const KEYS = {
  promotion: [Annotation.promotionRequestedAt, Annotation.promoteInstance],
  rebuild: [Annotation.rebuildRequestedAt, Annotation.rebuildInstance],
} as const;

export async function request(invocation: Invocation, what: keyof typeof KEYS, instance: string): Promise<number> {
  const {
    kubectl,
    flags,
    names: [name = ''],
  } = invocation;
  const [when, which] = KEYS[what];
  const requestedAt = new Date().toISOString();
  const asked = await annotate(kubectl, 'Database', name, { [when]: requestedAt, [which]: instance });
  if (flags.wait === false) return conclude(invocation, asked, `A ${what} of ${instance} is asked for.`);

  const done = await follow(invocation, 'Database', asked, (seen: Database) => {
    const answer = seen.status?.[what];
    if (seen.metadata.annotations?.[when] !== requestedAt)
      throw new Failure('failed', 'Somebody has replaced this request with another, or withdrawn it.');
    if (answer?.requestedAt !== requestedAt) return NOT_SEEN_YET;
    if (answer.outcome === 'Refused') throw new Failure('failed', answer.message ?? '');
    return answer.outcome === 'Done' || (current(seen, 'Ready')?.message ?? NOT_SEEN_YET);
  });
  const writable = current(done, 'Writable');
  const words = [done.status?.[what]?.message, writable?.status === 'False' && writable.message];
  return conclude(invocation, done, words.filter(Boolean).join(' '));
}
