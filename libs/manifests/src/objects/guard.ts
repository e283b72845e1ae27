import { labelsOf, type Operator } from '../operator.ts';
import { KEEP } from './crd.ts';

/**
 * A policy that refuses to delete the CRDs and the namespace, either of which takes people's objects with it.
 *
 * `kubectl delete` of a whole install deletes the guard too, and no policy can protect a policy. So it has a finalizer
 * that nothing removes, and goes on refusing while it is being deleted. kubectl does not wait for it, because kubectl
 * waits for nothing once it has been refused.
 */
export function guardObjects(operator: Operator): Record<string, object> {
  const { guard, kinds, name } = operator;
  if (!guard) return {};
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const metadata = {
    name: `${name}-guard`,
    labels: labelsOf(operator),
    annotations: KEEP,
    finalizers: [`${guard.domain}/guard`],
  };
  const crds = JSON.stringify(kinds.map(({ plural, group }) => `${plural}.${group}`));
  const consent = `${guard.domain}/allow-deletion`;
  const deleting = (group: string, resource: string): object => ({
    apiGroups: [group],
    apiVersions: ['*'],
    operations: ['DELETE'],
    resources: [resource],
  });
  const theirs = new Intl.ListFormat('en-GB').format(kinds.map(({ kind }) => kind));
  const advice =
    `It is kept, because deleting it would delete every ${theirs} in it. ` +
    'The controllers can be removed without it. To delete it all the same, first run: kubectl annotate ';
  return {
    policy: {
      apiVersion,
      kind: 'ValidatingAdmissionPolicy',
      metadata,
      spec: {
        matchConstraints: {
          resourceRules: [deleting('apiextensions.k8s.io', 'customresourcedefinitions'), deleting('', 'namespaces')],
        },
        matchConditions: [
          {
            name: 'is-ours',
            // The namespace is known by its label, since an overlay may give it another name.
            expression: `request.kind.kind == 'Namespace' ? ${holds('labels', 'app.kubernetes.io/name', name)} : oldObject.metadata.name in ${crds}`,
          },
        ],
        validations: [
          {
            expression: holds('annotations', consent, 'true'),
            messageExpression: `'${advice}' + request.resource.resource + '/' + oldObject.metadata.name + ' ${consent}=true'`,
            reason: 'Forbidden',
          },
        ],
      },
    },
    binding: {
      apiVersion,
      kind: 'ValidatingAdmissionPolicyBinding',
      metadata,
      spec: { policyName: metadata.name, validationActions: ['Deny'] },
    },
  };
}

function holds(field: 'labels' | 'annotations', key: string, value: string): string {
  return `oldObject.metadata.?${field}[?'${key}'].orValue('') == '${value}'`;
}
