import { readFileSync, rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apiServerCommand, etcdCommand } from './control-plane/commands.ts';
import { type Access, admin, createCredentials, readAccess, writeKubeconfig } from './control-plane/credentials.ts';
import { kubectlCommand } from './control-plane/kubectl.ts';
import { whyNotReady } from './control-plane/readiness.ts';
import { isOnPath } from './host/path.ts';
import { freePort } from './host/ports.ts';
import { attempt, type Command, lastLines, type Result } from './host/run.ts';
import { startTethered, type Tethered } from './host/tethered.ts';
import { waitUntil } from './host/wait.ts';
import { installConda } from './programs/conda.ts';

export interface ApiServer extends AsyncDisposable {
  /** The path of an administrator's kubeconfig. */
  readonly kubeconfig: string;
  readonly url: string;
  /** Runs kubectl as the administrator. A refusal is a result, not an exception. */
  kubectl(args: string[], input?: string): Promise<Result>;
  /** Kills the API server, cutting every connection, and returns once it is ready again on the same port and data. */
  restart(): Promise<void>;
  /** Ends both processes and deletes their data. It may be called twice. */
  stop(): Promise<void>;
}

class PortTakenError extends Error {}

/**
 * Starts etcd and kube-apiserver on loopback, with RBAC, and without root. No controller runs: nothing collects
 * garbage, finishes deleting a namespace or starts a pod. Both processes end with the caller at the latest.
 */
export async function startApiServer(): Promise<ApiServer> {
  const missing = ['micromamba', 'flock', 'setpriv'].filter((program) => !isOnPath(program));
  if (missing.length > 0) throw new Error(`The API server needs these programs on the PATH: ${missing.join(', ')}.`);
  await installConda('kubernetes');
  for (let retries = 3; ; retries--) {
    try {
      return await startOnFreePorts();
    } catch (error) {
      if (!(error instanceof PortTakenError) || retries === 0) throw error;
    }
  }
}

async function startOnFreePorts(): Promise<ApiServer> {
  const folder = await mkdtemp(join(tmpdir(), 'howdah-api-server-'));
  const running: Tethered[] = [];
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.on('exit', removeFolder);

  function start(name: string, command: Command): void {
    running.push(startTethered(command, join(folder, `${name}.log`)));
  }

  async function stop(): Promise<void> {
    await Promise.all(running.splice(0).map((server) => server.kill()));
    process.off('exit', removeFolder);
    removeFolder();
  }

  try {
    const [port, etcdPort, peerPort] = await Promise.all([freePort(), freePort(), freePort()]);
    const etcdUrl = loopback('http', etcdPort);
    start('etcd', [...etcdCommand(join(folder, 'etcd'), etcdUrl, loopback('http', peerPort)), '--unsafe-no-fsync']);

    const pki = join(folder, 'pki');
    const kubeconfig = join(folder, 'kubeconfig');
    // kubeadm refuses to advertise loopback. This address, reserved for examples, only ends up in a certificate.
    await createCredentials(pki, '192.0.2.1', [admin]);
    const access = await readAccess(pki, loopback('https', port), admin);
    await writeKubeconfig(kubeconfig, access);

    const serve = async (): Promise<void> => {
      start('kube-apiserver', [
        ...apiServerCommand(pki, etcdUrl, '127.0.0.1', port),
        '--endpoint-reconciler-type=none',
        // No controller makes the `default` ServiceAccount, without which this plugin refuses every pod.
        '--disable-admission-plugins=ServiceAccount',
      ]);
      await waitUntilReady(access, running);
    };
    await serve();

    return {
      kubeconfig,
      url: access.url,
      kubectl: (args, input) => attempt(kubectlCommand(kubeconfig, args), { input }),
      async restart() {
        const apiServer = running.pop();
        if (apiServer === undefined) throw new Error('This API server was stopped. Start a new one.');
        await apiServer.kill();
        await serve();
      },
      stop,
      [Symbol.asyncDispose]: stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

function loopback(scheme: string, port: number): string {
  return `${scheme}://127.0.0.1:${port}`;
}

function waitUntilReady(access: Access, servers: readonly Tethered[]): Promise<void> {
  return waitUntil('the API server is ready', () => {
    const dead = servers.find((server) => server.hasExited());
    if (dead === undefined) return whyNotReady(access);
    const log = lastLines(readFileSync(dead.log, 'utf8'));
    const Failure = log.includes('address already in use') ? PortTakenError : Error;
    throw new Failure(`A server exited while starting. The end of ${dead.log}:\n${log}`);
  });
}
