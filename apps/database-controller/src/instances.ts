/** What is running: each instance as its pod describes it, and as it describes itself. */
import { Label, type Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { ConfigMap, controllerOf, PersistentVolumeClaim, Pod, ServiceAccount, StatefulSet } from '@howdah/kube';
import type { Target } from '@howdah/postgres';
import type { DataPlane, InstanceReport, PrimaryReport, Server } from './data-plane.ts';
import { leaderOf, newestLeaderOf, recordedStandbys } from './leader.ts';
import type { Lineage } from './lineage.ts';
import { DATA_VOLUME, hostOf, instanceLabels, namesOf, ordinalOf, Port } from './names.ts';

/** As in the image's `probes.py`, which takes such a replica out of `-ro`. */
const LONGEST_LAG_S = 60;
/** By then the kubelet has given every pod a new token. */
const TOKEN_LIFE_MS = 3_600_000;

/** All that this controller reads of a pod. Patroni rewrites its annotations every few seconds, and none is here. */
interface PodFacts {
  name: string;
  role?: string;
  revision?: string;
  address?: string;
  ready: boolean;
  /** Its kubelet says that Patroni runs and is not ready. A pod on a lost node is unready without that. */
  failsProbe: boolean;
  terminating: boolean;
  /** Its container `metrics` runs. */
  exporting: boolean;
  /** The init container has finished, so the volume has its first data or needs none. */
  prepared: boolean;
  preparationFailure?: string;
  preparing: boolean;
  /** What Kubernetes says keeps it from starting. */
  trouble?: string;
  /** It cannot be placed, or a container cannot be started. */
  stuck: boolean;
}

export interface Instance extends PodFacts {
  pod: Pod;
  claim?: PersistentVolumeClaim;
  target?: Target;
  /** Absent if it could not be asked. */
  report?: InstanceReport;
  server?: Server;
  /** It answers, and is the primary or is streaming from it and keeping up. */
  healthy: boolean;
  /** Its pod's token is of a ServiceAccount that has been deleted, so its Patroni is locked out of Kubernetes. */
  tokenVoid: boolean;
  /** Its pod was made from an earlier template. */
  outdated: boolean;
}

export interface Cluster extends AsyncDisposable {
  instances: Instance[];
  /** The generation of the StatefulSet by which pods were judged outdated. Absent while it is being taken up. */
  generation?: number;
  /** The pod that holds Patroni's lock, or last did. */
  leader?: string;
  /** The replicas that Patroni has recorded as synchronous. Absent while it keeps no such record. */
  standbys?: string[];
  primary?: PrimaryReport & { name: string; server: Server };
}

export function describePod({ metadata, status }: Pod): PodFacts {
  const [preparation] = status?.initContainerStatuses ?? [];
  const lastExit = preparation?.state?.terminated ?? preparation?.lastState?.terminated;
  const stuck = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])].find(
    ({ state }) => state?.waiting?.message,
  );
  const unschedulable = status?.conditions?.find(({ reason }) => reason === 'Unschedulable');
  return {
    name: metadata.name,
    role: metadata.labels?.[Label.role],
    revision: metadata.labels?.['controller-revision-hash'],
    address: status?.podIP,
    ready: status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ?? false,
    failsProbe:
      status?.containerStatuses?.some(({ name, state, ready }) => name === 'postgres' && state?.running && !ready) ??
      false,
    terminating: metadata.deletionTimestamp !== undefined,
    exporting: status?.containerStatuses?.some(({ name, state }) => name === 'metrics' && state?.running) ?? false,
    prepared: lastExit?.exitCode === 0,
    preparing: preparation?.state?.running !== undefined,
    preparationFailure: lastExit?.exitCode ? lastExit.message : undefined,
    trouble: unschedulable?.message ?? stuck?.state?.waiting?.reason,
    stuck: (unschedulable ?? stuck) !== undefined,
  };
}

