import type { Invocation } from '../cli/invocation.ts';
import { chooseInstance } from '../instances.ts';

export async function run({ kubectl, names: [name = ''], flags, rest }: Invocation): Promise<number> {
  const { dbname, command } = flags;
  const pod = await chooseInstance(kubectl, name, flags);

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
