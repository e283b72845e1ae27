import { Annotation, type Database } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { get, instanceSelector, list } from '../objects.ts';
import { isReady } from '../pods.ts';
import { annotate, conclude, refuseIfIdle } from '../requests.ts';
import { isServing } from '../serving.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  const [name = ''] = invocation.names;
  refuseIfIdle(await get(kubectl, 'Database', name));
  const key = Annotation.restartRequestedAt;
  const asked = await annotate(kubectl, 'Database', name, { [key]: new Date().toISOString() });
  if (flags.wait === false) return conclude(invocation, asked, `A restart of Database "${name}" is asked for.`);

  // The status does not name the request, but each pod that was made for it carries it. A later request serves too.
  const done = await follow(invocation, 'Database', asked, async (database) => {
    const request = database.metadata.annotations?.[key] ?? asked.metadata.annotations?.[key];
    const message = current(database, 'Ready')?.message ?? NOT_SEEN_YET;
    if (database.spec.replicas === 0) throw new Failure('failed', `Database "${name}" was put to sleep meanwhile.`);
    if (!isAtRest(database)) return message;
    const pods = await list(kubectl, 'Pod', `--selector=${instanceSelector(name)}`);
    const renewed = pods.filter((pod) => pod.metadata.annotations?.[key] === request && isReady(pod));
    return renewed.length === database.spec.replicas || (isTrue(database, 'Ready') ? NOT_SEEN_YET : message);
  });
  return conclude(
    invocation,
    done,
    `Database "${name}" is restarted, and ${done.status?.primary ?? ''} is the primary.`,
  );
}

/** Not `Ready`, which a refused parameter or a broken archive keeps false through a restart that goes well. */
function isAtRest(database: Database): boolean {
  const { operation, readyReplicas } = database.status ?? {};
  return operation?.type !== 'Restart' && readyReplicas === database.spec.replicas && isServing(database);
}
