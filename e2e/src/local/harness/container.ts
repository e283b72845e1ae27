/** One program in a PostgreSQL image, with its own mounts and processes, a read-only root and no privilege. */
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Path } from '@howdah/agent-protocol';
import { attempt, waitUntil } from '@howdah/sandbox';
import { script, tethered } from './network.ts';

export const POSTGRES_ID = 5432;

/** Each of `mounts` is a source, a target, and `ro` or `rw`. `enter` is a command that enters the pod's namespaces. */
export function startContainer(
  folder,
  { image: name = 'postgres-18', command, mounts, env = {}, user = POSTGRES_ID, enter = ['unshare', '--net'] },
) {
  const image = JSON.parse(process.env.HOWDAH_LOCAL).images[name];
  const message = join(folder, 'termination-log');
  mkdirSync(folder);
  writeFileSync(message, '');
  chmodSync(message, 0o666);

  const asUser = [
    // As containerd 2 starts it.
    ...['prlimit', '--nofile=1024:'],
    // A change of user cancels the signal at the parent's death, so it is asked for again.
    ...[
      'setpriv',
      `--reuid=${user}`,
      `--regid=${user}`,
      `--groups=${POSTGRES_ID}`,
      '--no-new-privs',
      '--pdeathsig=KILL',
    ],
    ...['env', '--ignore-environment', 'HOME=/tmp', ...image.env, ...Object.entries(env).map((pair) => pair.join('='))],
  ];
  const child = tethered(
    [
      ...[...enter, 'unshare', '--mount', '--pid', '--fork', '--kill-child'],
      ...[script('start-container'), image.root, folder, ...mounts.flat(), message, '/dev/termination-log', 'rw'],
      ...['--', ...asUser, ...command],
    ],
    ['ignore', 'pipe', 'pipe'],
  );

  /** Its first process, once that has changed its root. Until then, entering it would lead to the host's files. */
  async function pid() {
    const file = join(folder, 'pid');
    const read = () => (existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0);
    await waitUntil('the container has started', () => {
      if (!container.isRunning()) throw new Error(`The container has ended:\n${container.log.slice(-2000)}`);
      return read() > 0 && readlinkSync(`/proc/${read()}/root`) !== '/' ? undefined : 'it is making its mounts';
    });
    return read();
  }

  const container = {
    log: '',
    isRunning: () => child.exitCode === null && child.signalCode === null,
    ended: once(child, 'close').then(([code]) => ({ code, message: readFileSync(message, 'utf8') })),
    terminate: async () => process.kill(await pid(), 'SIGTERM'),
    kill: () => child.kill('SIGKILL') && container.ended,

    /** As `kubectl exec` does. Resolves to the output, and rejects if the program fails. */
    async exec(program, input) {
      const inside = ['nsenter', `--target=${await pid()}`, '--mount', '--pid', '--net', '--ipc', '--root', '--wd'];
      const { code, stdout, stderr } = await attempt([...inside, ...asUser, ...program], { input });
      if (code !== 0) throw new Error(`Exit code ${code}: ${stderr}${stdout}`);
      return stdout.trim();
    },
  };
  for (const output of [child.stdout, child.stderr])
    output.setEncoding('utf8').on('data', (text) => (container.log += text));
  return container;
}

export async function runNode(folder, prefix, args, mounts, user) {
  const container = startContainer(folder, {
    command: ['/opt/node/bin/node', '--openssl-config=/dev/null', ...args],
    mounts: [[prefix, '/opt/node', 'ro'], ...mounts],
    user,
  });
  if ((await container.ended).code !== 0) throw new Error(`${args.join(' ')} failed: ${container.log}`);
}

/** As a pod's first init container does. */
export function installAgent(folder, volume, user) {
  const built = JSON.parse(process.env.HOWDAH_LOCAL).folder;
  mkdirSync(volume);
  chmodSync(volume, 0o777);
  const mounts = [
    [join(built, 'app'), '/app', 'ro'],
    [volume, Path.agent, 'rw'],
  ];
  return runNode(folder, join(built, 'gathered/opt/node'), ['/app/main.mjs', 'install'], mounts, user);
}
