import { Annotation, type Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { get } from '../objects.ts';
import { annotate, conclude, refuseIfIdle, requireInstance } from '../requests.ts';
import { isServing } from '../serving.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  const [name = ''] = invocation.names;
  const database = await get(kubectl, 'Database', name);
  refuseIfIdle(database);
  const { replicas } = database.spec;
  if (replicas < 2)
    throw new Failure('failed', `Database "${name}" has no replica to switch over to. Raise spec.replicas.`);
  const to = flags.to;
  if (to) requireInstance(database, to, '--to');

  // A successor that an earlier request named must not decide this one.
  const request = new Date().toISOString();
  const asked = await annotate(kubectl, 'Database', name, {
    [Annotation.switchoverRequestedAt]: request,
    [Annotation.switchoverTo]: to ?? null,
  });
  if (flags.wait === false) return conclude(invocation, asked, `A switchover of Database "${name}" is asked for.`);

  let done = await follow(invocation, 'Database', asked, (seen) => progressOf(seen, request));
  if (to) done = await annotate(kubectl, 'Database', name, { [Annotation.switchoverTo]: null });
  const { primary = '', switchover } = done.status ?? {};
  const how = switchover?.from === primary ? 'was the primary already' : 'is now the primary';
  return conclude(invocation, done, `${primary} ${how} of Database "${name}".`);
}

export function progressOf(database: Database, request: string): true | string {
  const { switchover } = database.status ?? {};
  if (switchover?.requestedAt !== request) {
    if (database.metadata.annotations?.[Annotation.switchoverRequestedAt] === request) return NOT_SEEN_YET;
    throw new Failure('failed', 'Somebody has replaced this request with another, or withdrawn it.');
  }
  if (switchover.outcome === 'Refused')
    throw new Failure('failed', switchover.message ?? 'The switchover was refused.');
  if (switchover.outcome === 'Done' && isServing(database)) return true;
  return current(database, 'Ready')?.message ?? NOT_SEEN_YET;
}
