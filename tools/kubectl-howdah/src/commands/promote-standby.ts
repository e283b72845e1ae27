/** `promote`, for a Database that is a standby. */
import { Annotation, describeLoss, type Database } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { conclude, patch } from '../requests.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

export async function promoteStandby(invocation: Invocation, name: string): Promise<number> {
  const { kubectl, flags } = invocation;
  const annotations = flags.force ? { [Annotation.lossAcceptedAt]: new Date().toISOString() } : {};
  const asked = await patch(kubectl, 'Database', name, { metadata: { annotations }, spec: { standbyOf: null } });
  if (flags.wait === false) return conclude(invocation, asked, `A promotion of Database "${name}" is asked for.`);

  const done = await follow(invocation, 'Database', asked, progressOf);
  const { loss } = done.status?.standby ?? {};
  const outcome = loss
    ? `${describeLoss(loss)} See that the source takes no more writes.`
    : 'It has every commit of its source.';
  return conclude(
    invocation,
    done,
    `Database "${name}" takes writes. ${outcome} Remove spec.standbyOf from its manifest too.`,
  );
}

export function progressOf(database: Database): true | string {
  if (database.spec.standbyOf)
    throw new Failure('failed', 'Somebody has put spec.standbyOf back, as a GitOps tool would.');
  const isDone = database.status?.standby?.phase === 'Promoted' && isTrue(database, 'Writable');
  return isDone || (current(database, 'Ready')?.message ?? NOT_SEEN_YET);
}