export async function observeInstances(
  database: Database,
  lineage: Lineage,
  ctx: Context<Database>,
  plane: DataPlane,
  tls?: Target['tls'],
): Promise<Cluster> {
  const { instances: setName, rw, account, scope } = namesOf(database);
  const set = ctx.child(StatefulSet, setName);
  const generation =
    set?.status?.observedGeneration === set?.metadata.generation ? set?.metadata.generation : undefined;
  const revision = generation === undefined ? undefined : set?.status?.updateRevision;
  const holder = leaderOf(database, ctx);
  const accountMade = Date.parse(ctx.child(ServiceAccount, account)?.metadata.creationTimestamp ?? '');
  await using connections = new AsyncDisposableStack();
  let primary: Cluster['primary'];

  async function observe(pod: Pod): Promise<Omit<Instance, 'healthy'>> {
    const facts = {
      ...describePod(pod),
      pod,
      claim: ctx.get(PersistentVolumeClaim, `${DATA_VOLUME}-${pod.metadata.name}`),
      tokenVoid: Date.parse(pod.metadata.creationTimestamp) < accountMade && ctx.now() < accountMade + TOKEN_LIFE_MS,
    };
    const outdated = revision !== undefined && facts.revision !== revision;
    // A replica that has fallen behind is not ready, and may need a new copy.
    const answers = facts.ready || (facts.failsProbe && facts.role === 'replica');
    if (!tls || !facts.address || !answers || facts.terminating) return { ...facts, outdated };
    // By address, so that the answer is this pod's whichever way the Services point.
    const target = {
      host: facts.address,
      port: Port.postgres,
      serverName: hostOf(database, rw),
      version: lineage.version,
      tls,
      signal: ctx.signal,
    };
    try {
      const server = connections.use(await plane.connect(target));
      const report = await server.report();
      if (facts.name === holder && facts.role === 'primary' && !report.inRecovery) {
        primary = { ...(await server.reportAsPrimary()), name: facts.name, server };
      }
      return { ...facts, outdated, target, report, server };
    } catch (error) {
      if (!facts.ready) return { ...facts, outdated };
      ctx.log.warn({ err: error, pod: facts.name }, 'Could not reach an instance');
      return {
        ...facts,
        outdated,
        trouble: `it does not answer (${error instanceof Error ? error.message : 'no cause given'})`,
      };
    }
  }

  const pods = ctx.related(Pod).filter((pod) => set && controllerOf(pod)?.uid === set.metadata.uid);
  const instances = (await Promise.all(pods.map(observe)))
    .map((instance) => {
      const following = instance.role === 'replica' && primary?.streaming.includes(instance.name) === true;
      const lag = primary?.lag.find(({ name }) => name === instance.name);
      const behind = following ? whyBehind(instance, lag) : undefined;
      const serving = instance.name === primary?.name || (following && !behind);
      return { ...instance, trouble: instance.trouble ?? behind, healthy: instance.report !== undefined && serving };
    })
    .sort((a, b) => ordinalOf(a.name) - ordinalOf(b.name));
  ctx.signal.throwIfAborted();

  const newest = await newestLeaderOf(database, ctx);
  ctx.status.set({
    replicas: instances.length,
    readyReplicas: instances.filter(({ healthy }) => healthy).length,
    selector: Object.entries(instanceLabels(database))
      .map((pair) => pair.join('='))
      .join(','),
    ...(newest && { primary: newest }),
    ...(primary && { timeline: primary.timeline }),
  });
  const open = connections.move();
  return {
    instances,
    generation,
    leader: newest ?? lineage.primary,
    standbys: recordedStandbys(ctx.child(ConfigMap, `${scope}-sync`)),
    primary,
    [Symbol.asyncDispose]: () => open.disposeAsync(),
  };
}

/** Why a replica that streams is not fit for readers, as the end of a sentence. */
export function whyBehind(
  { ready, report }: Pick<Instance, 'ready' | 'report'>,
  lag: PrimaryReport['lag'][number] | undefined,
): string | undefined {
  const late = lag !== undefined && lag.bytes > 0 && lag.seconds > LONGEST_LAG_S;
  if (!report || (ready && !late)) return undefined;
  return late
    ? 'its replay is more than a minute behind the primary. "kubectl howdah doctor" says why.'
    : 'its replay has not caught up with the primary yet.';
}

/** Why this pod is not serving, as the end of a sentence. */
export function whyUnhealthy(instance: Instance | undefined): string {
  if (!instance) return 'its pod does not exist yet. If that lasts, the Events of its StatefulSet say why.';
  if (instance.terminating) return 'its pod is being deleted.';
  if (instance.trouble) return instance.trouble.replace(/\.?$/, '.');
  if (!instance.prepared) return 'its pod is starting.';
  if (instance.failsProbe && instance.role === 'primary')
    return `PostgreSQL is not up yet, or its volume takes no writes. If that lasts, "kubectl logs ${instance.name}" says why.`;
  const state = instance.report ? 'it is neither leading nor following' : 'PostgreSQL is not up';
  return `${state} yet. If that lasts, "kubectl logs ${instance.name}" says why.`;
}
