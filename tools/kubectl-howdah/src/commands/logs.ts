import type { Pod } from '@howdah/kube';
import type { Invocation } from '../cli/invocation.ts';
import { Exit, Failure } from '../exit.ts';
import { findInstances } from '../instances.ts';
import { Refusal } from '../kubectl.ts';
import { isAtLeast, readable } from '../log-line.ts';
import { instanceSelector, watchPods } from '../objects.ts';
import { containersOf } from '../pods.ts';
import { print, remark } from '../text.ts';

const USUAL_LINES = 200;

export async function run({ kubectl, names: [name = ''], flags }: Invocation): Promise<number> {
  const { instance: only, container = 'postgres', previous = false } = flags;
  if (flags.follow && previous)
    throw new Failure('misuse', 'A --previous log has ended, so there is nothing to --follow.');
  const pods = await findInstances(kubectl, name, only);
  const known = new Set(
    pods.flatMap(({ spec }) => [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])]).map(({ name }) => name),
  );
  if (!known.has(container)) throw new Failure('misuse', `--container must be one of ${[...known].join(', ')}.`);

  const sinceMs = flags.since;
  const severity = flags.severity ?? (flags.output === 'json' ? 'debug' : 'info');
  const isWanted = (line: string): boolean => isAtLeast(severity, textOf(line));
  const tail = Number(flags.tail ?? (sinceMs ? -1 : USUAL_LINES));
  const extent = [
    // The kubelet would count the lines that are left out.
    `--tail=${severity === 'debug' || tail === 0 ? tail : -1}`,
    ...(sinceMs ? [`--since=${Math.ceil(sinceMs / 1000)}s`] : []),
  ];
  const logs = (pod: Pod, ...more: string[]): AsyncGenerator<string> =>
    kubectl.lines(['logs', pod.metadata.name, `--container=${container}`, '--timestamps', ...more]);
  const show = ({ metadata }: Pod, line: string): void => {
    const text = textOf(line);
    if (flags.output === 'json') console.log(text);
    else print(only ? readable(text) : `${metadata.name} ${readable(text)}`);
  };

  // What is there already comes first, in the order of the nodes' own timestamps.
  const refusals: Refusal[] = [];
  // By pod name, the time up to which all has been read. A stream that breaks, or a new pod's, goes on from there.
  const lastRead = new Map<string, string>();
  const past = await Promise.all(
    pods.map(async (pod) => {
      const lines: { pod: Pod; line: string; time: string }[] = [];
      try {
        for await (const line of logs(pod, ...extent, `--previous=${String(previous)}`)) {
          const time = timeOf(line);
          lastRead.set(pod.metadata.name, time);
          if (isWanted(line)) lines.push({ pod, line, time });
        }
      } catch (error) {
        if (!(error instanceof Refusal) || error.reason === 'Forbidden') throw error;
        remark(`Not seen: ${pod.metadata.name}: ${error.message}`);
        refusals.push(error);
      }
      return tail > 0 ? lines.slice(-tail) : lines;
    }),
  );
  const began = new Date().toISOString();
  for (const { pod, line } of past.flat().sort((a, b) => (a.time < b.time ? -1 : Number(a.time > b.time))))
    show(pod, line);
  if (!flags.follow) return refusals.length === pods.length ? Exit.failed : Exit.ok;

  for (const { metadata } of pods) lastRead.set(metadata.name, lastRead.get(metadata.name) ?? timeOf(began));
  const open = new Set<string>();
  async function stream(pod: Pod, key: string): Promise<void> {
    const after = lastRead.get(pod.metadata.name);
    open.add(key);
    try {
      for await (const line of logs(pod, '--follow', ...(after ? [`--since-time=${after.slice(0, 19)}Z`] : []))) {
        const time = timeOf(line);
        if (after && time <= after) continue;
        lastRead.set(pod.metadata.name, time);
        if (isWanted(line)) show(pod, line);
      }
    } catch (error) {
      remark(`Not seen: ${pod.metadata.name}: ${error instanceof Error ? error.message : String(error)}`);
    } finally {
      open.delete(key);
    }
  }
  for await (const pod of watchPods(kubectl, pods[0]?.metadata.namespace ?? '', instanceSelector(name))) {
    const { containerID, state } = containersOf(pod).find(({ name }) => name === container) ?? {};
    const wanted = pod.metadata.name === (only ?? pod.metadata.name);
    if (wanted && containerID && state?.running && !open.has(containerID)) void stream(pod, containerID);
  }
  return Exit.ok;
}

/** With all nine decimals, so that times compare as text. */
function timeOf(line: string): string {
  const [, seconds = '', fraction = ''] = /^([-\d]+T[\d:]+)(?:\.(\d+))?/.exec(line) ?? [];
  return `${seconds}.${fraction.padEnd(9, '0')}`;
}

function textOf(line: string): string {
  return line.slice(line.indexOf(' ') + 1);
}
