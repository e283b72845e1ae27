/** Why a pod is not there, or not running. Each pod gets the one cause that comes first in its life. */
import { FailureCode, Prepared } from '@howdah/agent-protocol';
import { Annotation } from '@howdah/api';
import { readExit } from '@howdah/jobs';
import { controllerOf, parseQuantity, type Container, type Pod } from '@howdah/kube';
import type { Evidence } from '../facts/facts.ts';
import { readable } from '../log-line.ts';
import { claimsOf, componentOf, containersOf, hasEnded, isReady } from '../pods.ts';
import { ago } from '../text.ts';
import { called, edit, eventsOf, firstMatch, kubectl, problem, type Finding } from './finding.ts';
import { checkClaim, checkDisk } from './volumes.ts';

const RECENT_MS = 60 * 60_000;

export function checkPods(evidence: Evidence): Finding[] {
  const { pods = [], claims = [] } = evidence;
  const unbound = claims.flatMap((claim) => {
    const finding = checkClaim(evidence, claim);
    return finding ? { name: claim.metadata.name, finding } : [];
  });
  const hasVolumes = (pod: Pod): boolean => !unbound.some(({ name }) => claimsOf(pod).includes(name));
  return [
    ...unbound.map(({ finding }) => finding),
    ...refusedPods(evidence),
    ...pods.filter((pod) => !hasEnded(pod) && hasVolumes(pod)).flatMap((pod) => checkPod(evidence, pod) ?? []),
  ];
}

function checkPod(evidence: Evidence, pod: Pod): Finding | undefined {
  if (evidence.database?.status?.fenced?.includes(pod.metadata.name)) return fenced(evidence, pod);
  if (isReady(pod)) return checkDisk(evidence, pod);
  for (const check of [
    unschedulable,
    nodeLost,
    imageMissing,
    tooLittleMemory,
    notStarted,
    checkDisk,
    outOfMemory,
    complaint,
    crashing,
  ]) {
    const finding = check(evidence, pod);
    if (finding) return finding;
  }
  return undefined;
}

function refusedPods(evidence: Evidence): Finding[] {
  return (evidence.workloads ?? []).flatMap((workload) => {
    const { metadata, spec, status } = workload;
    const owned = evidence.pods?.filter((pod) => controllerOf(pod)?.uid === metadata.uid).length ?? Infinity;
    const conditions: { type: string; status: string; message?: string }[] = status?.conditions ?? [];
    const wanted =
      spec && 'replicas' in spec ? (spec.replicas ?? 0) : conditions.some(({ status }) => status === 'True') ? 0 : 1;
    const [event] = owned < wanted ? eventsOf(evidence, workload, 'FailedCreate', 'SuccessfulCreate') : [];
    const refusal =
      event?.reason === 'FailedCreate'
        ? event.message
        : conditions.find(({ type }) => type === 'ReplicaFailure')?.message;
    if (!refusal) return [];
    const cure = firstMatch(refusal, [
      [/exceeded quota/, "Have the namespace's ResourceQuota raised, or ask for less in the Database's spec."],
      [
        /must specify|(maximum|minimum) \w+ usage/,
        'Set spec.resources, spec.sidecarResources and spec.pooler.resources as the namespace requires.',
      ],
      [/PriorityClass/, 'Correct spec.priorityClassName.'],
    ]);
    return problem('PodRefused', {
      summary: `The API server refuses the pods of ${called(workload)}.`,
      evidence: [refusal],
      cure:
        cure ??
        'Meet the policy that refuses them, or have it changed. spec.inheritedMetadata adds labels and annotations.',
      commands: [edit(evidence)],
    });
  });
}

/** The scheduler counts each node under the first test that it fails, so the later tests come first here. */
const PLACEMENT_CURES = [
  [/Insufficient \S+|Too many pods/, 'No node has room for it. Lower spec.resources.requests, or add a node.'],
  [
    /anti-affinity|topology spread/,
    'Its rules keep it away from every node that is left. Relax spec.affinity or spec.topologySpreadConstraints, lower spec.replicas, or add a node.',
  ],
  [
    /volume node affinity|PersistentVolume's node affinity/,
    "Its volume is tied to a node that cannot take it. Bring that node back. If it is gone for good and another instance has the data, delete the Node and then this instance's claim.",
  ],
  [
    /pod affinity/,
    'It must share a node with other pods, and that node cannot take it. Make room there, or correct spec.affinity.',
  ],
  [
    /node affinity\/selector/,
    'No node that can take it has the labels that it asks for. Correct spec.nodeSelector or spec.affinity, or label a node.',
  ],
  [/untolerated taint/, 'The nodes are tainted. Add spec.tolerations, or have the taint removed.'],
  [/were unschedulable/, 'The nodes are cordoned. Uncordon one.'],
] as const;

