import type { App } from '@howdah/controller';
import type { File } from '../file-text.ts';
import { aggregatedRoles } from '../objects/aggregated-roles.ts';
import { keptCrd } from '../objects/crd.ts';
import { deployment } from '../objects/deployment.ts';
import { guardObjects } from '../objects/guard.ts';
import { namespaceOf } from '../objects/namespace.ts';
import { certificateRbac, rbac, rulesOf } from '../objects/rbac.ts';
import { webhookObjects, webhooksOf } from '../objects/webhooks.ts';
import { hasWebhooks, kindsDeclaredBy, type Operator } from '../operator.ts';
import { unreleased } from '../release.ts';
import { folder } from './folder.ts';

/** The installs and their parts. kustomize can take another folder only whole, so each part has its own. */
export function kustomizeTree(operator: Operator): File[] {
  const { apps, kinds, namespace, guard } = operator;
  const appNames = apps.map(({ name }) => name);
  const hooked = apps.filter(hasWebhooks).map(({ name }) => name);
  // kustomize refuses a folder that lists nothing.
  const ifKinds = <T>(...items: T[]): T[] => (kinds.length > 0 ? items : []);
  return [
    ...folder('default', {
      bases: [
        ...ifKinds('../crd'),
        ...(guard ? ['../guard'] : []),
        '../rbac',
        '../manager',
        ...(hooked.length > 0 ? ['../webhook'] : []),
      ],
    }),
    ...(guard ? folder('guard', { objects: guardObjects(operator) }) : []),
    ...folder('rbac', { bases: [...appNames, ...ifKinds('aggregated')] }),
    ...folder('manager', { bases: ['namespace', ...appNames] }),
    ...folder('manager/namespace', { objects: { namespace: namespaceOf(operator) } }),
    ...ifKinds('crd', 'rbac/aggregated').flatMap((path) => folder(path, { bases: kinds.map(({ plural }) => plural) })),
    ...(hooked.length > 0 ? folder('webhook', { bases: hooked }) : []),
    ...kinds.flatMap((kind) => [
      ...folder(`crd/${kind.plural}`, { objects: { [`${kind.plural}.${kind.group}`]: keptCrd(operator, kind) } }),
      ...folder(`rbac/aggregated/${kind.plural}`, { objects: aggregatedRoles(operator, kind) }),
    ]),
    ...apps.flatMap((app) => [
      ...folder(`rbac/${app.name}`, {
        objects: { ...rbac(operator, app, 'ClusterRole', namespace), ...certificateRbac(operator, app) },
      }),
      ...manager(operator, app),
      ...webhook(operator, app),
      ...(apps.length > 1 ? alone(operator, app) : []),
    ]),
    ...namespaced(operator),
  ];
}

function manager(operator: Operator, app: App): File[] {
  const objects = { deployment: deployment(operator, app, unreleased(operator), { namespace: operator.namespace }) };
  return folder(`manager/${app.name}`, { objects });
}

function webhook(operator: Operator, app: App): File[] {
  const manifests = webhooksOf(operator, app);
  return manifests ? folder(`webhook/${app.name}`, { objects: webhookObjects(manifests) }) : [];
}

/** What two of these share is the same in both, so applying one after the other changes nothing of the first. */
function alone({ kinds, guard }: Operator, app: App): File[] {
  const declared = kindsDeclaredBy(app);
  const used = kinds.filter((kind) =>
    declared.some(({ group, plural }) => group === kind.group && plural === kind.plural),
  );
  const parts = [
    ...used.flatMap(({ plural }) => [`crd/${plural}`, `rbac/aggregated/${plural}`]),
    ...(guard ? ['guard'] : []),
    'manager/namespace',
    `rbac/${app.name}`,
    `manager/${app.name}`,
    ...(hasWebhooks(app) ? [`webhook/${app.name}`] : []),
  ];
  return folder(`only/${app.name}`, { bases: parts.map((part) => `../../${part}`) });
}

/**
 * It names no namespace and holds none, so it goes where `--namespace` says, and deleting it deletes nobody's objects.
 * An operator that needs anything of the whole cluster cannot be installed so.
 */
function namespaced(operator: Operator): File[] {
  const { apps } = operator;
  if (apps.some((app) => hasWebhooks(app) || rulesOf(app).cluster.length > 0)) return [];
  return [
    ...folder('namespaced', { bases: apps.map(({ name }) => name) }),
    ...apps.flatMap((app) => {
      const objects = {
        ...rbac(operator, app, 'Role'),
        deployment: deployment(operator, app, unreleased(operator), { watchFrom: 'metadata.namespace' }),
      };
      return folder(`namespaced/${app.name}`, { objects });
    }),
  ];
}
