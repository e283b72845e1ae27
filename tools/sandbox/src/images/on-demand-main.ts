/** Runs on the host, beside the sandbox that its argument names. */
import { z } from 'zod';
import { follow } from '../control-plane/follow.ts';
import { findSandbox } from '../sandbox.ts';
import { POSTGRES_VERSIONS, postgresImage } from './list.ts';
import { loadPostgres } from './on-demand.ts';

const Containers = z.array(z.object({ image: z.string() })).default([]);
const Pod = z.object({ spec: z.object({ initContainers: Containers, containers: Containers }) });

const sandbox = findSandbox(process.argv[2]);
const missing = new Map(POSTGRES_VERSIONS.slice(0, -1).map((version) => [postgresImage(version).name, version]));

await follow(sandbox.kubeconfig, 'pods', Pod, async ({ spec }) => {
  for (const { image } of [...spec.initContainers, ...spec.containers]) {
    const version = missing.get(image);
    if (version !== undefined) await loadPostgres(sandbox, version);
    missing.delete(image);
  }
});
