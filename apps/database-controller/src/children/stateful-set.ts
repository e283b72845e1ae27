import {
  accessMount,
  Annotation,
  GROUP,
  postgresContainer,
  postgresPod,
  resourcesOf,
  type Database,
} from '@howdah/api';
import type { Container, Manifest, PodTemplate, StatefulSet } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { Lineage } from '../lineage.ts';
import { childMetadata, DATA_VOLUME, instanceLabels, namesOf, ordinalOf, Port, secretName } from '../names.ts';
import { resourcesInForce } from '../resources.ts';
import { claimTemplate } from '../volumes.ts';
import { pgbackrestServer } from './archive-server.ts';
import { exporter } from './exporter.ts';
import { SCOPE_LABEL } from './patroni-state.ts';
import { IMAGE_NOTE, instanceImage, podSettingsOf } from './pod-settings.ts';

export function statefulSet(
  database: Database,
  lineage: Lineage,
  leader: string | undefined,
  stored: StatefulSet | undefined,
): Manifest<StatefulSet> {
  const { instances, pods } = namesOf(database);
  const replicas = lineage.offline ? 0 : database.spec.replicas;
  return {
    metadata: childMetadata(database, instances),
    spec: {
      // The instance with the newest data stays until the primary has moved off it.
      replicas: replicas > 0 && leader ? Math.max(replicas, ordinalOf(leader) + 1) : replicas,
      serviceName: pods,
      podManagementPolicy: 'Parallel',
      // Kubernetes would restart pods in an order that knows nothing of the primary or of a running backup.
      updateStrategy: { type: 'OnDelete' },
      selector: { matchLabels: instanceLabels(database) },
      template: instancePod(database, lineage, restartRequest(database, stored)),
      // The template cannot change, so a larger size goes to the claims themselves.
      volumeClaimTemplates: stored?.spec?.volumeClaimTemplates?.map(keptTemplate) ?? [claimTemplate(database, lineage)],
    },
  };
}

export function versionIn({ spec }: Manifest<StatefulSet>): string | undefined {
  return spec?.template.spec?.containers[0]?.env?.find(({ name }) => name === 'POSTGRES_VERSION')?.value;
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

function instancePod(database: Database, lineage: Lineage, annotations: Record<string, string>): PodTemplate {
  const { account, config, access, sourceAccess, scope } = namesOf(database);
  const pods = podSettingsOf(database, lineage);
  const image = instanceImage(database, lineage);
  const fromPod = (name: string, fieldPath: string): NonNullable<Container['env']>[number] => ({
    name,
    valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath } },
  });
  const patroni = (path: string): Container['livenessProbe'] => ({
    httpGet: { path, port: Port.patroni, scheme: 'HTTPS' },
    timeoutSeconds: 5,
  });
  const data = [
    { name: DATA_VOLUME, mountPath: '/var/lib/howdah' },
    { name: 'socket', mountPath: '/run/postgresql' },
  ];
  const main = {
    image,
    resources: resourcesOf(resourcesInForce(database).instance, { cpu: '100m', memory: '256Mi' }),
    volumeMounts: [
      ...data,
      { name: 'config', mountPath: '/etc/howdah/config', readOnly: true },
      { name: 'shm', mountPath: '/dev/shm' },
    ],
  };
  const version = { name: 'POSTGRES_VERSION', value: String(lineage.version) };
  const stanza = { name: 'PGBACKREST_STANZA', value: lineage.id };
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
      'kubectl.kubernetes.io/default-container': 'postgres',
    },
    tlsSecretName: secretName(database, 'instance'),
  };

  return postgresPod(pods, identity, {
    serviceAccountName: account,
    automountServiceAccountToken: true,
    terminationGracePeriodSeconds: 120,
    initContainers: [
      postgresContainer({
        ...main,
        name: 'prepare',
        args: ['prepare-data'],
        env: [fromPod('POD_NAME', 'metadata.name'), version],
        volumeMounts: [...main.volumeMounts, { ...accessMount, name: 'source-access' }],
      }),
    ],
    containers: [
      postgresContainer({
        ...main,
        name: 'postgres',
        args: ['run-instance'],
        env: [fromPod('POD_NAME', 'metadata.name'), fromPod('POD_IP', 'status.podIP'), version, stanza],
        volumeMounts: [...main.volumeMounts, accessMount],
        ports: [
          { name: 'postgres', containerPort: Port.postgres },
          { name: 'patroni', containerPort: Port.patroni },
        ],
        // Written out while it still serves, the buffers no longer hold up the shutdown that a successor waits for.
        lifecycle: { preStop: { exec: { command: ['checkpoint-primary'] } } },
        readinessProbe: { ...patroni('/health'), periodSeconds: 1, failureThreshold: 5 },
        livenessProbe: { ...patroni('/liveness'), periodSeconds: 10, failureThreshold: 6 },
      }),
      pgbackrestServer(pods, { image, env: [stanza], volumeMounts: [...data, accessMount] }),
      exporter(pods, {
        image,
        args: ['export-metrics', 'instance'],
        volumeMounts: [
          ...[...data, { name: 'config', mountPath: '/etc/howdah/config' }].map((mount) => ({
            ...mount,
            readOnly: true,
          })),
          // Kubernetes leaves out the pod's token where something else is mounted.
          { name: 'config', mountPath: '/var/run/secrets/kubernetes.io/serviceaccount', readOnly: true },
        ],
      }),
    ],
    volumes: [
      { name: 'config', configMap: { name: config } },
      { name: accessMount.name, secret: { secretName: access, defaultMode: 0o440 } },
      { name: 'source-access', secret: { secretName: sourceAccess, defaultMode: 0o440, optional: true } },
      { name: 'socket', emptyDir: {} },
      { name: 'shm', emptyDir: { medium: 'Memory' } },
    ],
  });
}
