import { formatFiles, joinPathFragments, type GeneratorCallback, type Tree } from '@nx/devkit';
import * as z from 'zod';
import { openApp } from './app-file.ts';
import { namesOf } from './names.ts';
import { addDependencies, installAndGenerate } from './npm.ts';
import { KindName, parseOptions } from './options.ts';
import { writeTemplates } from './templates.ts';
import { VERSIONS } from './versions.ts';

const Options = z.object({
  kind: KindName,
  type: z
    .enum(['validating', 'mutating'], 'must be validating or mutating. Write a conversion by hand, with `converting`')
    .default('validating'),
  project: z.string().optional(),
});

export async function webhook(tree: Tree, options: Record<string, unknown>): Promise<GeneratorCallback> {
  const { kind, type, project } = parseOptions(Options, options);
  const app = openApp(tree, project);
  const names = namesOf(kind);

  const definition = joinPathFragments(app.root, 'src', names.slug, 'kind.ts');
  if (!tree.read(definition, 'utf8')?.includes(`export const ${kind} `)) {
    throw new Error(`${definition} does not export ${kind}. Check its spelling, or run the kind generator first.`);
  }
  const sample = joinPathFragments(app.root, 'config/samples', `${names.slug}.yaml`);
  if (!tree.exists(sample)) throw new Error(`The webhook's test needs a valid ${kind} in ${sample}. Write one first.`);

  const hook = `${names.camel}${type === 'validating' ? 'Validation' : 'Defaults'}`;
  writeTemplates(tree, 'webhook', app.root, { ...names, type, hook, group: app.group });
  app.add('webhooks', hook, `./${names.slug}/${type}.ts`);
  const added = addDependencies(tree, joinPathFragments(app.root, 'package.json'), {
    dependencies: { '@howdah/admission': '*' },
    devDependencies: { '@howdah/testing': '*', yaml: VERSIONS.yaml },
  });
  await formatFiles(tree);
  return installAndGenerate(tree, added);
}
