import { isOnPath } from '@howdah/sandbox';
import { Misuse } from '../command.ts';

type Loader = (archive: string) => [program: string, ...args: string[]];

/** The command that gives a Docker archive to every node. The context's name says which program made the cluster. */
export function loaderFor(context: string): Loader {
  const loader = byName(context);
  const [program] = loader('');
  if (!isOnPath(program))
    throw new Error(`"${context}" is a cluster of ${program}, which is not on the PATH. Install it.`);
  return loader;
}

function byName(context: string): Loader {
  const cluster = context.slice(context.indexOf('-') + 1);
  if (context.startsWith('kind-')) return (archive) => ['kind', 'load', 'image-archive', archive, `--name=${cluster}`];
  if (context.startsWith('k3d-')) return (archive) => ['k3d', 'image', 'import', archive, `--cluster=${cluster}`];
  if (context.startsWith('minikube'))
    return (archive) => ['minikube', 'image', 'load', archive, `--profile=${context}`];
  throw new Misuse(
    `"${context}" begins with none of kind-, k3d- and minikube. Any other cluster needs a registry: use "npm run release", then "npm run deploy".`,
  );
}
