/** `npm start` builds only the newest PostgreSQL. The image of another version is built when a pod first names it. */
import { spawn } from 'node:child_process';
import { openSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '@howdah/host';
import { ownPath } from '../checkout.ts';
import { destroyCgroups, inCgroups, makeCgroups } from '../cluster/cgroups.ts';
import { runningNodes } from '../cluster/machine.ts';
import { together } from '../host/together.ts';
import type { Sandbox } from '../sandbox.ts';
import { buildChanged } from './build.ts';
import type { Descriptor } from './layout.ts';
import { postgresImages, standIns } from './list.ts';
import { loadImages } from './load.ts';

const SERVICE = 'image-builder';

/** Builds the images of these versions if they have changed, and gives them to every node. */
export async function loadPostgres(sandbox: Sandbox, ...versions: number[]): Promise<void> {
  await withLock('images', async () => {
    const built = new Map<string, Descriptor>();
    await buildChanged(postgresImages(versions), built);
    built.delete(standIns.micromamba);
    await together(runningNodes(sandbox).map((node) => loadImages(node, built)));
  });
}

/** It downloads packages, so it runs on the host's network. Its cgroup is the sandbox's, and ends it with the rest. */
export async function restartImageBuilder(sandbox: Sandbox): Promise<void> {
  await destroyCgroups(sandbox, SERVICE);
  const main = [process.execPath, ownPath('src/images/on-demand-main.ts'), sandbox.name] as const;
  const [program, ...args] = inCgroups(makeCgroups(sandbox, SERVICE), main);
  const log = openSync(join(sandbox.logs, `${SERVICE}.log`), 'w');
  spawn(program, args, { detached: true, stdio: ['ignore', log, log] }).unref();
}
