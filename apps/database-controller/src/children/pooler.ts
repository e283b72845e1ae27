/** PgBouncer, in pods of its own so that it outlives the primary. The agent steers it. */
import { File, Path, Port } from '@howdah/agent-protocol';
import {
  GROUP,
  hasOwnUid,
  postgresContainer,
  postgresPod,
  resourcesOf,
  type Database,
  type PodSettings,
} from '@howdah/api';
import type { ConfigMap, Container, Deployment, Manifest } from '@howdah/kube';
import type { Lineage } from '../model/lineage.ts';
import { childMetadata, hostOf, namesOf, poolerLabels, secretName, type PoolerRole } from '../model/names.ts';
import { resourcesInForce } from '../model/resources.ts';

export interface Pooler {
  role: PoolerRole;
  spec: NonNullable<Database['spec']['pooler']>;
  /** PgBouncer's, as far as the spec decides them. The rest come with the agent. */
  settings: Record<string, string>;
}

/** PgBouncer reloads this, so no client is cut off by a change. */
export function poolerConfig(database: Database, { role, settings }: Pooler): Manifest<ConfigMap> {
  // The Service chooses a replica for each connection. These soon end, so a replica that has left it is given up.
  const all = { ...(role === 'readOnlyPooler' && { server_lifetime: '60', server_idle_timeout: '60' }), ...settings };
  const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}\n`);
  return { metadata: childMetadata(database, namesOf(database)[role]), data: { [File.pooler]: lines.join('') } };
}

export function poolerDeployment(
  database: Database,
  { role, spec: pooler, settings }: Pooler,
  lineage: Lineage,
  pods: PodSettings,
): Manifest<Deployment> {
  const { [role]: name, rw, ro } = namesOf(database);
  const { terminationGracePeriodSeconds = 120 } = pooler;
  const { track_extra_parameters: tracked = '' } = settings;
  const isReadOnly = role === 'readOnlyPooler';
  const replicas = database.spec.replicas > 0 ? ((isReadOnly ? pooler.readOnly : pooler)?.replicas ?? 1) : 0;
  const common = {
    image: pooler.imageName ?? lineage.pinnedImage,
    volumeMounts: [{ name: 'config', mountPath: Path.config, readOnly: true }],
  };
  const containers = [
    postgresContainer({
      ...common,
      name: 'pgbouncer',
      program: ['run-pooler'],
      resources: resourcesOf(resourcesInForce(database).pooler, { cpu: '50m', memory: '32Mi' }),
      ports: [{ name: 'postgres', containerPort: Port.postgres }],
      readinessProbe: { tcpSocket: { port: Port.postgres }, periodSeconds: 2 },
      lifecycle: { preStop: { exec: { command: [`${Path.agent}/bin/await-drain`] } } },
    }),
    postgresContainer({
      ...common,
      name: 'follower',
      program: ['agent', 'follow-primary'],
      env: [
        { name: 'POD_IP', valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath: 'status.podIP' } } },
        { name: 'PRIMARY_SERVICE', value: hostOf(database, rw) },
        ...(isReadOnly ? [{ name: 'REPLICA_SERVICE', value: hostOf(database, ro) }] : []),
        { name: 'GRACE_PERIOD_SECONDS', value: String(terminationGracePeriodSeconds) },
      ],
      resources: resourcesOf(pods.sidecarResources),
    }),
    exporter(common.image, pods),
  ];
  return {
    metadata: childMetadata(database, name),
    spec: {
      replicas,
      // Several that must keep apart may leave no node for one more.
      strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, maxUnavailable: replicas > 1 ? 1 : 0 } },
      selector: { matchLabels: poolerLabels(database, role) },
      template: postgresPod(
        pods,
        {
          peers: poolerLabels(database, role),
          // PgBouncer learns only as it starts which settings to track, and each version has its own.
          annotations: { [`${GROUP}/tracked-settings`]: `${lineage.version} ${tracked}`.trim() },
          tlsSecretName: secretName(database, 'pooler'),
          agentImage: lineage.agentImage,
        },
        { terminationGracePeriodSeconds, containers, volumes: [{ name: 'config', configMap: { name } }] },
      ),
    },
  };
}

/** The image's `howdah_monitor` account, which PgBouncer does not take for its administrator. */
const EXPORTER_ID = 5433;

/** Anyone may talk to it, so it has an account of its own, and no certificate. */
function exporter(image: string, pods: PodSettings): Container {
  const { securityContext, volumeMounts, ...usual } = postgresContainer({
    name: 'metrics',
    image,
    program: ['run-pooler-exporter'],
    resources: resourcesOf(pods.sidecarResources),
    ports: [{ name: 'metrics', containerPort: Port.metrics }],
  });
  return {
    ...usual,
    // Where a policy has chosen the pod's uid, it may refuse any other.
    securityContext: {
      ...securityContext,
      ...(!hasOwnUid(pods) && { runAsUser: EXPORTER_ID, runAsGroup: EXPORTER_ID }),
    },
    volumeMounts: volumeMounts
      ?.filter(({ mountPath }) => mountPath !== Path.tls)
      .map((mount) => ({ ...mount, readOnly: true })),
  };
}
