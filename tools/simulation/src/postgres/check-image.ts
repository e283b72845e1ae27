import type { Pod } from '@howdah/kube';
import type { Program } from '../cluster/kubelet.ts';
import { exit } from './exit.ts';
import type { Plane } from './plane.ts';

/** Every simulated image has what it needs. */
export function checkImage({ world }: Plane, pod: Pod): ReturnType<Program> {
  world.count('pods tried');
  world.clock.after(world.workMs(), () => exit(world, pod, {}));
  return { stop: () => undefined };
}
