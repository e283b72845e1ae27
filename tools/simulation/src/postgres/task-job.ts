/** What the programs of all tasks have in common: they take a while, and can fail or be killed at any point. */
import { JOBS } from '@howdah/agent-protocol';
import type { Pod } from '@howdah/kube';
import type { Program } from '../cluster/kubelet.ts';
import { requestOf } from '../cluster/pods.ts';
import { exit, kill } from './exit.ts';
import type { Instance } from './instance.ts';
import { databaseAt, type Plane } from './plane.ts';
import type { Data } from './storage.ts';

/** With a reason, trying again would not mend it. */
export interface Failure {
  cause: string;
  reason?: 'Refused';
}

/** A piece of work that takes effect all at once, or not at all. */
export type Stage = () => Failure | undefined;

export class TaskJob {
  readonly #plane: Plane;
  readonly #pod: Pod;
  readonly #atEnd: (() => void)[] = [];
  #ended = false;

  constructor(plane: Plane, pod: Pod) {
    this.#plane = plane;
    this.#pod = pod;
  }

  atEnd(action: () => void): void {
    this.#atEnd.push(action);
  }

  /** Takes the stages in order, and then exits with the report. */
  work([stage, ...rest]: Stage[], report: object = {}): void {
    const { world } = this.#plane;
    const next = (): void => {
      if (world.mishap(0.05)) {
        this.stop();
        return;
      }
      if (world.mishap(0.05)) {
        this.fail({ cause: 'it broke', reason: world.random.pick(['Refused', undefined]) });
        return;
      }
      const failure = stage?.();
      if (failure) this.fail(failure);
      else if (rest.length > 0) this.work(rest, report);
      else if (this.#end()) exit(world, this.#pod, report);
    };
    this.atEnd(world.clock.after(world.random.spread(100, world.calm ? 500 : 5000), next));
  }

  fail({ cause, reason }: Failure): void {
    if (!this.#end()) return;
    this.#plane.world.count('tasks failed');
    exit(this.#plane.world, this.#pod, cause, reason);
  }

  stop(): void {
    if (!this.#end()) return;
    this.#plane.world.count('tasks killed');
    kill(this.#plane.world, this.#pod);
  }

  #end(): boolean {
    if (this.#ended) return false;
    this.#ended = true;
    for (const action of this.#atEnd) action();
    return true;
  }
}

/** Runs a task that logs in to the primary, and that fails if the primary goes away. */
export function onPrimary(
  plane: Plane,
  pod: Pod,
  run: (job: TaskJob, data: Data, primary: Instance) => void,
  host: string = requestOf(pod, JOBS['finish-upgrade']).host,
): ReturnType<Program> {
  const job = new TaskJob(plane, pod);
  const primary = plane.patroni.primary(databaseAt(host));
  const data = primary?.volume.data;
  // A Database that has been deleted may have left its name to another, whose CA is not this pod's.
  if (!primary || !data || !plane.tasks.ownerOf(pod)) {
    job.fail({ cause: 'cannot reach the primary' });
    return job;
  }
  job.atEnd(plane.operations.beginTask(primary, pod.metadata.name));
  job.atEnd(primary.attach(() => job.fail({ cause: 'the primary went away' })));
  run(job, data, primary);
  return job;
}
