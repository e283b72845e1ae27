import { formatFiles, joinPathFragments, type GeneratorCallback, type Tree } from '@nx/devkit';
import * as z from 'zod';
import { openApp } from './app-file.ts';
import { namesOf, pluralOf } from './names.ts';
import { addDependencies, installAndGenerate } from './npm.ts';
import { KindName, parseOptions, Plural, Version } from './options.ts';
import { writeTemplates } from './templates.ts';
import { VERSIONS } from './versions.ts';

/** The chart has a value for each kind, under its plural, beside these. */
const CHART_VALUES = ['controllers', 'crds', 'global', 'image'];

const Options = z.object({
  kind: KindName.refine(
    (name) => !['ConfigMap', 'Promise'].includes(name),
    'is a name that the new controller needs for something else. Choose another',
  ),
  plural: Plural.optional(),
  apiVersion: Version.default('v1alpha1'),
  scope: z.enum(['Namespaced', 'Cluster'], 'must be Namespaced or Cluster').default('Namespaced'),
  project: z.string().optional(),
});

export async function kind(tree: Tree, options: Record<string, unknown>): Promise<GeneratorCallback> {
  const { kind, plural = pluralOf(kind), apiVersion, scope, project } = parseOptions(Options, options);
  const app = openApp(tree, project);
  const names = namesOf(kind);

  const others = tree.children(joinPathFragments(app.root, 'src')).filter((folder) => folder !== names.slug);
  const clash = others.find((folder) => {
    const text = tree
      .read(joinPathFragments(app.root, 'src', folder, 'kind.ts'), 'utf8')
      ?.toLowerCase()
      .replaceAll('"', "'");
    return text?.includes(`plural: '${plural}'`) || text?.includes(`kind: '${kind.toLowerCase()}'`);
  });
  if (clash)
    throw new Error(`src/${clash}/kind.ts already has the name "${kind}" or the plural "${plural}". Choose another.`);
  if (CHART_VALUES.includes(plural))
    throw new Error(`The chart has a value "${plural}" of its own. Give another --plural.`);

  const namespaced = scope === 'Namespaced';
  writeTemplates(tree, 'kind', app.root, { ...names, plural, apiVersion: `${app.group}/${apiVersion}`, namespaced });
  app.add('controllers', `${names.camel}Controller`, `./${names.slug}/controller.ts`);
  const added = addDependencies(tree, joinPathFragments(app.root, 'package.json'), {
    dependencies: { zod: VERSIONS.zod },
  });
  await formatFiles(tree);
  return installAndGenerate(tree, added);
}

/** For a generator that adds to a kind. Returns the path of its definition. */
export function requireKind(tree: Tree, root: string, kind: string): string {
  const { slug } = namesOf(kind);
  const definition = joinPathFragments(root, 'src', slug, 'kind.ts');
  if (!tree.read(definition, 'utf8')?.includes(`export const ${kind} `)) {
    throw new Error(`${definition} does not export ${kind}. Check its spelling, or run the kind generator first.`);
  }
  const sample = joinPathFragments(root, 'config/samples', `${slug}.yaml`);
  if (!tree.exists(sample)) throw new Error(`The new test needs a valid ${kind} in ${sample}. Write one first.`);
  return definition;
}
