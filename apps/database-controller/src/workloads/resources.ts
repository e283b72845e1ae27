/** Giving running pods other CPU and memory, one at a time and the primary last. `restart.ts` replaces those that cannot take that. */
import { Annotation } from '@howdah/api';
import { ApiError, formatQuantity, Pod } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { containerIn } from '../model/containers.ts';
import { PROCESS_BYTES } from '../model/memory.ts';
import { isSameSize, NOT_RESIZABLE, wantedResources, type Resources } from '../model/pod-shape.ts';
import { isRestartPostponed } from '../model/postponed.ts';
import { memoryLimit } from '../model/resources.ts';
import { isInWindow } from '../model/window.ts';
import type { Instance } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';

/** How long a node may say that it has no room just now. */
const LONGEST_DEFERRAL_MS = 30_000;
const LEEWAY_CORES = 0.01;
/** A quota, a cluster without the subresource, and a change that Kubernetes cannot make in place. */
const REFUSALS = [403, 404, 422];

type Seen = Pick<Snapshot, 'database' | 'cluster' | 'statefulSet' | 'now'>;

interface ResourcesPlan extends Report {
  wanted: Resources;
  /** With `to` it is resized, and with `why` it is to be replaced. */
  next?: { pod: Pod; to?: Resources; why?: string };
}

/** `settingsId` is that of the settings which suit the new resources. */
export function planResources(seen: Seen, settingsId: string): ResourcesPlan {
  const { database, cluster, statefulSet, now } = seen;
  const wanted = wantedResources(statefulSet);

  const isLast = ({ name }: Instance): number => Number(name === cluster.leader);
  const instances = cluster.instances.toSorted((a, b) => isLast(a) - isLast(b));
  const pending = new Set<string>();
  let plan: Omit<ResourcesPlan, 'wanted'> = {};

  for (const instance of instances) {
    const { name, pod, held, resizing, report, outdated, running, terminating } = instance;
    // The rest wait, as it may be these resources that keep it from running.
    if (outdated || terminating || !running) break;
    if (isRestartPostponed(database, report, now)) pending.add('shared_buffers');

    const lowers = memoryLimit(wanted) < memoryLimit(held);
    const awaited = {
      reason: 'Resizing',
      message: `Giving "${name}" its new CPU and memory, with no restart. ${resizing?.message ?? ''}`.trim(),
    };
    // It must have the smaller work_mem and the new shared_buffers before it has less memory.
    const isEarly = lowers && report?.settingsId !== settingsId;
    const asked = containerIn(pod.spec, 'postgres')?.resources;
    const to = lowers && !fitsIn(instance, memoryLimit(wanted)) ? withMemoryOf(held, wanted) : wanted;
    // The kubelet does not lower a limit below what the container uses, in which it counts the page cache.
    const keepsMemory = to !== wanted || (lowers && resizing?.reason === 'Error');
    const replace = (why: string): typeof plan => ({ awaited, next: { pod, why } });

    if (isEarly) plan = { awaited };
    else if (!isSameSize(asked, to)) plan = { awaited, next: { pod, to } };
    else if (isTurnedDown(instance, now)) plan = replace(resizing?.message ?? 'its node has no room');
    else if (keepsMemory && isInWindow(database, now)) plan = replace('it needs a restart to do with less memory');
    else if (keepsMemory) pending.add('resources.limits.memory');
    else if (resizing || !isSameSize(held, to, LEEWAY_CORES)) plan = { awaited };
    if (plan.awaited) break;
  }

  const names = [...pending].sort();
  const how = `set the annotation ${Annotation.restartRequestedAt}${database.spec.maintenanceWindow ? ', or wait for its maintenance window' : ''}`;
  return {
    ...plan,
    wanted,
    status: { pendingRestart: names.length > 0 ? names : undefined },
    remark: names.length > 0 ? `A restart is pending, for ${names.join(' and ')}. To have it, ${how}.` : undefined,
  };
}

/** Buffers that were sized for more memory must leave half of it to the sessions. */
function fitsIn({ report }: Instance, limit: number): boolean {
  if (!report) return false;
  const { sharedMemoryBytes: shared, pendingSettings } = report;
  return shared + PROCESS_BYTES <= limit && (2 * shared <= limit || !pendingSettings?.includes('shared_buffers'));
}

function withMemoryOf(held: Resources | undefined, { requests, limits }: Resources): Resources {
  const [request, limit] = [held?.requests?.memory, memoryLimit(held)];
  const { memory: _, ...others } = limits ?? {};
  return {
    requests: { ...requests, ...(request && { memory: request }) },
    limits: limit < Infinity ? { ...others, memory: formatQuantity(limit) } : others,
  };
}

function isTurnedDown({ resizing }: Instance, now: number): boolean {
  const { reason, lastTransitionTime = '' } = resizing ?? {};
  return (
    reason === 'Infeasible' || (reason === 'Deferred' && now - Date.parse(lastTransitionTime) > LONGEST_DEFERRAL_MS)
  );
}

export async function resizePods({ wanted, next }: ResourcesPlan, { kube }: Pass): Promise<void> {
  if (!next) return;
  await kube.live.confirm();
  // Patroni may have written to it since the snapshot.
  const pod = await kube.live.get(Pod, next.pod.metadata.name);
  if (pod?.metadata.uid !== next.pod.metadata.uid) return;
  let { why } = next;
  if (next.to) {
    const containers = pod.spec?.containers.map((each) =>
      each.name === 'postgres' ? { ...each, resources: next.to } : each,
    );
    try {
      await kube.patch(Pod, pod, { spec: { containers } }, { subresource: 'resize' });
      return;
    } catch (error) {
      if (!(error instanceof ApiError) || !REFUSALS.includes(error.code)) throw error;
      why = error.message;
    }
  }
  await kube.patch(Pod, pod, { metadata: { annotations: { [NOT_RESIZABLE]: digest(wanted) } } });
  await kube.event(
    'NotResizable',
    `"${pod.metadata.name}" gets a new pod, as it cannot be resized in place: ${why?.slice(0, 400) ?? ''}`,
  );
}
