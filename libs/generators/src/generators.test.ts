/** That what they write works is shown by the tutorial's test, in tools/pack. */
import { readFileSync } from 'node:fs';
import { addProjectConfiguration, readJson, writeJson } from '@nx/devkit';
import { createTree } from '@nx/devkit/testing';
import { expect, test } from 'vitest';
import { kind } from './kind.ts';
import { namesOf, pluralOf } from './names.ts';
import { version } from './version.ts';
import { VERSIONS } from './versions.ts';
import { webhook } from './webhook.ts';
import { workspace } from './workspace.ts';

const group = 'apps.example.com';

/** As `npm init` and installing the tarball leave it. */
function folder(manifest = {}) {
  const tree = createTree();
  tree.delete('.prettierrc');
  const dependencies = { howdah: 'file:vendor/howdah.tgz' };
  const scripts = { test: 'echo "Error: no test specified" && exit 1' };
  writeJson(tree, 'package.json', {
    name: 'shop',
    version: '1.0.0',
    type: 'commonjs',
    scripts,
    dependencies,
    ...manifest,
  });
  return tree;
}

async function operator() {
  const tree = folder();
  await workspace(tree, { group });
  await kind(tree, { kind: 'WebApp' });
  return tree;
}

test.each([
  [{}, 'Give --group'],
  [{ group: 'shop' }, 'with a dot'],
  [{ group: 'Apps.example.com' }, 'in lower case'],
  [{ group: "a.b', evil: '" }, 'must be a domain name'],
  [{ group: `${'a.'.repeat(50)}com` }, 'up to 100 characters'],
  [{ group: 'apps.k8s.io' }, "is Kubernetes' own"],
  [{ group, name: 'My_Operator' }, '--name "My_Operator" must be'],
])('a workspace is refused for %j', async (options, message) => {
  await expect(workspace(folder(), options)).rejects.toThrow(message);
});

test('a workspace takes over no script, and asks no registry for a lib that was not installed', async () => {
  await expect(workspace(folder({ scripts: { test: 'jest' } }), { group })).rejects.toThrow('a script "test"');
  await expect(workspace(folder({ dependencies: {} }), { group })).rejects.toThrow('lacks howdah');
});

test.each([
  [{}, 'Give --kind'],
  [{ kind: 'webApp' }, 'begin with a capital'],
  [{ kind: '../Up' }, 'letters and digits'],
  [{ kind: 'ConfigMap' }, 'Choose another'],
  [{ kind: 'Site', plural: 'Sites' }, '--plural "Sites" must be'],
  [{ kind: 'Site', apiVersion: `${group}/v1` }, 'a version such as v1'],
  [{ kind: 'Site', scope: 'Global' }, 'Namespaced or Cluster'],
  [{ kind: 'Site', plural: 'webapps' }, 'src/web-app/kind.ts already has'],
  [{ kind: 'Webapp', plural: 'others' }, 'src/web-app/kind.ts already has'],
  [{ kind: 'Controller' }, 'Give another --plural'],
])('a kind is refused for %j', async (options, message) => {
  await expect(kind(await operator(), options)).rejects.toThrow(message);
});

test.each([
  [{ kind: 'Site' }, 'src/site/kind.ts does not export Site'],
  [{ kind: 'WebApp', type: 'converting' }, 'the version generator'],
])('a webhook is refused for %j', async (options, message) => {
  await expect(webhook(await operator(), options)).rejects.toThrow(message);
});

test.each([
  ['Dockerfile', folder, (tree) => workspace(tree, { group })],
  ['src/site/controller.ts', operator, (tree) => kind(tree, { kind: 'Site' })],
  ['src/web-app/mutating.ts', operator, (tree) => webhook(tree, { kind: 'WebApp', type: 'mutating' })],
])('%s is never overwritten', async (path, prepare, generate) => {
  const tree = await prepare();
  tree.write(path, 'mine');
  await expect(generate(tree)).rejects.toThrow(`${path} exists`);
  expect(tree.read(path, 'utf8')).toBe('mine');
});

