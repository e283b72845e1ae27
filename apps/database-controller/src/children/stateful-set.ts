import { Path, Port } from '@howdah/agent-protocol';
import {
  accessMount,
  Annotation,
  GROUP,
  instanceNames,
  otherPrograms,
  postgresContainer,
  postgresPod,
  resourcesOf,
  type Database,
} from '@howdah/api';
import { parseQuantity, type Container, type Manifest, type PodTemplate, type StatefulSet } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { Volumes } from '../model/claims.ts';
import { containerIn } from '../model/containers.ts';
import type { Lineage } from '../model/lineage.ts';
import {
  childMetadata,
  DATA_VOLUME,
  instanceLabels,
  namesOf,
  ordinalOf,
  secretName,
  WAL_VOLUME,
} from '../model/names.ts';
import { withShape } from '../model/pod-shape.ts';
import { resourcesInForce } from '../model/resources.ts';
import { onlineUpgradeOf } from '../model/upgrade.ts';
import { claimTemplate, walClaimTemplate } from './claims.ts';
import { pgbackrestServer } from './archive-server.ts';
import { extrasOf } from './instance-extras.ts';
import { SCOPE_LABEL } from './patroni-state.ts';
import { AGENT_NOTE, IMAGE_NOTE, instanceImage, podSettingsOf } from './pod-settings.ts';

export function statefulSet(
  database: Database,
  lineage: Lineage,
  leader: string | undefined,
  stored: StatefulSet | undefined,
  { data, wal }: Volumes = { data: database.spec.storage, wal: database.spec.walStorage },
): Manifest<StatefulSet> {
  const { instances, pods } = namesOf(database);
  // These cannot change, so a larger size goes to the claims themselves.
  const volumeClaimTemplates = stored?.spec?.volumeClaimTemplates?.map(keptTemplate) ?? [
    claimTemplate(database, lineage, data),
    ...(wal ? [walClaimTemplate(database, wal)] : []),
  ];
  const hasWal = volumeClaimTemplates.some(({ metadata }) => metadata?.name === WAL_VOLUME);
  return {
    metadata: childMetadata(database, instances),
    spec: {
      ...ordinalsFor(lineage.offline ? [] : instanceNames(database), leader),
      serviceName: pods,
      podManagementPolicy: 'Parallel',
      // Kubernetes would restart pods in an order that knows nothing of the primary or of a running backup.
      updateStrategy: { type: 'OnDelete' },
      selector: { matchLabels: instanceLabels(database) },
      template: withShape(instancePod(database, lineage, restartRequest(database, stored), hasWal)),
      volumeClaimTemplates,
    },
  };
}

/** The instance with the newest data stays until the primary has moved off it. */
function ordinalsFor(wanted: string[], leader: string | undefined): { replicas: number; ordinals?: { start: number } } {
  if (wanted.length === 0) return { replicas: 0 };
  const ordinals = [...wanted, ...(leader ? [leader] : [])].map(ordinalOf);
  const start = Math.min(...ordinals);
  return { replicas: Math.max(...ordinals) + 1 - start, ...(start > 0 && { ordinals: { start } }) };
}

export function podsIn(set: Manifest<StatefulSet> | undefined): string[] {
  const { replicas = 0, ordinals: { start = 0 } = {} } = set?.spec ?? {};
  return Array.from({ length: replicas }, (_, index) => `${set?.metadata.name ?? ''}-${start + index}`);
}

/** Kubernetes keeps an init container's resources reserved for the pod's life, and cannot resize them. */
function forPreparing({ requests, limits }: NonNullable<Container['resources']>): NonNullable<Container['resources']> {
  const most: Partial<Record<string, string>> = { cpu: '2', memory: '1Gi' };
  const capped = (amounts?: Record<string, string>): Record<string, string> | undefined =>
    amounts &&
    Object.fromEntries(
      Object.entries(amounts).map(([name, amount]) => [
        name,
        parseQuantity(amount) > parseQuantity(most[name] ?? amount) ? (most[name] ?? amount) : amount,
      ]),
    );
  return { requests: capped(requests), limits: capped(limits) };
}

export function versionsIn({ spec }: Manifest<StatefulSet>): string {
  const { env = [] } = containerIn(spec?.template.spec, 'postgres') ?? {};
  return env
    .flatMap(({ name, value }) => (['POSTGRES_VERSION', 'HOWDAH_NEW_VERSION'].includes(name) ? value : []))
    .join();
}

/** Taking the annotation off the Database is no reason to restart once more. */
function restartRequest({ metadata }: Database, stored: StatefulSet | undefined): Record<string, string> {
  const key = Annotation.restartRequestedAt;
  const value = metadata.annotations?.[key] ?? stored?.spec?.template.metadata?.annotations?.[key];
  return value ? { [key]: value } : {};
}

type Template = NonNullable<NonNullable<StatefulSet['spec']>['volumeClaimTemplates']>[number];

/** The template as `claimTemplate` once made it, without what the server has added. */
function keptTemplate({
  metadata: { name, labels, annotations } = {},
  spec: { accessModes, storageClassName, resources } = {},
}: Template): Template {
  return { metadata: { name, labels, annotations }, spec: { accessModes, storageClassName, resources } };
}

