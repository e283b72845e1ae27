import { toCrd, type Crd, type CustomKind } from '@howdah/crd';
import type { Operator } from '../operator.ts';
import { converterOf, webhooksOf } from './webhooks.ts';

/** With the conversion stanza, if an app converts this kind. `namespace` is then that app's. */
export function crdOf(operator: Operator, kind: CustomKind, namespace?: string): Crd {
  const converter = converterOf(operator, kind);
  return (converter && webhooksOf(operator, converter, namespace)?.crd(kind)) ?? toCrd(kind);
}

/** The annotations with which neither Helm, Argo CD nor Flux deletes an object. */
export const KEEP = {
  'helm.sh/resource-policy': 'keep',
  'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false',
  'kustomize.toolkit.fluxcd.io/prune': 'disabled',
};

/** Deleting a CRD deletes every object of its kind. */
export function keptCrd(operator: Operator, kind: CustomKind, namespace?: string): object {
  const crd = crdOf(operator, kind, namespace);
  return { ...crd, metadata: { ...crd.metadata, annotations: KEEP } };
}
