/** An earlier release of Howdah, built from its own commit by its own build, for a test of the upgrade from it. */
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { cachePath, installOnce, report, run, withLock } from '@howdah/host';
import { checkoutPath } from '../checkout.ts';
import { kubectl } from '../cluster/kubectl.ts';
import { runningNodes } from '../cluster/machine.ts';
import { together } from '../host/together.ts';
import type { Sandbox } from '../sandbox.ts';
import { buildChanged } from './build.ts';
import type { Descriptor } from './layout.ts';
import { controllerNames, type Image, standIns } from './list.ts';
import { loadImages } from './load.ts';

/** Gives every node the images of the release at `commit`, and returns the manifests that install it. */
export async function loadEarlierRelease(sandbox: Sandbox, commit: string): Promise<string> {
  const source = cachePath('releases', commit);
  await installOnce(source, `release-${commit}`, () => bundle(commit, source));

  // Its images may have the same tag as this checkout's.
  const registry = `localhost/howdah-${commit}/`;
  const manifests = (await kubectl(sandbox, 'kustomize', join(source, 'config/default'))).replaceAll(
    'localhost/howdah/',
    registry,
  );
  const nameOf = (image: string): string => {
    const [name] = new RegExp(`${registry}${image}:\\S+`).exec(manifests) ?? [];
    if (name === undefined) throw new Error(`The manifests of ${commit} name no image for ${image}.`);
    return name;
  };

  const postgres = join(source, 'config/images/postgres');
  const images: Image[] = [
    {
      name: nameOf('postgres'),
      dockerfile: join(postgres, 'Dockerfile'),
      base: { argument: 'BASE', image: standIns.debian },
      inputs: [],
      context: { folder: postgres },
    },
    ...controllerNames().map((app) => ({
      name: nameOf(app),
      dockerfile: join(source, 'config/images/controller/Dockerfile'),
      base: { argument: 'BASE', image: standIns.node },
      flags: [`--build-arg=APP=${app}`],
      inputs: [],
      context: { folder: source },
    })),
  ];
  await withLock('images', async () => {
    const built = new Map<string, Descriptor>();
    await buildChanged(images, built);
    const machines = runningNodes(sandbox);
    await together(machines.map((machine) => loadImages(machine, built)));
  });
  return manifests;
}

async function bundle(commit: string, source: string): Promise<void> {
  report(`Building the release at ${commit}`);
  await mkdir(source, { recursive: true });
  const archive = join(source, 'source.tar');
  await run(['git', 'archive', `--output=${archive}`, commit], { cwd: checkoutPath() }).catch((cause: unknown) => {
    throw new Error(`This clone lacks the commit ${commit}. Fetch it with "git fetch --unshallow".`, { cause });
  });
  await run(['tar', '--extract', `--file=${archive}`], { cwd: source });
  await run(['npm', 'ci', '--ignore-scripts', '--prefer-offline', '--no-audit'], { cwd: source });
  for (const app of controllerNames()) await run(['npm', 'run', 'build'], { cwd: join(source, 'apps', app) });
}
