/** How a Job, a pod and a container ended. Nothing here does any I/O. */
import type { Job, Pod } from '@howdah/kube';
import * as z from 'zod';

/** `code` is the program's own or, failing that, Kubernetes' `DeadlineExceeded`. The message ends a sentence. */
export interface JobFailure {
  code?: string;
  message: string;
}

export type Exit<Result> = { result: Result | undefined } | { failure: JobFailure };

const Reported = z.object({ code: z.string().max(64), message: z.string() });

export function jobEnding(job: Job): { type: string; reason?: string; message?: string } | undefined {
  return job.status?.conditions?.find(({ type, status }) => status === 'True' && ['Complete', 'Failed'].includes(type));
}

export function hasEnded(pod: Pod): boolean {
  return pod.status?.phase === 'Succeeded' || pod.status?.phase === 'Failed';
}

/** `result` is undefined if the container exited with 0 and left nothing that fits the schema. */
export function readExit<Result>(
  { exitCode, message: output = '', reason }: { exitCode: number; message?: string; reason?: string },
  schema: z.ZodType<Result>,
): Exit<Result> {
  const json = parseJson(output);
  if (exitCode === 0) return { result: schema.safeParse(json).data };
  const unsaid = reason === 'OOMKilled' ? 'it ran out of memory' : lastLine(output) || `it exited with ${exitCode}`;
  const { code, message = unsaid } = Reported.safeParse(json).data ?? {};
  return { failure: { code, message: message.replace(/\.?$/, '.') } };
}

/** A Job's work is done by the first container of its template. A pod may have others, which a webhook has put in. */
function workerOf({ spec }: Job): string | undefined {
  return spec?.template.spec?.containers[0]?.name;
}

/** The pod whose work has ended, and that an injected sidecar keeps running. */
export function keptRunning(job: Job, pods: Pod[]): Pod | undefined {
  return pods.find(({ spec, status: { containerStatuses: all = [] } = {} }) => {
    const { terminated } = all.find(({ name }) => name === workerOf(job))?.state ?? {};
    const isOver = terminated !== undefined && (terminated.exitCode === 0 || spec?.restartPolicy === 'Never');
    return isOver && spec?.activeDeadlineSeconds !== 1 && all.some(({ state }) => state?.running);
  });
}

/** That of the newest pod to succeed or, failing that, of the newest to end. An init container that failed counts. */
export function lastExitOf<Result>(job: Job, pods: Pod[], schema: z.ZodType<Result>): Exit<Result> | undefined {
  const exits = pods
    .toSorted((a, b) => b.metadata.creationTimestamp.localeCompare(a.metadata.creationTimestamp))
    .flatMap(({ status: { containerStatuses = [], initContainerStatuses = [] } = {} }) => [
      ...containerStatuses.filter(({ name }) => name === workerOf(job)),
      ...initContainerStatuses.filter(({ state }) => state?.terminated?.exitCode),
    ])
    .flatMap(({ state, lastState }) => state?.terminated ?? lastState?.terminated ?? []);
  const exit = exits.find(({ exitCode }) => exitCode === 0) ?? exits[0];
  return exit && readExit(exit, schema);
}

/** What Kubernetes says keeps one of these pods from starting. */
export function whyPending(pods: Pod[]): string | undefined {
  return pods
    .filter((pod) => pod.status?.phase === 'Pending')
    .flatMap(({ status: { conditions, initContainerStatuses = [], containerStatuses = [] } = {} }) => [
      conditions?.find(({ reason }) => reason === 'Unschedulable'),
      ...[...initContainerStatuses, ...containerStatuses].map(({ state }) => state?.waiting),
    ])
    .find((cause) => cause?.message)?.message;
}

function lastLine(output: string): string {
  return output.trim().split('\n').at(-1)?.slice(0, 500) ?? '';
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
