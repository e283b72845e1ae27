/** PgBouncer, in pods of its own so that it outlives the primary. The image's `follow-primary` steers it. */
import { postgresContainer, postgresPod, resourcesOf, type Database, type PodSettings } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { ConfigMap, Deployment, PodDisruptionBudget, Service, type Manifest } from '@howdah/kube';
import type { Lineage } from '../lineage.ts';
import { childMetadata, hostOf, namesOf, poolerLabels, Port, secretName } from '../names.ts';
import type { Note } from '../report.ts';
import { resourcesInForce } from '../resources.ts';
import { disruptionBudget, isLongUnready } from './disruption-budget.ts';
import { exporter } from './exporter.ts';
import { service } from './services.ts';

type Pooler = NonNullable<Database['spec']['pooler']>;

/** Returns what is awaited. */
export async function applyPooler(
  database: Database,
  lineage: Lineage,
  { image, pods }: { image: string; pods: PodSettings },
  ctx: Context<Database>,
): Promise<Note | undefined> {
  const { pooler, services } = database.spec;
  const name = namesOf(database).pooler;
  if (!pooler) {
    for (const kind of [Service, Deployment, PodDisruptionBudget, ConfigMap]) await ctx.prune(kind, name);
    return undefined;
  }

  const selector = poolerLabels(database);
  await ctx.apply(ConfigMap, poolerConfig(database, pooler));
  await ctx.apply(Service, service(database, name, 'postgres', selector, services?.pooler));
  // An update reaches it only once the primary runs that image.
  const running = ctx.child(Deployment, name)?.spec?.template.spec?.containers[0]?.image;
  const pinnedImage = image === lineage.pinnedImage ? image : (running ?? lineage.pinnedImage);
  const wanted = poolerDeployment(database, pooler, { ...lineage, pinnedImage }, pods);
  const { metadata, spec, status = {} } = await ctx.apply(Deployment, wanted);
  const givenUpOn = isLongUnready(database, ctx.now()) ? (status.unavailableReplicas ?? 0) : 0;
  await ctx.apply(PodDisruptionBudget, disruptionBudget(database, name, selector, 1 + givenUpOn));

  const { observedGeneration, replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status;
  const counts = [replicas, updatedReplicas, availableReplicas];
  if (observedGeneration === metadata.generation && counts.every((count) => count === spec?.replicas)) return undefined;
  return { reason: 'PoolerNotReady', message: `Waiting for the pods of its pooler, Deployment "${name}".` };
}

/** PgBouncer reloads this, so no client is cut off by a change. The rest of its settings are in the image. */
function poolerConfig(database: Database, pooler: Pooler): Manifest<ConfigMap> {
  const { poolMode = 'transaction', defaultPoolSize = 20, maxClientConnections = 1000 } = pooler;
  return {
    metadata: childMetadata(database, namesOf(database).pooler),
    data: {
      'pooler.ini': `pool_mode = ${poolMode}\ndefault_pool_size = ${defaultPoolSize}\nmax_client_conn = ${maxClientConnections}\n`,
    },
  };
}

export function poolerDeployment(
  database: Database,
  pooler: Pooler,
  lineage: Lineage,
  pods: PodSettings,
): Manifest<Deployment> {
  const { pooler: name, rw } = namesOf(database);
  const replicas = database.spec.replicas > 0 ? (pooler.replicas ?? 1) : 0;
  const common = {
    image: pooler.imageName ?? lineage.pinnedImage,
    env: [{ name: 'PRIMARY_SERVICE', value: hostOf(database, rw) }],
    volumeMounts: [{ name: 'config', mountPath: '/etc/howdah/config', readOnly: true }],
  };
  const containers = [
    postgresContainer({
      ...common,
      name: 'pgbouncer',
      args: ['run-pooler'],
      resources: resourcesOf(resourcesInForce(database).pooler, { cpu: '50m', memory: '32Mi' }),
      ports: [{ name: 'postgres', containerPort: Port.postgres }],
      readinessProbe: { tcpSocket: { port: Port.postgres }, periodSeconds: 2 },
      // It stops listening at SIGTERM, which must not be before the nodes have stopped sending it clients.
      lifecycle: { preStop: { exec: { command: ['sleep', '3'] } } },
    }),
    postgresContainer({
      ...common,
      name: 'follower',
      args: ['follow-primary'],
      resources: resourcesOf(pods.sidecarResources),
    }),
    exporter(pods, {
      image: common.image,
      args: ['export-metrics', 'pooler'],
      volumeMounts: [{ name: 'tmp', mountPath: '/tmp', readOnly: true }],
    }),
  ];
  return {
    metadata: childMetadata(database, name),
    spec: {
      replicas,
      // Several that must keep apart may leave no node for one more.
      strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, maxUnavailable: replicas > 1 ? 1 : 0 } },
      selector: { matchLabels: poolerLabels(database) },
      template: postgresPod(
        pods,
        { peers: poolerLabels(database), tlsSecretName: secretName(database, 'pooler') },
        { terminationGracePeriodSeconds: 20, containers, volumes: [{ name: 'config', configMap: { name } }] },
      ),
    },
  };
}
