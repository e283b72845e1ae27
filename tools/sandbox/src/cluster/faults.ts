/** Real failures, for tests. Each touches only the sandbox's own namespaces, and `mend` ends all that are not disposable. */
import { attempt, run } from '@howdah/host';
import { together } from '../host/together.ts';
import type { Sandbox } from '../sandbox.ts';
import { mountPoint } from '../storage/disks.ts';
import { destroyCgroups } from './cgroups.ts';
import { findMachine, on, type Machine } from './machine.ts';
import { ensureCluster } from './start.ts';
import { controlPlaneNode, nodes, router } from './topology.ts';

/** The nodes that can be lost without the control plane. */
export const workerNodes = nodes.filter((node) => node !== controlPlaneNode).map(({ name }) => name);

function running(sandbox: Sandbox, name: string): Machine {
  const machine = findMachine(sandbox, name);
  if (machine === undefined) throw new Error(`${name} of sandbox "${sandbox.name}" is not running.`);
  return machine;
}

/** Takes the node's link off the bridge, so that packets vanish with no answer. The node itself runs on. */
export async function cutOff(sandbox: Sandbox, node: string): Promise<void> {
  await run(on(running(sandbox, router.name), ['ip', 'link', 'set', node, 'nomaster']));
}

export async function reconnect(sandbox: Sandbox, node: string): Promise<void> {
  await run(on(running(sandbox, router.name), ['ip', 'link', 'set', node, 'master', 'nodes']));
}

/** It is cut off first, or its kernel would close every connection for it. What it wrote to disk is kept, synced or not. */
export async function loseNode(sandbox: Sandbox, node: string): Promise<void> {
  await cutOff(sandbox, node);
  await destroyCgroups(sandbox, node);
}

/** Every write to this PersistentVolume hangs until the result is disposed of. */
export async function freezeVolume(sandbox: Sandbox, node: string, volume: string): Promise<AsyncDisposable> {
  const fsfreeze = async (flag: string): Promise<void> => {
    await run(on(running(sandbox, node), ['fsfreeze', flag, mountPoint(volume)]));
  };
  await fsfreeze('--freeze');
  return { [Symbol.asyncDispose]: () => fsfreeze('--unfreeze') };
}

/** The scheduler and the controller manager go too, as theirs do in a real cluster once they have lost their leases. */
export async function stopApiServer(sandbox: Sandbox): Promise<void> {
  const services = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];
  const machine = running(sandbox, controlPlaneNode.name);
  await run(on(machine, ['bash', '-c', 'cd /run/services && kill -KILL $(cat "$@")', 'kill', ...services]));
}

export async function mend(sandbox: Sandbox): Promise<void> {
  await together(workerNodes.filter((node) => findMachine(sandbox, node)).map((node) => reconnect(sandbox, node)));
  await ensureCluster(sandbox);
}

/**
 * A node remembers for two minutes which pod an unanswered connection to a Service was sent to, and sends the next one
 * from the same port there too. This makes every node forget, so that a lost node draws no client of a later test.
 */
export async function forgetUnanswered(sandbox: Sandbox): Promise<void> {
  const command = ['conntrack', '--delete', '--proto=tcp', '--state=SYN_SENT'] as const;
  for (const { name } of nodes) {
    const { stderr } = await attempt(on(running(sandbox, name), command));
    // Its exit code is the same for a failure as for finding none.
    if (!stderr.includes('have been deleted')) throw new Error(`conntrack failed on ${name}: ${stderr}`);
  }
}
