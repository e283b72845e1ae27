/** What is running: each instance as its pod describes it, and as it describes itself. */
import { LONGEST_LAG_S, Port, Prepared } from '@howdah/agent-protocol';
import { fencedIn, isStandby, Label, type Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { readExit, type JobFailure } from '@howdah/jobs';
import { ConfigMap, controllerOf, PersistentVolumeClaim, Pod, ServiceAccount, type StatefulSet } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { Target } from '@howdah/postgres';
import type { DataPlane, InstanceReport, PrimaryReport, Server } from '../data-plane.ts';
import { awaitsRemountSince, hasWalVolume } from '../model/claims.ts';
import { containerIn } from '../model/containers.ts';
import { hasShapeOf, isSameSize, NOT_RESIZABLE, wantedResources, type Resources } from '../model/pod-shape.ts';
import { leaderOf, newestLeaderOf, recordedStandbys } from './leader.ts';
import type { Lineage } from '../model/lineage.ts';
import { DATA_VOLUME, hostOf, instanceLabels, namesOf, ordinalOf, podName, WAL_VOLUME } from '../model/names.ts';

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
  /** PostgreSQL is ready, and the pod is not, because of another container. */
  failsSidecar: boolean;
  terminating: boolean;
  /** Its main container runs, and with it the agent. */
  running: boolean;
  /** The init container has finished, so the volume has its first data or needs none. */
  prepared: boolean;
  /** What that says its data was restored from. Null if it began empty. */
  restored?: Prepared['restored'];
  preparationFailure?: JobFailure;
  preparing: boolean;
  /** What Kubernetes says keeps it from starting. */
  trouble?: string;
  /** It cannot be placed, or a container cannot be started. */
  stuck: boolean;
  /** Since when its node has not answered, or no node has had its volume. */
  lostSince?: string;
  /** What its main container runs with, which is not what its spec says while it is resized. */
  held?: Resources;
  /** What its kubelet says of a resize that it has not finished. */
  resizing?: PodCondition;
}

type PodCondition = NonNullable<NonNullable<Pod['status']>['conditions']>[number];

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
  /** Its pod was made from an earlier template and cannot be resized to match, or has a volume that grows only as it is mounted again. */
  outdated: boolean;
  /** A person has asked that PostgreSQL not run on it, and that its pod be kept. */
  fenced?: boolean;
  /** The StatefulSet has gained the WAL volume since its pod was made. */
  lacksWalVolume?: boolean;
}

export interface Cluster {
  instances: Instance[];
  /** Selects their pods. */
  selector: string;
  /** The pod that Patroni's records or status name as the last to lead. */
  newestLeader?: string;
  /** The generation of the StatefulSet by which pods were judged outdated. Absent while it is being taken up. */
  generation?: number;
  /** The pod that holds Patroni's lock, or last did. */
  leader?: string;
  /** The replicas that Patroni has recorded as synchronous. Absent while it keeps no such record. */
  standbys?: string[];
  /** In a standby, this is the standby leader. */
  primary?: PrimaryReport & { name: string; server: Server };
}

export function describePod({ metadata, spec, status }: Pod): PodFacts {
  const preparation = status?.initContainerStatuses?.find(({ name }) => name === 'prepare');
  const lastExit = preparation?.state?.terminated ?? preparation?.lastState?.terminated;
  const exit = lastExit && readExit(lastExit, Prepared);
  const main = status?.containerStatuses?.find(({ name }) => name === 'postgres');
  const stuck = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])].find(
    ({ state }) => state?.waiting?.message,
  );
  const unschedulable = status?.conditions?.find(({ reason }) => reason === 'Unschedulable');
  const sidecar = main?.ready ? status?.containerStatuses?.find(({ ready }) => !ready)?.name : undefined;
  const ofSidecar =
    sidecar &&
    `it serves, but its container "${sidecar}" is not ready. Try "kubectl logs ${metadata.name} -c ${sidecar}".`;
  const readiness = status?.conditions?.find(({ type }) => type === 'Ready');
  // Only in a kubelet's absence is a pod unready although its containers are ready.
  const silent = readiness?.status === 'False' && main?.ready && !sidecar ? readiness : undefined;
  const stranded = /volume('s)? node affinity/i.test(unschedulable?.message ?? '') ? unschedulable : undefined;
  return {
    name: metadata.name,
    // That label only keeps a deposed primary out of -ro for a while.
    role: metadata.labels?.[Label.role]?.replace('demoted', 'replica'),
    revision: metadata.labels?.['controller-revision-hash'],
    address: status?.podIP,
    ready: readiness?.status === 'True',
    failsProbe: main?.state?.running !== undefined && !main.ready,
    failsSidecar: sidecar !== undefined,
    terminating: metadata.deletionTimestamp !== undefined,
    running: main?.state?.running !== undefined,
    prepared: lastExit?.exitCode === 0,
    preparing: preparation?.state?.running !== undefined,
    restored: exit && 'result' in exit ? exit.result?.restored : undefined,
    preparationFailure: exit && 'failure' in exit ? exit.failure : undefined,
    trouble: unschedulable?.message ?? ofSidecar ?? stuck?.state?.waiting?.reason,
    stuck: (unschedulable ?? stuck) !== undefined,
    lostSince: (silent ?? stranded)?.lastTransitionTime,
    held: main?.resources ?? containerIn(spec, 'postgres')?.resources,
    resizing: ['PodResizePending', 'PodResizeInProgress'].flatMap(
      (wanted) => status?.conditions?.filter(({ type }) => type === wanted) ?? [],
    )[0],
  };
}

