import { rm } from 'node:fs/promises';
import { report, withLock } from '@howdah/host';
import { ensureS3 } from './cluster/s3.ts';
import { ensureCluster } from './cluster/start.ts';
import { stopCluster } from './cluster/stop.ts';
import { deployControllers } from './deploy/controllers.ts';
import { clusterDirections, sampleDirections } from './deploy/directions.ts';
import { deploySamples } from './deploy/samples.ts';
import { together } from './host/together.ts';
import { buildImages, type BuiltImages } from './images/build.ts';
import { loadImages } from './images/load.ts';
import { restartImageBuilder } from './images/on-demand.ts';
import { ensureObservers } from './observe/observers.ts';
import { checkPrerequisites } from './prerequisites.ts';
import { installAllConda, installConda } from './programs/conda.ts';
import { installDebian } from './programs/debian.ts';
import type { Sandbox } from './sandbox.ts';

export async function start(sandbox: Sandbox, { observe = false } = {}): Promise<void> {
  await checkPrerequisites();
  await withLock(sandbox.id, async () => {
    const [images] = await together([bringUp(sandbox), observe ? installConda('observers') : Promise.resolve()]);
    if (observe) await ensureObservers(sandbox);
    await deployControllers(sandbox, images);
    await deploySamples(sandbox);
  });
  console.log(clusterDirections(sandbox) + sampleDirections(sandbox));
}

export async function up(sandbox: Sandbox): Promise<void> {
  await checkPrerequisites();
  await withLock(sandbox.id, () => bringUp(sandbox));
  console.log(clusterDirections(sandbox));
}

export async function s3(sandbox: Sandbox): Promise<void> {
  console.log(JSON.stringify(await ensureS3(sandbox), undefined, 2));
}

export async function stop(sandbox: Sandbox): Promise<void> {
  await withLock(sandbox.id, () => stopCluster(sandbox));
  report(`Sandbox "${sandbox.name}" is stopped.`);
}

export async function reset(sandbox: Sandbox): Promise<void> {
  await withLock(sandbox.id, async () => {
    await stopCluster(sandbox);
    await rm(sandbox.folder, { recursive: true, force: true });
  });
  report(`Sandbox "${sandbox.name}" is stopped, and its data is deleted.`);
}

async function bringUp(sandbox: Sandbox): Promise<BuiltImages> {
  await together([installDebian(), installAllConda()]);
  return withLock('images', async () => {
    report(`Starting sandbox "${sandbox.name}" in ${sandbox.folder}`);
    const cluster = ensureCluster(sandbox).then((nodes) => {
      report(`${nodes.length} nodes are Ready`);
      return nodes;
    });
    const [nodes, images] = await together([cluster, buildImages()]);
    await together(nodes.map((node) => loadImages(node, images)));
    await restartImageBuilder(sandbox);
    report('Every node has the current images');
    return images;
  });
}
