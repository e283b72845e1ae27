import { Annotation, fencedIn, type Database } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { conclude, refuseIfIdle, requireInstance, update } from '../requests.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

function setFences(
  { kubectl, names: [name = '', instance] }: Invocation,
  next: (fenced: string[]) => string[],
): Promise<Database> {
  return update(kubectl, name, (database) => {
    const fenced = fencedIn(database.metadata);
    refuseIfIdle(database);
    if (instance && !fenced.includes(instance)) requireInstance(database, instance);
    return { metadata: { annotations: { [Annotation.fencedInstances]: next(fenced).join() || null } } };
  });
}

const waitingFor = (database: Database): string =>
  // A stall may be about something else.
  isTrue(database, 'Stalled') ? 'Waiting for the instance.' : (current(database, 'Ready')?.message ?? NOT_SEEN_YET);

export async function fence(invocation: Invocation): Promise<number> {
  const [, instance = ''] = invocation.names;
  const asked = await setFences(invocation, (fenced) => [...new Set([...fenced, instance])]);
  if (invocation.flags.wait === false) return conclude(invocation, asked, `A fence of ${instance} is asked for.`);
  const done = await follow(
    invocation,
    'Database',
    asked,
    (seen) => seen.status?.fenced?.includes(instance) === true || waitingFor(seen),
  );
  const then = effectOf(done, asked.status?.primary === instance);
  return conclude(invocation, done, `PostgreSQL has stopped on ${instance}. Its pod and files stay.${then}`);
}

function effectOf({ metadata, spec }: Database, wasPrimary: boolean): string {
  const left = spec.replicas - fencedIn(metadata).length;
  if (left < 1) return ` Database "${metadata.name}" is down until you unfence an instance.`;
  if (left < 2 && (spec.synchronous ?? spec.replicas > 2))
    return ' Commits need a replica, so they wait until you unfence one.';
  return wasPrimary ? ' It was the primary, and a replica that has every commit takes over.' : '';
}

export async function unfence(invocation: Invocation): Promise<number> {
  const [name = '', instance] = invocation.names;
  const asked = await setFences(invocation, (fenced) => fenced.filter((other) => other !== (instance ?? other)));
  const words = instance
    ? `${instance} is no longer fenced.`
    : `No instance of Database "${name}" is fenced any longer.`;
  if (invocation.flags.wait === false) return conclude(invocation, asked, words);
  const done = await follow(invocation, 'Database', asked, (seen) => {
    const { fenced = [], readyReplicas = 0 } = seen.status ?? {};
    const still = fencedIn(seen.metadata);
    return (
      (fenced.every((other) => still.includes(other)) && readyReplicas + still.length >= seen.spec.replicas) ||
      waitingFor(seen)
    );
  });
  return conclude(invocation, done, words);
}
