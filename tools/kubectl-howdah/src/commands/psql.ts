import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { findInstances } from '../instances.ts';
import { isReady, roleOf } from '../pods.ts';

export async function run({ kubectl, names: [name = ''], flags, rest }: Invocation): Promise<number> {
  const [instance, dbname, command] = ['instance', 'dbname', 'command'].map((flag) => flags.text(flag));
  if (instance && flags.isOn('replica')) throw new Failure('misuse', 'Give --instance or --replica, and not both.');
  const role = flags.isOn('replica') ? 'replica' : 'primary';
  const pods = await findInstances(kubectl, name, instance);
  const pod = pods.find((pod) => instance !== undefined || (roleOf(pod) === role && isReady(pod)));
  if (!pod)
    throw new Failure(
      'failed',
      `Database "${name}" has no ${role} that is ready. "kubectl howdah doctor ${name}" says why.`,
    );

  // psql would take a name with an equals sign in it for a connection string, as it does not in this variable.
  const psql = [
    ...(dbname ? ['env', `PGDATABASE=${dbname}`] : []),
    'psql',
    ...(command ? [`--command=${command}`] : []),
    ...rest,
  ];
  const terminal = process.stdin.isTTY && process.stdout.isTTY ? ['--tty'] : [];
  return kubectl.attach(['exec', '--stdin', ...terminal, pod.metadata.name, '--container=postgres', '--', ...psql]);
}
