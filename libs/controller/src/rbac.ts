import { Event, Lease, type Kind, type PolicyRule } from '@howdah/kube';
import type { Declaration } from './declaration.ts';
import type { Reconciled } from './status-draft.ts';
import { mayWriteStatus } from './status-rights.ts';

const READ = ['get', 'list', 'watch'];
const VERB_ORDER = [...READ, 'create', 'update', 'patch', 'delete'];

function rule({ group, plural }: Kind, verbs: string[], subresource?: string): PolicyRule {
  return { apiGroups: [group], resources: [subresource ? `${plural}/${subresource}` : plural], verbs };
}

/** What leader election needs, in the controller's own namespace. */
export function leaseRules(name: string): PolicyRule[] {
  return [rule(Lease, ['create']), { ...rule(Lease, ['get', 'patch']), resourceNames: [name] }];
}

export function declaredRules<T extends Reconciled>(declaration: Declaration<T>): PolicyRule[] {
  const { for: own, owns = [], watches = [], alsoMay = [] } = declaration;
  return [
    rule(own, declaration.finalize ? [...READ, 'patch'] : READ),
    ...(mayWriteStatus(declaration) ? [rule(own, ['update'], 'status')] : []),
    // Needed to set blockOwnerDeletion on children where the API server checks owner references.
    ...(owns.length > 0 ? [rule(own, ['update'], 'finalizers')] : []),
    ...owns.map((kind) => rule(kind, [...READ, 'create', 'patch', 'delete'])),
    ...watches.flatMap(({ source, may = [] }) => (source.cluster ? [] : rule(source, [...READ, ...may]))),
    rule(Event, ['get', 'create', 'patch']),
    ...alsoMay,
  ];
}

/** The least that these controllers need together, with one rule for each resource. */
export function rulesFor(controllers: { rules: PolicyRule[] }[]): PolicyRule[] {
  const merged = new Map<string, PolicyRule>();
  for (const { apiGroups = [], resources = [], resourceNames, verbs } of controllers.flatMap(({ rules }) => rules)) {
    for (const [group, resource] of apiGroups.flatMap((group) =>
      resources.map((resource) => [group, resource] as const),
    )) {
      const key = `${group} ${resource} ${String(resourceNames)}`;
      const all = new Set([...(merged.get(key)?.verbs ?? []), ...verbs]);
      const sorted = [...all].sort((a, b) => VERB_ORDER.indexOf(a) - VERB_ORDER.indexOf(b));
      merged.set(key, { apiGroups: [group], resources: [resource], resourceNames, verbs: sorted });
    }
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, merged]) => merged);
}

/** Those of their rules that a Role in each watched namespace cannot give. */
export function clusterRulesFor(controllers: { rules: PolicyRule[]; kinds: Kind[] }[]): PolicyRule[] {
  const wide = controllers.flatMap(({ kinds }) => kinds).filter(({ namespaced }) => !namespaced);
  // The Events of a cluster-scoped object go to a namespace that need not be watched.
  if (wide.length > 0) wide.push(Event);
  return rulesFor(controllers).filter(({ apiGroups, resources }) =>
    wide.some(({ group, plural }) => apiGroups?.[0] === group && resources?.[0]?.split('/')[0] === plural),
  );
}