export async function observeInstances(
  database: Database,
  lineage: Lineage,
  set: StatefulSet | undefined,
  ctx: Context<Database>,
  { plane, tls, sessions }: { plane: DataPlane; tls?: Target['tls']; sessions: AsyncDisposableStack },
): Promise<Cluster> {
  const { rw, account, scope } = namesOf(database);
  const generation =
    set?.status?.observedGeneration === set?.metadata.generation ? set?.metadata.generation : undefined;
  const revision = generation === undefined ? undefined : set?.status?.updateRevision;
  const holder = leaderOf(database, ctx);
  const accountMade = Date.parse(ctx.child(ServiceAccount, account)?.metadata.creationTimestamp ?? '');
  let primary: Cluster['primary'];

  async function observe(pod: Pod): Promise<Omit<Instance, 'healthy'>> {
    const facts = {
      ...describePod(pod),
      pod,
      fenced: fencedIn(database.metadata).includes(pod.metadata.name),
      claim: ctx.get(PersistentVolumeClaim, `${DATA_VOLUME}-${pod.metadata.name}`),
      lacksWalVolume:
        hasWalVolume(set) &&
        !pod.spec?.volumes?.some(
          ({ persistentVolumeClaim: claim }) => claim?.claimName === `${WAL_VOLUME}-${pod.metadata.name}`,
        ),
      tokenVoid: Date.parse(pod.metadata.creationTimestamp) < accountMade && ctx.now() < accountMade + TOKEN_LIFE_MS,
    };
    const awaitsRemount = [facts.claim, ctx.get(PersistentVolumeClaim, `${WAL_VOLUME}-${facts.name}`)].some(
      (claim) => Date.parse(awaitsRemountSince(claim, ctx.now()) ?? '') >= Date.parse(pod.metadata.creationTimestamp),
    );
    const differs = hasShapeOf(set, pod) ? cannotBeResized(facts, wantedResources(set)) : facts.revision !== revision;
    const outdated = revision !== undefined && (differs || awaitsRemount);
    // A replica that has fallen behind is not ready, and may need a new copy.
    const answers = facts.ready || facts.failsSidecar || (facts.failsProbe && facts.role === 'replica');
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
      const server = sessions.use(await plane.connect(target));
      const report = await server.report();
      if (facts.name === holder && facts.role === 'primary' && (!report.inRecovery || isStandby(database.status))) {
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

  const pods = ctx.related(Pod).filter((pod) => isInstanceOf(database, set, pod));
  const instances = (await Promise.all(pods.map(observe)))
    .map((instance) => {
      const following = instance.role === 'replica' && primary?.streaming.includes(instance.name) === true;
      const lag = primary?.lag.find(({ name }) => name === instance.name);
      const behind = following ? whyBehind(instance, lag) : undefined;
      const serving = !instance.failsSidecar && (instance.name === primary?.name || (following && !behind));
      return { ...instance, trouble: instance.trouble ?? behind, healthy: instance.report !== undefined && serving };
    })
    .sort((a, b) => ordinalOf(a.name) - ordinalOf(b.name));
  ctx.signal.throwIfAborted();

  const newestLeader = await newestLeaderOf(database, ctx);
  return {
    instances,
    selector: Object.entries(instanceLabels(database))
      .map((pair) => pair.join('='))
      .join(','),
    generation,
    newestLeader,
    leader: newestLeader ?? lineage.primary,
    standbys: recordedStandbys(ctx.child(ConfigMap, `${scope}-sync`)),
    primary,
  };
}

function cannotBeResized({ pod, running }: Pick<Instance, 'pod' | 'running'>, wanted: Resources): boolean {
  if (pod.metadata.annotations?.[NOT_RESIZABLE] === digest(wanted)) return true;
  return !running && !isSameSize(containerIn(pod.spec, 'postgres')?.resources, wanted);
}

/** While the StatefulSet is made anew, its pods belong to nobody. */
export function isInstanceOf(database: Database, set: StatefulSet | undefined, pod: Pod): boolean {
  if (set && controllerOf(pod)?.uid === set.metadata.uid) return true;
  return hasLineageOf(database, pod) && !pod.metadata.deletionTimestamp && !controllerOf(pod);
}

export function hasLineageOf(database: Database, { metadata: { name }, spec }: Pod): boolean {
  const { value } = containerIn(spec, 'postgres')?.env?.find(({ name }) => name === 'PGBACKREST_STANZA') ?? {};
  return name === podName(database, ordinalOf(name)) && value !== undefined && value === database.status?.lineage;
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
  if (instance.fenced && instance.report)
    return `it is to be fenced, and PostgreSQL still runs. If that lasts, "kubectl logs ${instance.name}" says why.`;
  if (instance.fenced) return 'it is fenced, until "kubectl howdah unfence".';
  if (instance.preparationFailure?.code === 'Refused') return instance.preparationFailure.message;
  if (instance.trouble) return instance.trouble.replace(/\.?$/, '.');
  if (!instance.prepared) return 'its pod is starting.';
  if (instance.failsProbe && instance.role === 'primary')
    return `PostgreSQL is not up yet, or its volume takes no writes. If that lasts, "kubectl logs ${instance.name}" says why.`;
  const state = instance.report ? 'it is neither leading nor following' : 'PostgreSQL is not up';
  return `${state} yet. If that lasts, "kubectl logs ${instance.name}" says why.`;
}
