/** Something that a person asks for one instance, once, by two annotations. */
import type { Database } from '@howdah/api';

export type InstanceRequest = NonNullable<NonNullable<Database['status']>['promotion']>;

const LONGEST = 253;

/** The request as status has it, or a new one. A pending one that has been withdrawn is forgotten. */
export function requestIn(
  { metadata: { annotations } }: Database,
  keys: { requestedAt: string; instance: string },
  before: InstanceRequest | undefined,
): InstanceRequest | undefined {
  const [requestedAt, instance = ''] = [keys.requestedAt, keys.instance].map((key) =>
    annotations?.[key]?.trim().slice(0, LONGEST),
  );
  if (!requestedAt) return before?.outcome === 'Pending' ? undefined : before;
  return requestedAt === before?.requestedAt ? before : { requestedAt, instance, outcome: 'Pending' };
}

export function refused(request: InstanceRequest, message: string): InstanceRequest {
  return { ...request, outcome: 'Refused', message };
}

/** It may have been left in Git. */
export const TOO_EARLY = 'The request was there before the Database had started, and so has no effect.';