function unschedulable(evidence: Evidence, pod: Pod): Finding | undefined {
  const message = pod.status?.conditions
    ?.find(({ reason }) => reason === 'Unschedulable')
    ?.message?.replace(/\s*(no new claims to deallocate, )?preemption:.*/s, '');
  if (message === undefined) return undefined;
  if (/unbound .*PersistentVolumeClaims|waiting for ephemeral volume/.test(message)) {
    // With its claim and the Events read and no fault in them, the volume is only being made.
    if (evidence.claims && evidence.events && evidence.now - Date.parse(pod.metadata.creationTimestamp) < 120_000)
      return undefined;
    return problem('VolumeNotProvisioned', {
      summary: 'A pod waits for a volume that has not been made.',
      evidence: [`${called(pod)}: ${message}`],
      cure: 'Check that its storage class exists and works.',
      commands: [kubectl(evidence, 'describe', 'pvc', ...claimsOf(pod))],
    });
  }
  const { nodeSelector, containers = [] } = pod.spec ?? {};
  const asks = /Insufficient/.test(message) ? ownContainer(containers)?.resources?.requests : nodeSelector;
  return problem('PodUnschedulable', {
    summary: 'A pod cannot be scheduled.',
    evidence: [
      `${called(pod)}: ${message}`,
      asks &&
        `It asks for ${Object.entries(asks)
          .map((pair) => pair.join('='))
          .join(', ')}.`,
    ],
    cure:
      firstMatch(message, PLACEMENT_CURES) ?? 'Change what the scheduler objects to, in the Database or on the nodes.',
    commands: [edit(evidence)],
  });
}

function fenced(evidence: Evidence, { metadata: { name } }: Pod): Finding {
  return problem('Fenced', {
    summary: `${name} is fenced, so PostgreSQL does not run on it.`,
    cure: 'Lift the fence when you are done with its files.',
    commands: [kubectl(evidence, 'howdah', 'unfence', evidence.name, name)],
  });
}

/** When a node falls silent, Kubernetes marks its pods unready, and nobody is left to update their containers. */
function nodeLost(evidence: Evidence, pod: Pod): Finding | undefined {
  const condition = (wanted: string): string | undefined =>
    pod.status?.conditions?.find(({ type }) => type === wanted)?.status;
  const setUnready = condition('Ready') === 'False' && condition('ContainersReady') === 'True';
  const overdue = evidence.now - Date.parse(pod.metadata.deletionTimestamp ?? '') > 60_000;
  if (!setUnready && !overdue) return undefined;
  return problem('NodeLost', {
    summary: `Node "${pod.spec?.nodeName ?? ''}" does not answer.`,
    evidence: [
      overdue
        ? `${called(pod)} was deleted, and the node has not confirmed that it stopped.`
        : `${called(pod)} was marked unready in the node's absence.`,
    ],
    cure: 'Bring the node back. A replica whose node stays away is rebuilt elsewhere after spec.lostNodeTimeoutSeconds, or at once with "kubectl howdah rebuild".',
    commands: [kubectl(evidence, 'get', 'node', pod.spec?.nodeName ?? '')],
  });
}

