import { report, run } from '@howdah/host';
import { script } from '../checkout.ts';
import { runningNodes, type Machine, machineFolder, on } from '../cluster/machine.ts';
import type { Sandbox } from '../sandbox.ts';
import type { BuiltImages } from './build.ts';
import { blobPath, blobsOf, layoutPath, writeIndex } from './layout.ts';

/** Gives a node the images that it lacks, sending only the layers that it lacks. The caller holds the `images` lock. */
export async function loadImages(node: Machine, images: BuiltImages): Promise<void> {
  const ctr = async (...args: string[]): Promise<string[]> =>
    (await run(on(node, ['ctr', '--namespace=k8s.io', ...args]))).split('\n');

  // An import that was cut short leaves an image that is listed, but not unpacked.
  const rows = (await ctr('images', 'check')).map((row) => row.trim().split(/\s+/));
  const missing = [...images].filter(
    ([name, { digest }]) => !rows.some((row) => row[0] === name && row.includes(digest) && row.at(-1) === 'true'),
  );
  if (missing.length === 0) return;
  report(`Loading ${missing.length} of ${images.size} images into ${node.name}`);

  const present = new Set(await ctr('content', 'list', '--quiet'));
  const blobs = new Set(missing.flatMap(([, manifest]) => blobsOf(manifest))).difference(present);
  const folder = machineFolder(node.sandbox, node.name);
  writeIndex(
    folder,
    missing.map(([name, manifest]) => ({ ...manifest, annotations: { 'io.containerd.image.name': name } })),
  );
  await run(on(node, [script('import-images'), folder, layoutPath(), ...[...blobs].map(blobPath)]));
}

/** Gives a loaded image a second name on every node. */
export async function tagImage(sandbox: Sandbox, image: string, alias: string): Promise<void> {
  for (const machine of runningNodes(sandbox)) {
    await run(on(machine, ['ctr', '--namespace=k8s.io', 'images', 'tag', '--force', image, alias]));
  }
}
