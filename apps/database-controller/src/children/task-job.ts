/** The Job of a task, and the ConfigMap with its files. */
import { Path } from '@howdah/agent-protocol';
import { agentPod, componentLabels, inherit, Label, type Database, type Operation } from '@howdah/api';
import { parseQuantity, type ConfigMap, type Job, type Manifest, type PersistentVolumeClaim } from '@howdah/kube';
import { childName } from '@howdah/naming';
import { instanceClaims, sizeOf, walClaims } from '../model/claims.ts';
import type { Images } from '../model/lineage.ts';
import { DATA_VOLUME, secretName, WAL_VOLUME } from '../model/names.ts';
import { resourcesInForce } from '../model/resources.ts';
import type { Task } from '../model/task.ts';
import { claimSpec } from './claims.ts';

/** With the instances stopped, a pod that is killed is replaced by the Job itself. One that says why it failed is not. */
const AGAIN_IF_KILLED = {
  backoffLimit: 2,
  podFailurePolicy: { rules: [{ action: 'FailJob', onExitCodes: { operator: 'In', values: [1] } }] },
};

export function jobName({ metadata }: Database, { type, id }: Operation): string {
  return childName(metadata.name, `${type.toLowerCase()}-${id}`);
}

function labelsOf({ metadata }: Database): Record<string, string> {
  return { ...componentLabels('task'), [Label.task]: metadata.name };
}

/** It has only what is to run, and lasts as long as the operation. */
export function taskFiles(
  database: Database,
  files: Record<string, string>,
  operation: Operation,
): Manifest<ConfigMap> {
  return { metadata: { name: jobName(database, operation), labels: labelsOf(database) }, data: files };
}

/** As large as an instance's volumes, since the whole Database is restored to it. */
export function scratchClaim(
  database: Database,
  name: string,
  claims: PersistentVolumeClaim[],
): Manifest<PersistentVolumeClaim> {
  const { apiVersion, kind, metadata, spec } = database;
  const data = instanceClaims(database, database.status?.lineage ?? '', claims).map(sizeOf);
  const bytes =
    Math.max(...[spec.storage.size, ...data].map(parseQuantity)) + parseQuantity(spec.walStorage?.size ?? 0);
  const labels = { ...labelsOf(database), [Label.database]: metadata.name };
  return {
    metadata: {
      name,
      ...inherit(spec, { labels }),
      ownerReferences: [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }],
    },
    spec: claimSpec({ ...spec.storage, size: String(bytes) }),
  };
}

/** `instance` is the one on whose volume an offline task works. */
export function taskJob(
  {
    database,
    images,
    now,
    claims,
  }: { database: Database; images: Images; now: number; claims: PersistentVolumeClaim[] },
  task: Task,
  operation: Operation,
  instance?: string,
): Manifest<Job> {
  const { image = '', pods = {}, archive } = database.status ?? {};
  const [name, labels] = [jobName(database, operation), labelsOf(database)];
  const ofInstance = (
    volume: string,
    mountPath: string,
  ): NonNullable<Parameters<typeof agentPod>[2]['volumes']>[number] => ({
    name: volume,
    persistentVolumeClaim: { claimName: `${volume}-${instance ?? ''}` },
    mountPath,
  });
  const hasWal = walClaims(database, claims).some(
    ({ metadata }) => metadata.name === `${WAL_VOLUME}-${instance ?? ''}`,
  );
  const volumes = [
    ...(instance ? [ofInstance(DATA_VOLUME, Path.volume)] : []),
    ...(hasWal ? [ofInstance(WAL_VOLUME, Path.walVolume)] : []),
    ...(task.scratchClaim
      ? [{ name: 'scratch', persistentVolumeClaim: { claimName: task.scratchClaim }, mountPath: Path.volume }]
      : []),
    ...(task.files ? [{ name: 'files', configMap: { name }, mountPath: Path.files }] : []),
  ];
  return {
    metadata: { name, ...inherit(pods, { labels }) },
    spec: {
      activeDeadlineSeconds: Math.max(1, Math.floor((Date.parse(operation.expiresAt) - now) / 1000)),
      ...(task.offline ? AGAIN_IF_KILLED : { backoffLimit: 0 }),
      ttlSecondsAfterFinished: 3600,
      template: agentPod(pods, task.call, {
        labels,
        image: task.image ?? image,
        agent: { image: images.agent, imagePullSecrets: images.pullSecrets },
        tlsSecretName: secretName(
          database,
          task.backsUp ? 'archive' : task.database === undefined ? 'admin' : 'worker',
        ),
        archive: archive && (task.scratchClaim || task.backsUp) ? { ...archive, writes: task.backsUp } : undefined,
        volumes,
        alsoPrograms: task.alsoPrograms,
        env: task.env,
        // The steps of an upgrade run servers of their own.
        resources: task.type === 'Upgrade' && !task.backsUp ? (resourcesInForce(database).instance ?? {}) : undefined,
      }),
    },
  };
}
