import { waitUntil } from '../host/wait.ts';
import { leftovers } from '../leftovers.ts';
import type { Sandbox } from '../sandbox.ts';
import { destroyCgroups } from './cgroups.ts';

/** Kills every process. The kernel then drops their namespaces, and with those the mounts and loop devices. */
export async function stopCluster(sandbox: Sandbox): Promise<void> {
  await destroyCgroups(sandbox);
  await waitUntil(`nothing is left of sandbox "${sandbox.name}"`, () => {
    const left = leftovers(sandbox.name).map(({ kind, what }) => `${kind} ${what}`);
    return left.length === 0 ? undefined : left.join('\n');
  });
}
