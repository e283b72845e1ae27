import { basename } from 'node:path';
import { timestamp } from '@howdah/clock';
import { Pod } from '@howdah/kube';
import { sameJson } from '@howdah/testing/parts';
import type { World } from '../world.ts';

const USER = 'kubelet';

/** A pod's processes. `stop` ends them, a while after the pod's deletion began, or `abruptly` with their node. */
export type Program = (pod: Pod) => { stop(how?: 'abruptly'): void };

/** Takes a running pod's node away for that long. Meanwhile no kubelet starts or stops it. */
export type LoseNode = (pod: Pod, forMs: number) => void;

export function setPodStatus(world: World, pod: Pod, status: Pod['status']): void {
  const stored = world.latest(Pod, pod);
  if (stored) world.server.replaceStatus(Pod, { ...stored, status: { ...stored.status, ...status } }, USER);
}

/** Runs in each pod the program that its first container names. A deleted pod runs on for part of its grace period. */
export function runKubelet(world: World, programs: Partial<Record<string, Program>>): LoseNode {
  const { server, clock } = world;
  const running = new Map<string, ReturnType<Program>>();
  const lost = new Set<string>();

  function start(pod: Pod): void {
    const stored = world.latest(Pod, pod);
    if (!stored || stored.metadata.deletionTimestamp) return;
    const { command, args } = pod.spec?.containers[0] ?? {};
    const name = args?.[0] ?? basename(command?.at(-1) ?? '');
    const program = programs[name];
    if (!program) throw new Error(`The simulation has no program "${name}" for pod "${pod.metadata.name}".`);
    running.set(pod.metadata.uid, program(stored));
  }

  function stop(pod: Pod): void {
    if (lost.has(pod.metadata.uid)) return;
    running.get(pod.metadata.uid)?.stop();
    running.delete(pod.metadata.uid);
    if (world.latest(Pod, pod)) server.delete(Pod, pod.metadata, USER, { now: true });
  }

  server.onWriteTo(Pod, ({ before, after }) => {
    if (!after) {
      // It was deleted with no grace period, and a kubelet that is there ends what is left.
      if (before && running.has(before.metadata.uid)) clock.after(world.workMs(), () => stop(before));
      return;
    }
    if (before && !sameJson(before.spec, after.spec)) world.count('pods resized');
    if (!before) clock.after(world.workMs(), () => start(after));
    if (after.metadata.deletionTimestamp && !before?.metadata.deletionTimestamp) {
      clock.after(world.workMs(), () => stop(after));
    }
  });

  return (pod, forMs) => {
    const { uid } = pod.metadata;
    lost.add(uid);
    running.get(uid)?.stop('abruptly');
    running.delete(uid);
    setPodStatus(world, pod, {
      conditions: [{ type: 'Ready', status: 'False', lastTransitionTime: timestamp(clock.now()) }],
      containerStatuses: pod.status?.containerStatuses?.map((container) => ({ ...container, ready: true })),
    });
    clock.after(forMs, () => {
      lost.delete(uid);
      if (world.latest(Pod, pod)?.metadata.deletionTimestamp) stop(pod);
      else start(pod);
    });
  };
}
