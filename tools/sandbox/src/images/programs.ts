/** Images of Node programs other than Howdah's own, such as the examples. `npm start` builds none of them. */
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { bundleOptions } from '@howdah/bundle';
import { cachePath, report, withLock } from '@howdah/host';
import { build } from 'esbuild';
import { runningNodes } from '../cluster/machine.ts';
import { together } from '../host/together.ts';
import type { Sandbox } from '../sandbox.ts';
import { addLayer } from './add-layer.ts';
import { buildChanged } from './build.ts';
import type { Descriptor } from './layout.ts';
import { runtimeImages } from './list.ts';
import { loadImages } from './load.ts';

/** The entry file of each program, by the name of its image. */
type Programs = ReadonlyMap<string, string>;

const PAIR = /^(?<image>[a-z0-9][-a-z0-9.:]*(?:\/[a-z0-9][-a-z0-9._]*)+:\w[-\w.]*)=(?<file>.+)$/;

/** Undefined unless each argument is `REGISTRY/NAME:TAG=FILE`. */
export function parsePrograms(args: string[]): Programs | undefined {
  const programs = new Map<string, string>();
  for (const arg of args) {
    const { image, file } = PAIR.exec(arg)?.groups ?? {};
    if (!image || !file) return undefined;
    // npm runs scripts from the repository's root, and notes where it was called.
    programs.set(image, resolve(process.env.INIT_CWD ?? '.', file));
  }
  return programs.size > 0 ? programs : undefined;
}

export async function loadPrograms(sandbox: Sandbox, programs: Programs): Promise<void> {
  const machines = runningNodes(sandbox);
  if (machines.length === 0) throw new Error(`Sandbox "${sandbox.name}" is not running. Start it with "npm start".`);

  await withLock('images', async () => {
    const built = new Map<string, Descriptor>();
    await buildChanged(runtimeImages(), built);
    const runtime = [...built.values()].at(-1);
    if (!runtime) throw new Error('There is no image of Node to build on.');

    const root = cachePath('images', 'program');
    const wanted = new Map<string, Descriptor>();
    for (const [image, file] of programs) {
      const outfile = join(root, 'app/main.mjs');
      await build({ ...bundleOptions, entryPoints: [file], outfile, legalComments: 'eof', logLevel: 'silent' });
      wanted.set(image, await addLayer(runtime, root));
    }
    await rm(root, { recursive: true });
    await together(machines.map((machine) => loadImages(machine, wanted)));
  });
  report(`Every node has ${[...programs.keys()].join(', ')}`);
}
