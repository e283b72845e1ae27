/** All that a pass knows. It is read once, here, and every phase plans from it. */
import type { InstanceStatus } from '@howdah/agent-protocol';
import { Backup, pairIn, type Database } from '@howdah/api';
import { metadataOf, statusOf, type Context, type StatusView } from '@howdah/controller';
import { ConfigMap, Deployment, Job, PersistentVolumeClaim, StatefulSet, type KubeObject } from '@howdah/kube';
import type { DataPlane } from '../data-plane.ts';
import type { Images, Lineage } from '../model/lineage.ts';
import { namesOf, secretName } from '../model/names.ts';
import { volumesNamedBy, type VolumeSource } from '../model/volume-sources.ts';
import { observeAgents } from './agents.ts';
import { observeDisks, type Disk } from './disks.ts';
import { observeInstances, type Cluster } from './instances.ts';
import { observeOperation, type OperationState } from './operation.ts';
import { checkParameters, type ParameterCheck } from './parameters.ts';
import { observeRestore, type RestoreState } from './restore.ts';
import { observeSecrets, type Secrets } from './secrets.ts';
import { observeTrial, type Trial } from './trial.ts';

export interface Snapshot extends Secrets, OperationState {
  database: Database;
  lineage: Lineage;
  images: Images;
  now: number;

  // Its children.
  statefulSet?: StatefulSet;
  deployments: ReadonlyMap<string, Deployment>;
  configMaps: ReadonlyMap<string, ConfigMap>;
  jobs: Job[];
  trial?: Trial;
  /** Of every lineage that has had its name, and its archive's. */
  claims: PersistentVolumeClaim[];
  /** Whatever has the name of its archive's claim, if the spec asks for one. */
  archiveClaim?: PersistentVolumeClaim;

  // What belongs to others.
  backups: StatusView<Backup>[];
  /** The ConfigMaps that `migrations` name. */
  migrationFiles: ReadonlyMap<string, ConfigMap>;
  /** Those of `volumesNamedBy` that do not exist. */
  missingVolumes: VolumeSource[];
  /** Only while `restoreFrom` can still be corrected. */
  restore?: RestoreState;

  // What its pods say.
  cluster: Cluster;
  agents: ReadonlyMap<string, InstanceStatus>;
  disks: Disk[];
  parameterCheck?: ParameterCheck;
}

/** Disposing of it closes the sessions in `cluster`. */
export async function observe(
  database: Database,
  lineage: Lineage,
  images: Images,
  ctx: Context<Database>,
  plane: DataPlane,
): Promise<Snapshot & AsyncDisposable> {
  const { instances, archiveClaim: claimName } = namesOf(database);
  const secrets = await observeSecrets(database, lineage, ctx);
  const migrationFiles = [];
  for (const { migrations } of database.spec.databases)
    migrationFiles.push(migrations && (await ctx.whole(ConfigMap, migrations.configMap)));
  // Before anything is asked of PostgreSQL, so that its answers have all that a Job which has ended did.
  const operation = await observeOperation(database, ctx);
  const statefulSet = ctx.child(StatefulSet, instances) ?? (await ctx.live.child(StatefulSet, instances));
  const archiveClaim =
    database.spec.archive?.volume &&
    (ctx.get(PersistentVolumeClaim, claimName) ?? (await ctx.live.get(PersistentVolumeClaim, claimName)));

  await using sessions = new AsyncDisposableStack();
  const tls = pairIn(secrets.ownSecrets.get(secretName(database, 'admin')));
  const cluster = await observeInstances(database, lineage, statefulSet, ctx, { plane, tls, sessions });
  const [agents, disks, parameterCheck] = await Promise.all([
    observeAgents(cluster, plane, ctx.signal),
    observeDisks(database, cluster, ctx, plane),
    checkParameters(database, cluster),
  ]);
  const seen = {
    database,
    lineage,
    images,
    now: ctx.now(),
    ...secrets,
    ...operation,
    statefulSet,
    deployments: byName(ctx.related(Deployment)),
    configMaps: byName(ctx.related(ConfigMap)),
    jobs: ctx.related(Job),
    trial: await observeTrial(database, statefulSet, cluster, ctx),
    claims: ctx.related(PersistentVolumeClaim),
    archiveClaim,
    backups: ctx.related(statusOf(Backup)),
    migrationFiles: byName(migrationFiles.filter((map) => map !== undefined)),
    missingVolumes: volumesNamedBy(database).filter(({ kind, name }) => !ctx.get(metadataOf(kind), name)),
    cluster,
    agents,
    disks,
    parameterCheck,
  };
  const restore = await observeRestore(seen, ctx);
  const open = sessions.move();
  return { ...seen, restore, [Symbol.asyncDispose]: () => open.disposeAsync() };
}

function byName<Item extends KubeObject>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.metadata.name, item]));
}
