import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chartFiles } from './chart/files.ts';
import { beginsWithNotice, under, yamlText, type File } from './file-text.ts';
import { aggregatedRoles } from './objects/aggregated-roles.ts';
import { keptCrd } from './objects/crd.ts';
import { deployment } from './objects/deployment.ts';
import { guardObjects } from './objects/guard.ts';
import { namespaceOf } from './objects/namespace.ts';
import { certificateRbac, rbac } from './objects/rbac.ts';
import { webhookObjects, webhooksOf } from './objects/webhooks.ts';
import { bundleFiles } from './olm/bundle.ts';
import { catalogFiles } from './olm/catalog.ts';
import type { Operator } from './operator.ts';
import type { Release } from './release.ts';

/** `install.yaml`, `chart/`, `bundle/` and `catalog/`, naming this release's images and no others. */
export function releaseFiles(operator: Operator, release: Release): Map<string, string> {
  return new Map([
    ['install.yaml', yamlText(...everything(operator, release))],
    ...under('chart', [...writtenByHand(join(operator.root, 'config/chart')), ...chartFiles(operator, release)]),
    ...under('bundle', bundleFiles(operator, release)),
    ...under('catalog', catalogFiles(operator, release)),
  ]);
}

/** The objects of config/default, each after those that it needs. */
function everything(operator: Operator, release: Release): object[] {
  const { kinds, apps, namespace } = operator;
  return [
    namespaceOf(operator),
    ...kinds.map((kind) => keptCrd(operator, kind)),
    ...Object.values(guardObjects(operator)),
    ...kinds.flatMap((kind) => Object.values(aggregatedRoles(operator, kind))),
    ...apps.flatMap((app) => Object.values(rbac(operator, app, 'ClusterRole', namespace))),
    ...apps.flatMap((app) => Object.values(certificateRbac(operator, app))),
    ...apps.map((app) => deployment(operator, app, release, { namespace })),
    ...apps.flatMap((app) => webhooksOf(operator, app) ?? []).flatMap((made) => Object.values(webhookObjects(made))),
  ];
}

function writtenByHand(folder: string): File[] {
  return globSync('**', { cwd: folder })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path): File => [path, readFileSync(join(folder, path), 'utf8')])
    .filter(([, text]) => !beginsWithNotice(text));
}
