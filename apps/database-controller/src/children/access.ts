/** What Patroni may do: read its namespace's pods and ConfigMaps, and write only its own. */
import { MOST_INSTANCES } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import type { Manifest, PolicyRule, Role, RoleBinding, ServiceAccount } from '@howdah/kube';
import { childMetadata, DATA_VOLUME, namesOf, podName } from '../model/names.ts';
import { patroniMapNames } from './patroni-state.ts';

const READ: PolicyRule = { apiGroups: [''], resources: ['configmaps', 'pods'], verbs: ['get', 'list', 'watch'] };
const patch = (resource: string, resourceNames?: string[]): PolicyRule => ({
  apiGroups: [''],
  resources: [resource],
  resourceNames,
  verbs: ['patch'],
});

export const PATRONI_RULES = [READ, patch('configmaps'), patch('pods'), patch('persistentvolumeclaims')];

function metadata(database: Database): Manifest<Role>['metadata'] {
  return childMetadata(database, namesOf(database).account);
}

/** The instances' and the Jobs'. The second has no Role, and is there for a cloud's identity. */
export function accounts(database: Database): Manifest<ServiceAccount>[] {
  const { account, jobAccount } = namesOf(database);
  const annotations = database.spec.serviceAccountAnnotations;
  return [account, jobAccount].map((name) => ({ metadata: childMetadata(database, name, annotations) }));
}

export function instanceRole(database: Database): Manifest<Role> {
  // Naming them all keeps a pod that is scaled away able to say so.
  const pods = Array.from({ length: MOST_INSTANCES }, (_, ordinal) => podName(database, ordinal));
  // Each notes on its claim the timeline that it leads, so that retained volumes say which has the newest data.
  const claims = pods.map((pod) => `${DATA_VOLUME}-${pod}`);
  return {
    metadata: metadata(database),
    rules: [
      READ,
      patch('configmaps', patroniMapNames(database)),
      patch('pods', pods),
      patch('persistentvolumeclaims', claims),
    ],
  };
}

export function instanceRoleBinding(database: Database): Manifest<RoleBinding> {
  const { name } = metadata(database);
  return {
    metadata: metadata(database),
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name },
    subjects: [{ kind: 'ServiceAccount', name, namespace: database.metadata.namespace }],
  };
}
