import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ownPath, script } from '../checkout.ts';
import { type Access, admin, readAccess, writeKubeconfig } from '../control-plane/credentials.ts';
import { readIfPresent } from '../host/files.ts';
import { listen } from '../host/ports.ts';
import type { Sandbox } from '../sandbox.ts';
import { pkiFolder } from './identities.ts';
import { asService, assertRunning, bootMachine, findMachine, isRunning, type Machine } from './machine.ts';
import { router } from './topology.ts';

/** The machine that holds the nodes' bridge. The nodes are nested in its PID namespace. */
export async function ensureRouter(sandbox: Sandbox): Promise<Machine> {
  return (
    findMachine(sandbox, router.name) ??
    (await bootMachine(sandbox, router.name, [script('set-up-router'), sandbox.folder, router.address]))
  );
}

/** Makes the API server reachable on the host's loopback, on the same port as last time if that is free. */
export async function ensureRelay(machine: Machine): Promise<Access> {
  const { sandbox } = machine;
  const portFile = join(sandbox.folder, 'relay-port');
  let port = Number(readIfPresent(portFile) ?? 0);
  if (!isRunning(machine, 'relay')) {
    port = await startRelay(machine, port);
    await writeFile(portFile, String(port));
  }
  const access = await readAccess(pkiFolder(sandbox), `https://127.0.0.1:${port}`, admin);
  await writeKubeconfig(sandbox.kubeconfig, access);
  return access;
}

/** A socket stays in the network namespace that made it. So we listen here, and hand the socket to a process inside. */
async function startRelay(machine: Machine, preferredPort: number): Promise<number> {
  const { server, port } = await listen(preferredPort).catch(() => listen(0));
  // The service's environment is cleared on the way in, and with it Node's own note of where the channel is.
  const relay = ['env', 'NODE_CHANNEL_FD=3', process.execPath, ownPath('src/cluster/relay-main.ts')] as const;
  const [program, ...args] = asService(machine, 'relay', relay);
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  child.send('listen', server);
  await once(child, 'disconnect');
  server.close();
  assertRunning(machine, ['relay']);
  return port;
}
