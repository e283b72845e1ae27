import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cachePath, fingerprint, report, run } from '@howdah/host';
import { checkoutPath } from '../checkout.ts';
import { makePrivateFolder } from '../host/files.ts';
import { together } from '../host/together.ts';
import { buildImage, pruneStorage } from './buildah.ts';
import { type Descriptor, findManifest, keepOnly } from './layout.ts';
import { appImages, type Image, platformImages, POSTGRES_VERSIONS, postgresImage, standIns } from './list.ts';

/** Each image's manifest, by the image's name. */
export type BuiltImages = ReadonlyMap<string, Descriptor>;

/** Builds those images that the samples need, and whose inputs have changed. The caller holds the `images` lock. */
export async function buildImages(): Promise<BuiltImages> {
  makePrivateFolder(cachePath('images'));
  const built = new Map<string, Descriptor>();
  const postgres = POSTGRES_VERSIONS.map(postgresImage);
  const [platform] = await together([buildChanged([...platformImages(), ...postgres.slice(-1)], built), bundleApps()]);
  const apps = await buildChanged(appImages(), built);
  if (platform + apps > 0) {
    const hasReplaced = keepOnly([
      ...new Set([
        ...built.values(),
        ...postgres.slice(0, -1).flatMap((image) => findManifest(tagOf(image, built)) ?? []),
      ]),
    ]);
    // That also deletes the stages that the other versions' builds would share.
    if (hasReplaced) await pruneStorage();
  }
  built.delete(standIns.micromamba);
  return built;
}

async function bundleApps(): Promise<void> {
  await run([checkoutPath('node_modules/.bin/nx'), 'run-many', '--target=build'], { cwd: checkoutPath() });
}

/** Adds each image to `built`, and returns how many needed building. */
export async function buildChanged(images: readonly Image[], built: Map<string, Descriptor>): Promise<number> {
  let count = 0;
  for (const image of images) {
    const tag = tagOf(image, built);
    if (findManifest(tag) === undefined) {
      report(`Building ${image.name}`);
      await buildImage(image, tag);
      count++;
    }
    const manifest = findManifest(tag);
    if (manifest === undefined) throw new Error(`${image.name} was built, but is not in ${cachePath('images')}.`);
    built.set(image.name, manifest);
  }
  return count;
}

function tagOf(image: Image, built: BuiltImages): string {
  return fingerprint([image.name, built.get(image.base?.image ?? '')?.digest ?? '', ...inputsOf(image)]);
}

export function inputsOf({ dockerfile, inputs }: Image): (string | Uint8Array)[] {
  return [dockerfile, ...inputs].flatMap(contentOf);
}

/** Names, modes and bytes, but neither times nor the checkout's path: a fresh clone finds its images built. */
function contentOf(path: string): (string | Uint8Array)[] {
  if (!existsSync(path)) throw new Error(`${path} does not exist, and an image is built from it.`);
  const stat = statSync(path);
  if (!stat.isDirectory()) return [stat.mode & 0o100 ? 'program' : 'file', readFileSync(path)];
  return readdirSync(path)
    .sort()
    .flatMap((name) => [name, ...contentOf(join(path, name))]);
}