test("adds to another project's app, and keeps what a person wrote there", async () => {
  const tree = await operator();
  addProjectConfiguration(tree, 'paint', { root: 'examples/paint' });
  writeJson(tree, 'examples/paint/package.json', { name: 'paint' });
  tree.write(
    'examples/paint/src/controller.ts',
    `import { defineApp } from '@howdah/controller';
    export const app = defineApp({ name: 'paint', group: 'paint.example.com', settings: {}, controllers: ({ COATS }) => [
      painter(COATS), // Keep this.
    ] });`,
  );
  await kind(tree, { kind: 'Brush', project: 'paint' });
  await webhook(tree, { kind: 'Brush', project: 'paint' });
  await webhook(tree, { kind: 'Brush', project: 'paint', type: 'mutating' });

  const app = tree.read('examples/paint/src/controller.ts', 'utf8');
  expect(app).toMatch(/\[\s+painter\(COATS\),\s+brushController, \/\/ Keep this\./);
  expect(app).toContain('webhooks: () => [brushValidation, brushDefaults]');
  expect(app).toMatch(/import { brushDefaults } from .\.\/brush\/mutating\.ts/);
  expect(tree.read('examples/paint/config/samples/brush.yaml', 'utf8')).toContain('paint.example.com/v1alpha1');
  expect(readJson(tree, 'examples/paint/package.json').dependencies).toHaveProperty('zod');
});

test.each([
  [undefined, 'Run the workspace generator first'],
  ['export const app = {};', 'must call defineApp'],
  ['defineApp({ group: GROUP })', 'must be written out'],
  [`defineApp({ group: '${group}', controllers })`, 'must have the form'],
])('says why it cannot add to the app %j', async (text, message) => {
  const tree = folder();
  if (text) tree.write('src/controller.ts', text);
  await expect(kind(tree, { kind: 'Site' })).rejects.toThrow(message);
});

test.each([
  ['HTTPRoute', 'http-route', 'httpRoute', 'httproutes'],
  ['S3Policy', 's3-policy', 's3Policy', 's3policies'],
  ['Gateway', 'gateway', 'gateway', 'gateways'],
  ['Ingress', 'ingress', 'ingress', 'ingresses'],
])('the names of %s', (name, slug, camel, plural) => {
  expect({ ...namesOf(name), plural: pluralOf(name) }).toEqual({ kind: name, slug, camel, plural });
});

test('a new workspace gets the versions that this repository is tested with', () => {
  const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
  const ours = {
    ...read('../../../package.json').devDependencies,
    ...read('../../../package.json').dependencies,
  };
  expect(ours).toMatchObject(VERSIONS);
});

test('each further version is a copy of the stored one, and joins its list and its conversion', async () => {
  const tree = await operator();
  for (const apiVersion of ['v1beta1', 'v2']) await version(tree, { kind: 'WebApp', apiVersion });
  const read = (file) => tree.read(`src/web-app/${file}.ts`, 'utf8');
  expect(read('kind')).toContain('otherVersions: [WebAppV1beta1, WebAppV2]');
  expect(read('v2')).toMatch(/const WebAppV2 = defineKind\({\s+apiVersion: 'apps.example.com\/v2',\s+kind: 'WebApp',/);
  expect(read('v2')).not.toMatch(/otherVersions|V1beta1/);
  expect(read('converting').match(/version\(\w+/g)).toEqual(['version(WebAppV1beta1', 'version(WebAppV2']);
  expect(tree.read('src/controller.ts', 'utf8')).toContain('webhooks: () => [webAppConversion]');
  for (const apiVersion of ['v1alpha1', 'v2'])
    await expect(version(tree, { kind: 'WebApp', apiVersion })).rejects.toThrow('already');
  await expect(version(tree, { kind: 'WebApp' })).rejects.toThrow('Give --api-version');
});
