/** Runs on each node, in its mount namespace. Arguments: the node's name, a kubeconfig, a folder for the disks, the pool's file. */
import { z } from 'zod';
import { follow } from '../control-plane/follow.ts';
import { Disks } from './disks.ts';
import { Claim, Provisioner, Volume } from './provisioner.ts';

const [node, kubeconfig, folder, pool] = z
  .tuple([z.string(), z.string(), z.string(), z.string()])
  .parse(process.argv.slice(2));
const provisioner = new Provisioner(node, kubeconfig, new Disks(folder, node, pool));

// The two watches take turns, so that they never work on one disk at once.
let last: Promise<unknown> = Promise.resolve();
function inTurn(work: () => Promise<void>): Promise<void> {
  const result = last.then(work);
  last = result.catch(() => undefined);
  return result;
}

await Promise.all([
  follow(kubeconfig, 'persistentvolumeclaims', Claim, (...event) => inTurn(() => provisioner.onClaim(...event))),
  follow(kubeconfig, 'persistentvolumes', Volume, (...event) => inTurn(() => provisioner.onVolume(...event))),
]);
