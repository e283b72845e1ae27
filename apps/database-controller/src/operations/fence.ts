/** Which fences are in force. The instances' agents stop PostgreSQL, as `model/instance-spec.ts` asks of them. */
import { Annotation, fencedIn, instanceNames } from '@howdah/api';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Report } from '../status/pass.ts';

export function planFences({ database, cluster, agents }: Snapshot): Report {
  const fenced = cluster.instances.flatMap(({ name }) => (agents.get(name)?.fenced ? name : []));
  const asked = fencedIn(database.metadata);
  const names = instanceNames(database);
  const unknown = names.length > 0 ? asked.find((name) => !names.includes(name)) : undefined;
  const message = `The annotation ${Annotation.fencedInstances} names "${unknown?.slice(0, 80) ?? ''}". It can name only ${names.join(', ')}.`;
  return {
    status: { fenced: fenced.length > 0 ? fenced : undefined },
    problem: unknown === undefined ? undefined : { reason: 'UnknownInstance', message },
    ...(!unknown && names.length > 0 && asked.length !== fenced.length && { recheckMs: 1000 }),
  };
}
