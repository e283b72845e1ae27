import type { FailureCode } from '@howdah/agent-protocol';
import type { Pod } from '@howdah/kube';
import { setPodStatus } from '../cluster/kubelet.ts';
import type { World } from '../world.ts';

/** Ends one of the agent's commands with its report, or with the cause of its failure. */
export function exit(world: World, pod: Pod, result: object | string, code: FailureCode = 'Error'): void {
  const failed = typeof result === 'string';
  const message = JSON.stringify(failed ? { code, message: result } : result);
  terminate(world, pod, failed ? 1 : 0, message);
}

/** Ends it as SIGKILL would, with nothing said. */
export function kill(world: World, pod: Pod): void {
  terminate(world, pod, 137);
}

function terminate(world: World, pod: Pod, exitCode: number, message?: string): void {
  const state = { terminated: { exitCode, message } };
  const phase = exitCode === 0 ? 'Succeeded' : pod.spec?.restartPolicy === 'OnFailure' ? 'Running' : 'Failed';
  const container = {
    name: pod.spec?.containers[0]?.name ?? '',
    image: '',
    imageID: '',
    ready: false,
    restartCount: 0,
    state,
  };
  setPodStatus(world, pod, { phase, containerStatuses: [container] });
}