function imageMissing(evidence: Evidence, pod: Pod): Finding | undefined {
  const stuck = containersOf(pod).find(({ state }) =>
    /ErrImage|ImagePull|InvalidImageName/.test(state?.waiting?.reason ?? ''),
  );
  if (!stuck) return undefined;
  const { name } = stuck;
  const image =
    [...(pod.spec?.initContainers ?? []), ...(pod.spec?.containers ?? [])].find((found) => found.name === name)
      ?.image ?? stuck.image;
  const told = eventsOf(evidence, pod, 'Failed').find(({ message }) => message?.startsWith('Failed to pull'))?.message;
  const why = told ?? stuck.state?.waiting?.message ?? stuck.state?.waiting?.reason ?? '';
  const { imageName, pooler } = evidence.database?.spec ?? {};
  const field =
    image === pooler?.imageName ? 'spec.pooler.imageName' : image === imageName ? 'spec.imageName' : undefined;
  const installed = "It came from the installation's settings. Have";
  const rename =
    name === 'install-agent'
      ? `${installed} RELATED_IMAGE_AGENT corrected, and set the annotation ${Annotation.updateRequestedAt}`
      : field
        ? `Correct or remove ${field}`
        : `${installed} those corrected, or set spec.imageName`;
  const cure = firstMatch(why, [
    [
      /\b40[13] |unauthorized|denied|authoriz/i,
      `The registry wants a login, or has no such image. Name a pull Secret in spec.imagePullSecrets. If the name is wrong: ${rename}.`,
    ],
    [
      /no such host|connection refused|timeout|unreachable|x509|tls:/,
      `The node cannot reach that registry. ${rename}, or mend the way there.`,
    ],
  ]);
  return problem('ImagePullFailed', {
    summary: `The image "${image}" cannot be pulled.`,
    evidence: [`${called(pod)}: ${why}`],
    cure: cure ?? `${rename}, or push that image.`,
    commands: [edit(evidence)],
  });
}

function notStarted(evidence: Evidence, pod: Pod): Finding | undefined {
  const containers = containersOf(pod);
  const refused = containers.find(({ state }) => /^(CreateContainer|RunContainer)/.test(state?.waiting?.reason ?? ''));
  const begun = containers.some(({ state }) => !state?.waiting);
  const [event] = begun
    ? []
    : eventsOf(evidence, pod, 'FailedMount', 'FailedAttachVolume', 'FailedCreatePodSandBox', 'Pulling', 'Pulled');
  const why = refused?.state?.waiting?.message ?? (event?.type === 'Warning' ? event.message : undefined);
  if (!why) return undefined;
  return problem('PodCannotStart', {
    summary: `Node "${pod.spec?.nodeName ?? ''}" cannot start a pod.`,
    evidence: [`${called(pod)}: ${why}`],
    cure: 'Fix the volume, Secret or network that the message names. The node keeps trying.',
    commands: [kubectl(evidence, 'describe', 'pod', pod.metadata.name)],
  });
}

function resourcesField(container: string): string {
  return (
    { postgres: 'resources', prepare: 'resources', pgbouncer: 'pooler.resources' }[container] ?? 'sidecarResources'
  );
}

/** The container runtime itself needs more, and each one says so in other words. */
const LEAST_MEMORY_BYTES = 12 * 2 ** 20;

function tooLittleMemory(evidence: Evidence, pod: Pod): Finding | undefined {
  const starved = [...(pod.spec?.containers ?? []), ...(pod.spec?.initContainers ?? [])].find(({ resources }) => {
    const limit = parseQuantity(resources?.limits?.memory ?? 0);
    return limit > 0 && limit < LEAST_MEMORY_BYTES;
  });
  if (!starved) return undefined;
  return problem('OutOfMemory', {
    summary: `Container "${starved.name}" may use too little memory to start.`,
    evidence: [`${called(pod)} limits it to ${starved.resources?.limits?.memory ?? ''}.`],
    cure: `Raise spec.${resourcesField(starved.name)}.limits.memory, and give it in Mi or Gi: m means a thousandth of a byte.`,
    commands: [edit(evidence)],
  });
}

function outOfMemory(evidence: Evidence, pod: Pod): Finding | undefined {
  const killed = containersOf(pod).find(({ ready, state, lastState }) => {
    const { reason, finishedAt = '' } = state?.terminated ?? lastState?.terminated ?? {};
    return !ready && reason === 'OOMKilled' && evidence.now - Date.parse(finishedAt) < RECENT_MS;
  });
  if (!killed) return undefined;
  const field = resourcesField(killed.name);
  const settings = field === 'resources' ? ', or lower shared_buffers, work_mem and max_connections' : '';
  return problem('OutOfMemory', {
    summary: `Container "${killed.name}" is killed for using more memory than it may.`,
    evidence: [`${called(pod)} has restarted it ${killed.restartCount} times.`],
    cure: `Raise spec.${field}.limits.memory${settings}.`,
    commands: [edit(evidence)],
  });
}

const TAKE_BACK =
  'Take back the last change to spec.parameters or spec.shared_preload_libraries. The instance then starts by itself.';
