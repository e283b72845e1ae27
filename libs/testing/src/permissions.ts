import type { PolicyRule } from '@howdah/kube';
import type { Request } from './connection.ts';

function covers(list: string[] | undefined, value: string): boolean {
  return list !== undefined && (list.includes(value) || list.includes('*'));
}

/** Whether RBAC with these rules would let the request through. */
export function allows(rules: readonly PolicyRule[], { verb, kind, subresource, name }: Request): boolean {
  const resource = subresource ? `${kind.plural}/${subresource}` : kind.plural;
  return rules.some(
    ({ apiGroups, resources, verbs, resourceNames }) =>
      covers(resources, resource) &&
      covers(apiGroups, kind.group) &&
      covers(verbs, verb) &&
      // A POST has no name in its path, so no rule for named objects can allow it.
      (!resourceNames?.length || (verb !== 'create' && name !== undefined && resourceNames.includes(name))),
  );
}
