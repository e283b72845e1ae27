/** What every pod of the PostgreSQL image needs, whichever controller makes it. All pass the `restricted` level. */
import { basename } from 'node:path';
import { Path } from '@howdah/agent-protocol';
import { formatQuantity, parseQuantity, type Container, type PodSpec, type PodTemplate } from '@howdah/kube';
import type { Resources } from './fields.ts';
import { Label } from './labels.ts';
import { placement, type Placing } from './placement.ts';
import type { PodSettings } from './pod-settings.ts';
import { hasOwnUid, podSecurityContext } from './security-context.ts';

export const RESTRICTED = {
  terminationMessagePolicy: 'FallbackToLogsOnError',
  securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
};

export const EPHEMERAL = 'ephemeral-storage';
/** Node and the agent take about 130 MiB. */
const AGENT_BYTES = 192 * 2 ** 20;
const agentMount = { name: 'agent', mountPath: Path.agent };

const passwdMount = { name: agentMount.name, subPath: basename(Path.passwd), mountPath: '/etc/passwd', readOnly: true };

/** The archive's server, backup Jobs and restores all mount the volume here, at the same time. */
export const archiveMount: NonNullable<Container['volumeMounts']>[number] = {
  name: 'archive',
  mountPath: Path.archiveVolume,
};

/** Where the agent learns how to reach an archive. */
export const accessMount: NonNullable<Container['volumeMounts']>[number] = {
  name: 'archive-access',
  mountPath: Path.archiveAccess,
  readOnly: true,
};

interface Metadata {
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

/** Our own labels and annotations, over those that the user asked every child to inherit. */
export function inherit({ inheritedMetadata = {} }: PodSettings, own: Metadata): Metadata {
  const annotations = (inheritedMetadata.annotations ?? own.annotations) && {
    ...inheritedMetadata.annotations,
    ...own.annotations,
  };
  return { labels: { ...inheritedMetadata.labels, ...own.labels }, annotations };
}

export function postgresPod(
  settings: PodSettings,
  pod: Placing & Metadata & { tlsSecretName: string; agentImage: string },
  { volumes = [], initContainers = [], containers, ...rest }: PodSpec,
): PodTemplate {
  const labels = { ...pod.peers, ...pod.labels, ...(pod.archiveClaim && { [Label.archiveClaim]: pod.archiveClaim }) };
  const withAccount = (container: Container): Container =>
    hasOwnUid(settings) ? { ...container, volumeMounts: [...(container.volumeMounts ?? []), passwdMount] } : container;
  return {
    metadata: inherit(settings, { labels, annotations: pod.annotations }),
    spec: {
      ...placement(settings, pod),
      imagePullSecrets: settings.imagePullSecrets,
      automountServiceAccountToken: false,
      enableServiceLinks: false,
      securityContext: podSecurityContext(settings, pod.archiveClaim),
      ...rest,
      initContainers: [installAgent(pod.agentImage, settings, containers), ...initContainers.map(withAccount)],
      containers: containers.map(withAccount),
      volumes: [
        // PostgreSQL and pgBackRest refuse a key that everyone can read.
        { name: 'tls', secret: { secretName: pod.tlsSecretName, defaultMode: 0o440 } },
        { name: 'tmp', emptyDir: {} },
        { name: agentMount.name, emptyDir: {} },
        ...volumes,
      ],
    },
  };
}

/** The copy counts against the pod's limit on ephemeral storage, which is the largest of this and the others' sum. */
function installAgent(image: string, { sidecarResources }: PodSettings, others: Container[]): Container {
  const { requests, limits } = resourcesOf(sidecarResources);
  const given = others.reduce((sum, { resources }) => sum + parseQuantity(resources?.limits?.[EPHEMERAL] ?? 0), 0);
  const room = given > 0 && {
    requests: { [EPHEMERAL]: formatQuantity(AGENT_BYTES), ...requests },
    limits: { ...limits, [EPHEMERAL]: formatQuantity(given + AGENT_BYTES) },
  };
  return {
    ...RESTRICTED,
    name: 'install-agent',
    image,
    args: ['install'],
    resources: room || { requests, limits },
    volumeMounts: [agentMount],
  };
}

interface PostgresContainer extends Omit<Container, 'command' | 'args'> {
  /** One of the agent's `bin`, with its arguments. */
  program: [string, ...string[]];
  resources: NonNullable<Container['resources']>;
  /** It starts only when no other container has the data volume, and has it until it ends. */
  locksVolume?: boolean;
}

export function postgresContainer(container: PostgresContainer): Container {
  const {
    program: [name, ...args],
    locksVolume,
    volumeMounts = [],
    ...rest
  } = container;
  return {
    ...RESTRICTED,
    command: [...(locksVolume ? ['flock', '--no-fork', Path.volume] : []), 'tini', '--', `${Path.agent}/bin/${name}`],
    args: args.length > 0 ? args : undefined,
    ...rest,
    volumeMounts: [
      { name: 'tls', mountPath: Path.tls, readOnly: true },
      { name: 'tmp', mountPath: '/tmp' },
      { ...agentMount, readOnly: true },
      ...volumeMounts,
    ],
  };
}

/**
 * What the user asked for, with our request for CPU or memory where they named neither request nor limit.
 * Each amount has one spelling, so that changing `0.5` to `500m` changes no template and restarts nothing.
 */
export function resourcesOf(
  { requests = {}, limits }: Resources = {},
  usual = { cpu: '10m', memory: '32Mi' },
): NonNullable<Container['resources']> {
  const spell = (amounts: [string, string | number][]): Record<string, string> =>
    Object.fromEntries(amounts.sort().map(([name, amount]) => [name, formatQuantity(parseQuantity(amount))]));
  const unnamed = Object.entries(usual).filter(([name]) => !(name in requests) && !(limits && name in limits));
  return {
    requests: spell([...unnamed, ...Object.entries(requests)]),
    limits: limits && spell(Object.entries(limits)),
  };
}
