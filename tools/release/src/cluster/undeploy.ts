import { report } from '@howdah/sandbox';
import type { Command } from '../command.ts';
import { findTarget, type KubeObject } from './target.ts';

/** Deleting one of these loses nothing that installing again would not bring back. */
const STATELESS = new Set([
  'ClusterRole',
  'ClusterRoleBinding',
  'Deployment',
  'NetworkPolicy',
  'PodDisruptionBudget',
  'Role',
  'RoleBinding',
  'Service',
  'ServiceAccount',
]);

/** A CRD or a namespace would take Databases with it, and a person's own kustomization may hold anything. */
export function isRemovable({ kind, metadata: { labels = {} } }: KubeObject): boolean {
  const isHowdahs = labels['app.kubernetes.io/name'] === 'howdah';
  // These give people their access to the kinds, which stay.
  const isAggregated = Object.keys(labels).some((key) => key.startsWith('rbac.authorization.k8s.io/aggregate-to-'));
  // A controller's policy names its component. The others protect the Databases, which stay.
  const isForDatabases = kind === 'NetworkPolicy' && !('app.kubernetes.io/component' in labels);
  return STATELESS.has(kind) && isHowdahs && !isAggregated && !isForDatabases && !('howdah.dev/database' in labels);
}

export const undeploy: Command = {
  usage: `Usage: npm run undeploy -- --context CONTEXT [--from PATH] [--namespace NAME]

Removes the controllers and their permissions. The CRDs, their guard, people's roles for them, the namespace, every
Database, User and Backup and all data stay, and the databases go on serving.

  --context CONTEXT  The cluster, by its name in your kubeconfig
  --from PATH        The file or kustomization that was deployed (default: config/default, which has the same objects
                     as a release's install.yaml)
  --namespace NAME   For manifests that name none, such as config/namespaced`,

  async run(args) {
    const { context, objects, kubectl } = await findTarget(args, 'config/default');
    const removable = objects.filter(isRemovable);
    const remove = ['delete', '--ignore-not-found', '--output=name', '--timeout=120s'];

    // The pods end first, while they still have the right to give up their Leases.
    const deployments = removable.filter(({ kind }) => kind === 'Deployment');
    const first = await kubectl([...remove, '--cascade=foreground'], deployments);
    const rest = await kubectl(
      remove,
      removable.filter((object) => !deployments.includes(object)),
    );

    process.stdout.write(first + rest);
    report(
      first + rest === ''
        ? `"${context}" has none of these objects. If Howdah is installed in another way, name that with --from.`
        : `The controllers are removed from "${context}". The CRDs, the databases and their data are untouched.`,
    );
  },
};
