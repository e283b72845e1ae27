import { Backup, componentLabels, Database, GROUP, Label, PRODUCT_LABELS } from '@howdah/api';
import {
  defineApp,
  defineController,
  metadataOf,
  onlyWhen,
  statusOf,
  watch,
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
  type KubeObject,
} from '@howdah/kube';
import { changed } from '@howdah/predicates';
import { z } from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { secretsOf } from './archive/access.ts';
import { accessVersionOf } from './archive/location.ts';
import { PATRONI_RULES } from './children/access.ts';
import { withoutHeartbeat } from './children/patroni-state.ts';
import { isBeingCreated } from './creation.ts';
import type { DataPlane } from './data-plane.ts';
import { finalize } from './finalize.ts';
import { describePod } from './instances.ts';
import type { Images } from './lineage.ts';
import { news } from './news.ts';
import { postgres } from './postgres/plane.ts';
import { reconcile } from './reconcile.ts';
import { SurveyPods } from './restore/survey.ts';
import { TaskPods } from './tasks/job.ts';

export type * from './data-plane.ts';

/** The major versions that the image has. */
const VERSIONS = [15, 17];

const byLabel = ({ metadata }: KubeObject): string | undefined => metadata.labels?.[Label.database];

const named = (...names: (string | undefined)[]): { name: string }[] => names.flatMap((name) => (name ? { name } : []));

/** Those of a source that is still being found are looked at again by the clock. */
function secretsNamedBy({ spec, status }: Database): (string | undefined)[] {
  const archives = [spec.archive, spec.restoreFrom?.archive, status?.restore?.archive];
  const imports = spec.databases.flatMap(({ importFrom }) => [importFrom?.uriFrom.name, importFrom?.caFrom?.name]);
  return [spec.certificates?.serverTLSSecret, ...imports, ...archives.flatMap(secretsOf)];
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
          when: changed((pod) => [describePod(pod), accessVersionOf(pod)]),
          may: ['patch', 'delete'],
        }),
        watch(SurveyPods, { belongsTo: ({ metadata }) => metadata.labels?.[Label.survey] }),
        watch(TaskPods, { belongsTo: ({ metadata }) => metadata.labels?.[Label.task] }),
        watch(metadataOf(ConfigMap), {
          namedBy: ({ spec }) => named(...spec.databases.map(({ migrations }) => migrations?.configMap)),
        }),
        watch(withLabels(PersistentVolumeClaim, PRODUCT_LABELS), {
          belongsTo: byLabel,
          may: ['create', 'patch', 'delete'],
        }),
        watch(metadataOf(Secret), { namedBy: (database) => named(...secretsNamedBy(database)) }),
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
      lane: { of: (database) => (isBeingCreated(database) ? 'new' : undefined), width: 8 },
      // Kubernetes lets an account hand out only the permissions that it holds itself.
      alsoMay: PATRONI_RULES,
      reconcile: (database, ctx) => reconcile(database, ctx, plane, images),
      finalize,
      news,
    }),
  ];
}

export const app = defineApp({
  name: 'database-controller',
  group: GROUP,
  settings: {
    RELATED_IMAGE_POSTGRES: z
      .string()
      .max(512)
      .default(`localhost/howdah/postgres:${manifest.version}`)
      .describe('The image that new Databases get, and that others are offered.'),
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
      byVersion: new Map(VERSIONS.map((version) => [version, settings.RELATED_IMAGE_POSTGRES])),
      pullSecrets:
        settings.IMAGE_PULL_SECRETS.length > 0 ? settings.IMAGE_PULL_SECRETS.map((name) => ({ name })) : undefined,
    }),
});
