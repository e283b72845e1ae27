import { formatFiles, joinPathFragments, type GeneratorCallback, type Tree } from '@nx/devkit';
import * as z from 'zod';
import { openApp } from './app-file.ts';
import { requireKind } from './kind.ts';
import { namesOf } from './names.ts';
import { addDependencies, installAndGenerate } from './npm.ts';
import { KindName, parseOptions } from './options.ts';
import { writeTemplates } from './templates.ts';
import { VERSIONS } from './versions.ts';

const Options = z.object({
  kind: KindName,
  type: z
    .enum(['validating', 'mutating'], 'must be validating or mutating. A conversion comes with the version generator')
    .default('validating'),
  project: z.string().optional(),
});

export async function webhook(tree: Tree, options: Record<string, unknown>): Promise<GeneratorCallback> {
  const { kind, type, project } = parseOptions(Options, options);
  const app = openApp(tree, project);
  const names = namesOf(kind);

  requireKind(tree, app.root, kind);

  const hook = `${names.camel}${type === 'validating' ? 'Validation' : 'Defaults'}`;
  writeTemplates(tree, 'webhook', app.root, { ...names, type, hook, group: app.group });
  app.add('webhooks', hook, `./${names.slug}/${type}.ts`);
  const added = addDependencies(tree, joinPathFragments(app.root, 'package.json'), {
    devDependencies: { yaml: VERSIONS.yaml },
  });
  await formatFiles(tree);
  return installAndGenerate(tree, added);
}
