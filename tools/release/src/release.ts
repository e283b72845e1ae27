import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkoutPath, howdahImage, POSTGRES_VERSIONS, productVersion, report } from '@howdah/sandbox';
import { type Command, Misuse } from './command.ts';
import { findArchitectures } from './image/architectures.ts';
import type { Build } from './image/builder.ts';
import { publish } from './image/publish.ts';
import { labelsOf, outputsOf, postgresName, suffixOf } from './image/recipes.ts';
import { type Settings, variantsOf } from './image/settings.ts';
import { buildFlags, buildImages, buildUsage, settingsFrom } from './images.ts';
import { checkRegistry, checkSecretName } from './names.ts';

const options = {
  registry: { type: 'string' },
  'pull-secret': { type: 'string', multiple: true },
  native: { type: 'boolean' },
  'opm-base': { type: 'string' },
  ...buildFlags,
} as const;

export const release: Command = {
  usage: `Usage: npm run release -- --registry REGISTRY [FLAGS]

Builds every image, pushes it as REGISTRY/<name>:<version>, and writes dist/release: install.yaml, the Helm chart, the
OLM bundle and its catalog, all pinned by digest, and the SBOMs. Log in to the registry with the builder first.

  --registry REGISTRY  A host and a path, such as registry.example.com/howdah
  --pull-secret NAME   A Secret that every pod pulls with. Repeat it for several.
  --native             Build only for the builder's own architecture (default: amd64 and arm64, if it can run them)
  --opm-base IMAGE     The catalog's base (default: quay.io/operator-framework/opm:v1.73.0). With "scratch" the
                       catalog has no server and no cache, and needs OLM 0.32 or later.
${buildUsage}`,

  async run(args) {
    const { values } = parseArgs({ args, options });
    if (values.registry === undefined) throw new Misuse('Say where to push the images with --registry.');
    const registry = checkRegistry(values.registry);
    const pullSecrets = (values['pull-secret'] ?? []).map(checkSecretName);
    const given = settingsFrom(values);
    const settings = values.native ? given : { ...given, architectures: await findArchitectures(given) };
    const version = productVersion();

    const built = await buildImages(settings);
    const images: Record<string, string> = {};
    for (const [name, ids] of built) images[name] = await publish(settings.builder, ids, `${registry}/${name}`);
    for (const name of POSTGRES_VERSIONS.map(postgresName)) images[name] ??= `${registry}/${name}:${version}`;

    // Loaded only now, because it loads every controller, and the other commands need none of that.
    const { howdah } = await import('@howdah/generate');
    const { releaseFiles } = await import('@howdah/manifests');

    // The last release stays in place until this one is whole.
    const draft = checkoutPath('dist/release.draft');
    await rm(draft, { recursive: true, force: true });
    const facts = { version, images, pullSecrets, createdAt: new Date().toISOString().replace(/\.\d+/, '') };

    // Only the catalog names the bundle's image, whose digest is not known until the bundle is written and pushed.
    await writeFiles(draft, releaseFiles(howdah, { ...facts, bundleImage: `${registry}/bundle:${version}` }));
    const bundle = await publishFolder(settings, join(draft, 'bundle'), registry);
    await writeFiles(draft, releaseFiles(howdah, { ...facts, bundleImage: bundle }));
    const opm = values['opm-base'];
    const base = opm === 'scratch' ? { target: 'files' } : { args: { OPM: opm } };
    const catalog = await publishFolder(settings, join(draft, 'catalog'), registry, base);

    await writeFile(join(draft, 'images.json'), `${JSON.stringify({ ...images, bundle, catalog }, null, 2)}\n`);
    await mkdir(join(draft, 'sbom'));
    for (const name of built.keys()) {
      for (const architecture of variantsOf(settings)) {
        const copy = join(draft, 'sbom', `${name}${suffixOf(architecture)}.spdx.json`);
        await copyFile(outputsOf(name, architecture).sbom, copy);
      }
    }

    const folder = checkoutPath('dist/release');
    await rm(folder, { recursive: true, force: true });
    await rename(draft, folder);
    report(`Howdah ${version} is in ${folder}. Install it with: npm run deploy -- --context CONTEXT`);
  },
};

/** The bundle and the catalog are each a folder of the release, with a Dockerfile in it. */
async function publishFolder(
  settings: Settings,
  context: string,
  registry: string,
  more: Pick<Build, 'args' | 'target'> = {},
): Promise<string> {
  const name = basename(context);
  const build = {
    dockerfile: join(context, `${name}.Dockerfile`),
    context,
    labels: { ...labelsOf(name, settings), 'org.opencontainers.image.licenses': 'Apache-2.0' },
    ...more,
  };
  const ids: string[] = [];
  for (const architecture of variantsOf(settings)) {
    ids.push(
      await settings.builder.build({ ...build, name: howdahImage(name) + suffixOf(architecture), architecture }),
    );
  }
  return publish(settings.builder, ids, `${registry}/${name}`);
}

async function writeFiles(folder: string, files: ReadonlyMap<string, string>): Promise<void> {
  for (const [path, text] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}
