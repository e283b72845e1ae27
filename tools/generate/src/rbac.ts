import { leaseRules, rulesFor, type App } from '@howdah/controller';
import { labelsOf, NAMESPACE } from './deployment.ts';

const apiGroup = 'rbac.authorization.k8s.io';

/** An app's account, with what its controllers declare and, in its own namespace, its Lease. */
export function rbac(app: App): Record<string, object> {
  const labels = labelsOf(app);
  const account = { name: app.name, namespace: NAMESPACE };

  function grant(
    kind: 'Role' | 'ClusterRole',
    metadata: { name: string; namespace?: string },
    rules: object[],
  ): [object, object] {
    const common = { apiVersion: `${apiGroup}/v1`, kind, metadata: { ...metadata, labels } };
    const subjects = [{ kind: 'ServiceAccount', ...account }];
    return [
      { ...common, rules },
      { ...common, kind: `${kind}Binding`, roleRef: { apiGroup, kind, name: metadata.name }, subjects },
    ];
  }

  const [role, binding] = grant('ClusterRole', { name: `howdah-${app.name}` }, rulesFor(app.controllers()));
  const [leaseRole, leaseBinding] = grant(
    'Role',
    { ...account, name: `${app.name}-leader-election` },
    leaseRules(app.name),
  );
  return {
    service_account: { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { ...account, labels } },
    role,
    role_binding: binding,
    leader_election_role: leaseRole,
    leader_election_role_binding: leaseBinding,
  };
}
