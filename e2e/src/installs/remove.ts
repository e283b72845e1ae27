import { eventually, kubectl } from '../cluster.ts';

/** Removes the standard install with its CRDs and its namespace, as docs/install.md says to. */
export async function removeEverything(): Promise<void> {
  await kubectl(['delete', '--kustomize=config/guard', '--wait=false']);
  const kinds = 'validatingadmissionpolicy,validatingadmissionpolicybinding';
  await kubectl(['patch', kinds, 'howdah-guard', '--type=merge', '--patch={"metadata":{"finalizers":null}}']);
  // The API server takes a moment to forget a policy.
  await eventually(() => kubectl(['delete', '--kustomize=config/default', '--ignore-not-found']));
}
