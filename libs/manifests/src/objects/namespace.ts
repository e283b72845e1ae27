import { labelsOf, type Operator } from '../operator.ts';
import { KEEP } from './crd.ts';

export function namespaceOf(operator: Operator): object {
  const { namespace, guard } = operator;
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted', ...(guard && labelsOf(operator)) };
  // A tool that tried to prune a guarded namespace would be refused for ever.
  return { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, labels, annotations: guard && KEEP } };
}
