import type { Container, PodSpec } from '@howdah/kube';

/** Never by its place in the list, since a service mesh puts its own first. */
export function containerIn(pod: PodSpec | undefined, name: string): Container | undefined {
  return [...(pod?.initContainers ?? []), ...(pod?.containers ?? [])].find((container) => container.name === name);
}
