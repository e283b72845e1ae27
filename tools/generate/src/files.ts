import { Backup, Database, User } from '@howdah/api';
import { app as backupController } from '@howdah/backup-controller';
import { toCrd } from '@howdah/crd';
import { app as databaseController } from '@howdah/database-controller';
import { app as userController } from '@howdah/user-controller';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { deployment } from './deployment.ts';
import { rbac } from './rbac.ts';
import { reference } from './reference.ts';

const KINDS = [Database, User, Backup];
const APPS = [databaseController, backupController, userController];
const NOTICE = 'Written by `npm run generate`. Edit its source instead.';

/** The text of every derived file, by its path from the repository's root. */
export async function derivedFiles(): Promise<Map<string, string>> {
  const crds = KINDS.map(toCrd);
  const files = [
    ...folder('config/crd', Object.fromEntries(crds.map((crd) => [crd.metadata.name, crd]))),
    ...APPS.flatMap((app) => folder(`config/rbac/${app.name}`, rbac(app))),
    ...APPS.flatMap((app) => folder(`config/manager/${app.name}`, { deployment: deployment(app) })),
    ['docs/api.md', `<!-- ${NOTICE} -->\n\n${reference(KINDS)}`] as const,
  ];
  const formatted = files.map(
    async ([path, text]) => [path, await format(text, { ...(await resolveConfig(path)), filepath: path })] as const,
  );
  return new Map(await Promise.all(formatted));
}

/** One file for each object, and the kustomization that lists them. */
function folder(path: string, objects: Record<string, object>): (readonly [string, string])[] {
  const resources = Object.keys(objects).map((name) => `${name}.yaml`);
  const kustomization = { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', resources };
  return Object.entries({ ...objects, kustomization }).map(([name, object]) => [
    `${path}/${name}.yaml`,
    // kubectl reads YAML 1.1, in which a bare `on` or `no` is a boolean.
    `# ${NOTICE}\n${stringify(object, { version: '1.1', aliasDuplicateObjects: false, lineWidth: 0 })}`,
  ]);
}
