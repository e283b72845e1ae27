import { Backup, componentLabels, Database, GROUP, Label, PRODUCT_LABELS } from '@howdah/api';
import {
  defineApp,
  defineController,
  metadataOf,
  onlyWhen,
  statusOf,
  watch,
  withExpressions,
  withLabels,
  type Controller,
} from '@howdah/controller';
import {
  ConfigMap,
  Deployment,
  Job,
  PersistentVolumeClaim,
  Pod,
  PodDisruptionBudget,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
  StatefulSet,
  type Kind,
  type KubeObject,
} from '@howdah/kube';
import { changed } from '@howdah/predicates';
import * as z from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { PATRONI_RULES } from './children/access.ts';
import { SCOPE_LABEL, withoutHeartbeat } from './children/patroni-state.ts';
import type { DataPlane } from './data-plane.ts';
import { finalize } from './finalize.ts';
import { ACCESS_VERSION, secretsOf } from './model/archive-access.ts';
import type { Images } from './model/lineage.ts';
import { NOT_RESIZABLE } from './model/pod-shape.ts';
import { volumesNamedBy } from './model/volume-sources.ts';
import { describePod } from './observe/instances.ts';
import { TaskPods } from './observe/operation.ts';
import { RestorePods } from './observe/restore.ts';
import { otherServersSecretsOf } from './observe/secrets.ts';
import { postgres } from './postgres/plane.ts';
import { reconcile } from './reconcile.ts';
import { isBeingCreated } from './status/creation.ts';
import { events } from './status/events.ts';
import { VolumeSnapshot } from './workloads/clones.ts';

export type * from './data-plane.ts';

const postgresImage = (version: number): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .max(512)
    .default(`localhost/howdah/postgres-${version}:${manifest.version}`)
    .describe(`The image that new Databases of version ${version} get, and that others are offered.`);

const SNAPSHOT_RULE = {
  apiGroups: [VolumeSnapshot.group],
  resources: [VolumeSnapshot.plural],
  verbs: ['get', 'create', 'delete'],
};

const byLabel = ({ metadata }: KubeObject): string | undefined => metadata.labels?.[Label.database];

const named = (...names: (string | undefined)[]): { name: string }[] => names.flatMap((name) => (name ? { name } : []));

const mountedBy = (database: Database, wanted: Kind): { name: string }[] =>
  named(...volumesNamedBy(database).map(({ kind, name }) => (kind === wanted ? name : undefined)));

/** Those of a source that is still being found are looked at again by the clock. */
function secretsNamedBy(database: Database): (string | undefined)[] {
  const { spec, status } = database;
  const archives = [
    spec.archive,
    spec.secondArchive,
    spec.restoreFrom?.archive,
    spec.standbyOf?.archive,
    status?.restore?.archive,
  ];
  return [
    spec.certificates?.serverTLSSecret,
    spec.ldapBindPasswordFrom?.name,
    spec.standbyPasswordFrom?.name,
    ...otherServersSecretsOf(database),
    ...archives.flatMap(secretsOf),
  ];
}

export function controllers(plane: DataPlane, images: Images): Controller[] {
  return [
    defineController<Database>({
      name: 'database',
      for: Database,
      owns: [
        StatefulSet,
        Deployment,
        Job,
        Service,
        Secret,
        ServiceAccount,
        Role,
        RoleBinding,
        PodDisruptionBudget,
        onlyWhen(ConfigMap, changed(withoutHeartbeat)),
      ],
      watches: [
        watch(withLabels(Pod, componentLabels('instance')), {
          belongsTo: byLabel,
          when: changed((pod) => [
            describePod(pod),
            pod.metadata.annotations?.[ACCESS_VERSION],
            pod.metadata.annotations?.[NOT_RESIZABLE],
            pod.metadata.generation,
          ]),
          may: ['patch', 'delete'],
        }),
        watch(RestorePods, { belongsTo: ({ metadata }) => metadata.labels?.[Label.restore] }),
        watch(TaskPods, { belongsTo: ({ metadata }) => metadata.labels?.[Label.task], may: ['patch'] }),
        // Patroni renews its lock every 2 s, and to be told of that once is enough.
        watch(withExpressions(metadataOf(ConfigMap), { key: SCOPE_LABEL, operator: 'DoesNotExist' }), {
          namedBy: (database) => [
            ...named(...database.spec.databases.map(({ migrations }) => migrations?.configMap)),
            ...mountedBy(database, ConfigMap),
          ],
        }),
        watch(withLabels(PersistentVolumeClaim, PRODUCT_LABELS), {
          belongsTo: byLabel,
          may: ['create', 'patch', 'delete'],
        }),
        watch(metadataOf(Secret), {
          namedBy: (database) => [...named(...secretsNamedBy(database)), ...mountedBy(database, Secret)],
        }),
        watch(statusOf(Backup), {
          belongsTo: ({ status }) => status?.database?.name,
          namedBy: ({ spec }) => named(spec.restoreFrom?.backup),
          when: changed((backup) => ({
            ...backup.status,
            progress: undefined,
            deleted: backup.metadata.deletionTimestamp,
            generation: backup.metadata.generation,
          })),
        }),
        watch(Database, {
          namedBy: ({ spec, status }) => named(status?.initialized ? undefined : spec.restoreFrom?.database),
        }),
      ],
      // However many are being created, half of the workers are left to those that have users.
      concurrencyGroup: { of: (database) => (isBeingCreated(database) ? 'new' : undefined), limit: 8 },
      // Kubernetes lets an account hand out only the permissions that it holds itself.
      alsoMay: [...PATRONI_RULES, SNAPSHOT_RULE, { apiGroups: [''], resources: ['pods/resize'], verbs: ['patch'] }],
      reconcile: (database, ctx) => reconcile(database, ctx, plane, images),
      finalize: (database, ctx) => finalize(database, ctx, plane),
      events,
    }),
  ];
}

export const app = defineApp({
  name: 'database-controller',
  group: GROUP,
  settings: {
    RELATED_IMAGE_POSTGRES_15: postgresImage(15),
    RELATED_IMAGE_POSTGRES_16: postgresImage(16),
    RELATED_IMAGE_POSTGRES_17: postgresImage(17),
    RELATED_IMAGE_POSTGRES_18: postgresImage(18),
    RELATED_IMAGE_AGENT: z
      .string()
      .max(512)
      .default(`localhost/howdah/agent:${manifest.version}`)
      .describe('The agent that Jobs and new Databases get, and that other Databases are offered.'),
    IMAGE_PULL_SECRETS: z
      .string()
      .default('')
      .transform((list) => list.split(/[\s,]+/).filter(Boolean))
      .pipe(z.array(z.string().regex(/^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$/, 'must be the name of a Secret')).max(16))
      .describe(
        "Up to 16 pull secrets for new Databases, separated by commas. Each must be in the Database's namespace.",
      ),
  },
  controllers: (settings) =>
    controllers(postgres, {
      byVersion: new Map([
        [15, settings.RELATED_IMAGE_POSTGRES_15],
        [16, settings.RELATED_IMAGE_POSTGRES_16],
        [17, settings.RELATED_IMAGE_POSTGRES_17],
        [18, settings.RELATED_IMAGE_POSTGRES_18],
      ]),
      agent: settings.RELATED_IMAGE_AGENT,
      pullSecrets:
        settings.IMAGE_PULL_SECRETS.length > 0 ? settings.IMAGE_PULL_SECRETS.map((name) => ({ name })) : undefined,
    }),
});
