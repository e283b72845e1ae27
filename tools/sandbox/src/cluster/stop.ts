import { existsSync } from 'node:fs';
import { attempt, waitUntil } from '@howdah/host';
import { leftovers } from '../leftovers.ts';
import type { Sandbox } from '../sandbox.ts';
import { mountPoint } from '../storage/disks.ts';
import { destroyCgroups } from './cgroups.ts';
import { findMachine, on, runningNodes } from './machine.ts';
import { router } from './topology.ts';

/** Kills every process. The kernel then drops their namespaces, and with those the mounts and loop devices. */
export async function stopCluster(sandbox: Sandbox): Promise<void> {
  const init = findMachine(sandbox, router.name);
  // An interrupted test may have left a volume frozen, and a process that writes to one cannot be killed.
  for (const node of runningNodes(sandbox))
    await attempt(
      on(node, [
        'find',
        mountPoint(''),
        '-mindepth',
        '1',
        '-maxdepth',
        '1',
        '-exec',
        'fsfreeze',
        '--unfreeze',
        '{}',
        ';',
      ]),
    );
  await destroyCgroups(sandbox);
  await waitUntil(`nothing is left of sandbox "${sandbox.name}"`, () => {
    const left = leftovers(sandbox.name).map(({ kind, what }) => `${kind} ${what}`);
    return left.length === 0 ? undefined : left.join('\n');
  });
  if (init === undefined) return;
  // `ps` lists a dead process until the host's init has reaped it. Some inits never do, and that is no failure of ours.
  const isListed = (): string | undefined => (existsSync(`/proc/${init.pid}`) ? 'it is still listed' : undefined);
  await waitUntil('the router is reaped', isListed, { seconds: 5 }).catch(() => undefined);
}
