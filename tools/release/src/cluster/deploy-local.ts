import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { howdahImage, POSTGRES_VERSIONS, report, run } from '@howdah/sandbox';
import type { Command } from '../command.ts';
import { scratchFolder } from '../image/scratch.ts';
import { buildFlags, buildImages, buildUsage, settingsFrom } from '../images.ts';
import { install } from './deploy.ts';
import { loaderFor } from './loaders.ts';
import { findTarget, present } from './target.ts';

const options = { context: { type: 'string' }, ...buildFlags } as const;
const NEWEST = String(Math.max(...POSTGRES_VERSIONS));

export const deployLocal: Command = {
  usage: `Usage: npm run deploy-local -- --context CONTEXT [FLAGS]

Builds the images, loads them into a cluster of kind, k3d or minikube, and deploys config/default. It needs neither
root nor a registry. Without --postgres it builds only PostgreSQL ${NEWEST}.

  --context CONTEXT    The cluster, by its name in your kubeconfig: kind-NAME, k3d-NAME or minikube
${buildUsage}`,

  async run(args) {
    const { values } = parseArgs({ args, options });
    const target = await findTarget([`--context=${values.context ?? ''}`], 'config/default');
    const load = loaderFor(target.context);
    const settings = { ...settingsFrom({ postgres: [NEWEST], ...values }), sboms: false };

    for (const [name, [id = '']] of await buildImages(settings)) {
      report(`Loading ${howdahImage(name)}`);
      await using scratch = await scratchFolder();
      const archive = join(scratch.path, `${name}.tar`);
      await settings.builder.save(id, archive, howdahImage(name));
      await run(load(archive));
    }

    // An image keeps its tag when it is rebuilt, so applying the same manifests would start no new pod.
    const deployments = target.objects.filter(({ kind }) => kind === 'Deployment');
    await target.kubectl(['rollout', 'restart'], await present(target, deployments));
    await install(target);
    report(`Howdah runs. For a first Database: kubectl apply --context ${target.context} --kustomize config/samples`);
  },
};
