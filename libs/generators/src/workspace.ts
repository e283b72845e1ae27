import { formatFiles, writeJson, type GeneratorCallback, type Tree } from '@nx/devkit';
import * as z from 'zod';
import { addDependencies, hasDependency, installAndGenerate, readManifest } from './npm.ts';
import { Group, Name, parseOptions } from './options.ts';
import { writeTemplates } from './templates.ts';
import { VERSIONS } from './versions.ts';

const NODE = 'node --import howdah/generators/node-version';

const SCRIPTS = {
  generate: `${NODE} scripts/generate.ts`,
  dev: `${NODE} scripts/dev.ts`,
  format: 'prettier --write --log-level=warn .',
  lint: 'prettier --check --log-level=warn . && eslint --max-warnings=0 .',
  types: 'tsc',
  test: `${NODE} node_modules/vitest/vitest.mjs run`,
  check: 'npm run generate -- --check && npm run lint && npm run types && npm test',
  build: `${NODE} scripts/build.ts`,
  image: 'npm run build && node scripts/image.ts',
};

export async function workspace(tree: Tree, options: Record<string, unknown>): Promise<GeneratorCallback> {
  // `npm init` writes a `main` that never comes to exist, and a test script that only fails.
  const { main, ...manifest } = readManifest(tree, 'package.json');
  const scripts = Object.entries(manifest.scripts ?? {}).filter(
    ([, command]) => !command.includes('no test specified'),
  );
  const { name, group } = parseOptions(z.object({ name: Name, group: Group }), {
    ...options,
    name: options.name ?? manifest.name,
  });

  // Left to npm, it would be looked up in a registry, where the name may be anyone's.
  if (!hasDependency(manifest, 'howdah')) throw new Error('package.json lacks howdah. Begin with `howdah create`.');
  writeTemplates(tree, 'workspace', '.', { name, group });
  const [taken] = scripts.find(([script]) => script in SCRIPTS) ?? [];
  if (taken) throw new Error(`package.json has a script "${taken}", which would be overwritten. Rename it first.`);

  writeJson(tree, 'package.json', {
    name,
    version: '0.1.0',
    ...manifest,
    description: manifest.description || `The operator of ${group}`,
    private: true,
    type: 'module',
    engines: { node: '>=24' },
    scripts: { ...Object.fromEntries(scripts), ...SCRIPTS },
  });
  const { zod, ...devDependencies } = VERSIONS;
  addDependencies(tree, 'package.json', { dependencies: { zod }, devDependencies });
  await formatFiles(tree);
  return installAndGenerate(tree, true);
}