export function instancePod(
  database: Database,
  lineage: Lineage,
  annotations: Record<string, string>,
  hasWal: boolean,
): PodTemplate {
  const { account, config, access, sourceAccess, scope } = namesOf(database);
  const pods = podSettingsOf(database, lineage);
  const image = instanceImage(database, lineage);
  const fromPod = (name: string, fieldPath: string): NonNullable<Container['env']>[number] => ({
    name,
    valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath } },
  });
  const data = [
    { name: DATA_VOLUME, mountPath: Path.volume },
    ...(hasWal ? [{ name: WAL_VOLUME, mountPath: Path.walVolume }] : []),
    { name: 'socket', mountPath: Path.socket },
  ];
  const extras = extrasOf(database);
  const resources = resourcesOf(resourcesInForce(database).instance, { cpu: '100m', memory: '256Mi' });
  // With both versions, the agent finds out which is to serve, and the template stays the same across a move.
  const upgrade = onlineUpgradeOf(database);
  const version = upgrade?.from ?? lineage.version;
  const other = otherPrograms(upgrade && { version: upgrade.to, image: upgrade.online.image }, forPreparing(resources));

  const env = [
    fromPod('POD_NAME', 'metadata.name'),
    fromPod('POD_IP', 'status.podIP'),
    { name: 'POSTGRES_VERSION', value: String(version) },
    ...(upgrade ? [{ name: 'HOWDAH_NEW_VERSION', value: String(upgrade.to) }] : []),
    ...extras.env,
  ];
  const main = {
    image,
    locksVolume: true,
    resources,
    envFrom: database.spec.envFrom,
    volumeMounts: [
      ...data,
      { name: 'config', mountPath: Path.config, readOnly: true },
      { name: 'shm', mountPath: '/dev/shm' },
      ...other.volumeMounts,
      ...(database.spec.volumeMounts ?? []),
    ],
  };
  // A cloud's webhook reads the account's annotations only as a pod is made.
  const { serviceAccountAnnotations: granted } = database.spec;
  const accountNote = granted && { [`${GROUP}/account`]: digest(Object.entries(granted).sort()) };

  const identity = {
    peers: instanceLabels(database),
    labels: { [SCOPE_LABEL]: scope },
    annotations: {
      ...annotations,
      ...accountNote,
      [IMAGE_NOTE]: image,
      [AGENT_NOTE]: lineage.agentImage,
      'kubectl.kubernetes.io/default-container': 'postgres',
    },
    tlsSecretName: secretName(database, 'instance'),
    agentImage: lineage.agentImage,
  };

  return postgresPod(pods, identity, {
    serviceAccountName: account,
    automountServiceAccountToken: true,
    terminationGracePeriodSeconds: 120,
    initContainers: [
      ...other.initContainers,
      postgresContainer({
        ...main,
        name: 'prepare',
        program: ['agent', 'prepare'],
        resources: forPreparing(resources),
        env,
        volumeMounts: [...main.volumeMounts, { ...accessMount, name: 'source-access' }],
      }),
    ],
    containers: [
      postgresContainer({
        ...main,
        name: 'postgres',
        program: ['run-instance'],
        env: [
          ...env,
          { name: 'PGBACKREST_STANZA', value: lineage.id },
          // For `kubectl exec`: what a newer pg_dump writes does not load into this version.
          {
            name: 'PATH',
            value: `${Path.agent}/bin:/usr/lib/postgresql/${version}/bin:/usr/local/bin:/usr/bin:/bin`,
          },
        ],
        volumeMounts: [
          ...main.volumeMounts,
          accessMount,
          { name: 'source-access', mountPath: Path.sourceAccess, readOnly: true },
        ],
        ports: [
          { name: 'postgres', containerPort: Port.postgres },
          { name: 'patroni', containerPort: Port.patroni },
          { name: 'metrics', containerPort: Port.metrics },
        ],
        lifecycle: { preStop: { exec: { command: [`${Path.agent}/bin/agent`, 'before-stop'] } } },
        readinessProbe: {
          httpGet: { path: '/ready', port: Port.metrics },
          timeoutSeconds: 5,
          periodSeconds: 1,
          failureThreshold: 5,
        },
        // Of Patroni itself, so that no fault of the agent's restarts PostgreSQL.
        livenessProbe: {
          httpGet: { path: '/liveness', port: Port.patroni, scheme: 'HTTPS' },
          timeoutSeconds: 5,
          periodSeconds: 10,
          failureThreshold: 6,
        },
      }),
      pgbackrestServer(pods, 'run-pgbackrest', { image, volumeMounts: data }),
      ...extras.sidecars,
    ],
    volumes: [
      { name: 'config', configMap: { name: config } },
      { name: accessMount.name, secret: { secretName: access, defaultMode: 0o440 } },
      { name: 'source-access', secret: { secretName: sourceAccess, defaultMode: 0o440, optional: true } },
      { name: 'socket', emptyDir: {} },
      { name: 'shm', emptyDir: { medium: 'Memory' } },
      ...other.volumes,
      ...(database.spec.volumes ?? []),
    ],
  });
}
