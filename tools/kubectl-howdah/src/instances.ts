import type { Pod } from '@howdah/kube';
import type { Flags } from './cli/invocation.ts';
import { Failure } from './exit.ts';
import type { Kubectl } from './kubectl.ts';
import { get, instanceSelector, list } from './objects.ts';
import { isReady, roleOf } from './pods.ts';

/** The pods of a Database, or the one that is named. There is at least one, or this says why not. */
export async function findInstances(kubectl: Kubectl, database: string, only?: string): Promise<Pod[]> {
  const pods = await list(kubectl, 'Pod', `--selector=${instanceSelector(database)}`);
  if (pods.length === 0) {
    const { spec } = await get(kubectl, 'Database', database);
    const why =
      spec.replicas === 0 ? 'It is asleep: raise spec.replicas.' : `"kubectl howdah doctor ${database}" says why.`;
    throw new Failure('failed', `Database "${database}" has no pods. ${why}`);
  }
  const chosen = pods.filter(({ metadata }) => metadata.name === (only ?? metadata.name));
  if (chosen.length > 0) return chosen;
  throw new Failure('misuse', `--instance must be one of ${pods.map(({ metadata }) => metadata.name).join(', ')}.`);
}

/** The primary, unless the flags ask for another. */
export async function chooseInstance(kubectl: Kubectl, name: string, { instance, replica }: Flags): Promise<Pod> {
  if (instance && replica) throw new Failure('misuse', 'Give --instance or --replica, and not both.');
  const role = replica ? 'replica' : 'primary';
  const pods = await findInstances(kubectl, name, instance);
  const pod = pods.find((pod) => instance !== undefined || (roleOf(pod) === role && isReady(pod)));
  if (!pod)
    throw new Failure(
      'failed',
      `Database "${name}" has no ${role} that is ready. "kubectl howdah doctor ${name}" says why.`,
    );
  return pod;
}
