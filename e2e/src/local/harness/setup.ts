/** Once for all files: each PostgreSQL image as a folder, and the agent as its init container leaves it in a pod. */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { bundleOptions } from '@howdah/bundle';
import {
  checkoutPath,
  condaProgram,
  debianEnvironment,
  POSTGRES_VERSIONS,
  run,
  unpackPostgresImage,
} from '@howdah/sandbox';
import { build } from 'esbuild';
import { installAgent, runNode } from './container.ts';
import { writableVolume } from './volumes.ts';

export default async function setup() {
  if (process.getuid() !== 0) throw new Error('The local tests need root, to give each pod its namespaces.');
  const images = {};
  for (const version of POSTGRES_VERSIONS) images[`postgres-${version}`] = await unpackPostgresImage(version);
  const folder = mkdtempSync(join(tmpdir(), 'howdah-local-'));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  const [app, gathered, agent] = ['app', 'gathered', 'agent'].map((name) => join(folder, name));
  process.env.HOWDAH_LOCAL = JSON.stringify({ folder, images, agent, programs: debianEnvironment() });

  try {
    // Not into `dist`, which the sandbox may be building an image from.
    const entryPoints = [checkoutPath('apps/agent/src/main.ts')];
    await build({ ...bundleOptions, entryPoints, outfile: join(app, 'main.mjs') });
    for (const name of ['bin', 'share']) cpSync(checkoutPath('apps/agent', name), join(app, name), { recursive: true });
    await run(['chmod', '--recursive', 'a+rX', app]);

    // First as the agent's image is built, and then as its init container runs.
    const gather = [checkoutPath('config/images/controller/gather-node.mts'), '/gather-node.mts', 'ro'];
    const runtime = dirname(dirname(condaProgram('runtime', 'node')));
    await runNode(
      join(folder, 'gather'),
      runtime,
      ['/gather-node.mts', '/out'],
      [gather, [writableVolume(gathered), '/out', 'rw']],
    );
    await installAgent(join(folder, 'install'), agent);
  } catch (error) {
    removeFolder();
    throw error;
  }
  return removeFolder;
}
