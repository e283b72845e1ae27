/** Dropping an import's slot on its source, or saying that it is left there. */
import type { Follower, Server } from '../data-plane.ts';
import type { Writer } from '../status/pass.ts';

/** Says why it could not, unless it `givesUp`. */
export async function leave(
  server: Server,
  follower: Follower,
  givesUp: boolean,
  kube: Pick<Writer, 'event'>,
): Promise<string | undefined> {
  const why = await server.leaveSource(follower);
  if (why === undefined || !givesUp) return why;
  await tellOfSlot(follower, why, kube);
  return undefined;
}

export function tellOfSlot(
  { database, slot }: Pick<Follower, 'database' | 'slot'>,
  why: string,
  kube: Pick<Writer, 'event'>,
): Promise<void> {
  const cure = `If that still runs, it keeps all its WAL until you run this there: SELECT pg_drop_replication_slot('${slot}'); DROP PUBLICATION ${slot};`;
  return kube.event(
    'SlotLeft',
    `The slot on the source of "${database}" could not be dropped (${why}). ${cure}`,
    'Warning',
  );
}
