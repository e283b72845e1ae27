/** A PostgreSQL image as a plain folder, for tests that run its programs with no container runtime. */
import { copyFile, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { cachePath, fingerprint, installOnce, report, run } from '@howdah/host';
import { z } from 'zod';
import { makePrivateFolder } from '../host/files.ts';
import { installConda } from '../programs/conda.ts';
import { installDebian } from '../programs/debian.ts';
import { buildChanged, inputsOf } from './build.ts';
import { blobPath, blobsOf, type Descriptor, layoutPath } from './layout.ts';
import { postgresImage, postgresImages } from './list.ts';

const Config = z.object({ config: z.object({ Env: z.array(z.string()) }) });
const WHITEOUT = '.wh.';
const OPAQUE = '.wh..wh..opq';

/** Builds it if it has changed. Resolves to its root folder, and to its variables as `NAME=VALUE`. */
export async function unpackPostgresImage(version: number): Promise<{ root: string; env: string[] }> {
  await Promise.all([installDebian(), installConda('runtime')]);
  const { name } = postgresImage(version);
  const images = postgresImages([version]);
  // Named by its inputs, it is found without the lock, which a sandbox that is starting holds for minutes.
  const folder = cachePath('images', 'unpacked', String(version), fingerprint(images.flatMap(inputsOf)));
  const [root, configFile] = [join(folder, 'root'), join(folder, 'config.json')];

  await installOnce(folder, 'images', async () => {
    makePrivateFolder(cachePath('images'));
    const built = new Map<string, Descriptor>();
    await buildChanged(images, built);
    const manifest = built.get(name);
    if (!manifest) throw new Error(`${name} was not built.`);
    const [, config = '', ...layers] = blobsOf(manifest).map((digest) => layoutPath(blobPath(digest)));

    report(`Unpacking ${name}`);
    await rm(dirname(folder), { recursive: true, force: true });
    await mkdir(root, { recursive: true });
    for (const layer of layers) await applyLayer(layer, root);
    await copyFile(config, configFile);
  });
  return { root, env: Config.parse(JSON.parse(await readFile(configFile, 'utf8'))).config.Env };
}

/** A layer names what it deletes from those below it by files with a prefix. */
async function applyLayer(layer: string, root: string): Promise<void> {
  const names = (await run(['tar', '--list', `--file=${layer}`])).split('\n');
  for (const name of names.filter((name) => basename(name).startsWith(WHITEOUT))) {
    const folder = join(root, dirname(name));
    const gone =
      basename(name) === OPAQUE ? await readdir(folder).catch(() => []) : [basename(name).slice(WHITEOUT.length)];
    for (const file of gone) await rm(join(folder, file), { recursive: true, force: true });
  }
  await run([
    'tar',
    '--extract',
    `--file=${layer}`,
    `--directory=${root}`,
    '--numeric-owner',
    `--exclude=${WHITEOUT}*`,
  ]);
}