const COMPLAINTS: [RegExp, Pick<Finding, 'cause' | 'summary' | 'cure'>][] = [
  [
    /could not (map anonymous|create) shared memory/,
    {
      cause: 'OutOfMemory',
      summary: 'PostgreSQL cannot get the shared memory that its settings need.',
      cure: 'Lower shared_buffers or max_connections in spec.parameters. The instance then starts by itself.',
    },
  ],
  [
    /terminated by signal 9/,
    {
      cause: 'OutOfMemory',
      summary: "One of PostgreSQL's processes was killed, as the kernel does when memory runs out.",
      cure: 'Raise spec.resources.limits.memory, or lower shared_buffers, work_mem and max_connections.',
    },
  ],
  [
    /invalid value for parameter|unrecognized configuration parameter|configuration file .* contains errors|FATAL.*could not (access file|load library)/,
    { cause: 'BadParameter', summary: 'PostgreSQL cannot start with its settings.', cure: TAKE_BACK },
  ],
  [
    /\(401\)|Unauthorized/,
    {
      cause: 'TokenVoid',
      summary: "The API server does not accept the pods' tokens, as after their ServiceAccount was deleted.",
      cure: "Delete the instances' pods. Their volumes are kept.",
    },
  ],
  [
    /certificate verify failed|certificate (has )?expired/,
    {
      cause: 'CertificateRejected',
      summary: "The instances do not accept each other's certificates.",
      cure: 'See that database-controller runs and that the Database is not paused, and then delete this pod.',
    },
  ],
  [
    /could not locate a valid checkpoint|invalid page in block|incorrect checksum|could not read block/,
    {
      cause: 'DataDamaged',
      summary: "An instance's files are damaged.",
      cure: "If another instance is the primary, delete this one's claim, and it gets a new copy. Otherwise restore a Backup into a new Database.",
    },
  ],
];

/** Patroni stays up while PostgreSQL fails to start, so only the log tells. */
function complaint(evidence: Evidence, pod: Pod): Finding | undefined {
  const lines = componentOf(pod) === 'instance' ? (evidence.logs[pod.metadata.name] ?? []).map(readable) : [];
  const line = lines.findLast((line) => firstMatch(line, COMPLAINTS));
  const known = line && firstMatch(line, COMPLAINTS);
  if (!known) return undefined;
  return problem(known.cause, {
    ...known,
    evidence: [`${pod.metadata.name} says: ${line.split('\n')[0] ?? ''}`],
    commands: [kubectl(evidence, 'howdah', 'logs', evidence.name, '--instance', pod.metadata.name)],
  });
}

function crashing(evidence: Evidence, pod: Pod): Finding | undefined {
  const failed = containersOf(pod).find(
    ({ state }) => state?.waiting?.reason === 'CrashLoopBackOff' || state?.terminated?.exitCode,
  );
  const exit = failed?.state?.terminated ?? failed?.lastState?.terminated;
  if (!failed || !exit || pod.metadata.deletionTimestamp) return undefined;
  const ending = readExit(exit, Prepared);
  const reported = 'failure' in ending && ending.failure.code ? ending.failure : undefined;
  // With these it only waits for the controller, and the Database's own condition says for what.
  if (reported?.code === FailureCode.enum.Undecided || reported?.code === FailureCode.enum.Pending) return undefined;
  const when = exit.finishedAt ? ` ${ago(exit.finishedAt, evidence.now)}` : '';
  return problem('ContainerCrashing', {
    summary: `Container "${failed.name}" keeps stopping.`,
    evidence: [
      `In ${pod.metadata.name} it exited with ${exit.exitCode}${when}.`,
      reported
        ? `It says: ${reported.message}`
        : lastError(evidence.logs[pod.metadata.name] ?? exit.message?.split('\n')),
    ],
    cure: 'Fix what its log complains of. If this began with a change to the Database, take that back.',
    commands: [kubectl(evidence, 'logs', pod.metadata.name, '-c', failed.name, '--tail=50')],
  });
}

/** A server that is starting or stopping turns clients away, which is no cause of anything. */
export function lastError(log: string[] = []): string | undefined {
  const lines = log.filter((line) => line.trim() && !/the database system is/.test(line)).map(readable);
  const line = lines.findLast((line) => /\b(PANIC|FATAL|ERROR|CRITICAL)\b/.test(line)) ?? lines.at(-1);
  return line && `Its log says: ${line.split('\n')[0]?.slice(0, 500) ?? ''}`;
}

/** A service mesh puts its own first. */
function ownContainer(containers: Container[]): Container | undefined {
  return containers.find(({ command }) => command?.includes('tini')) ?? containers[0];
}
