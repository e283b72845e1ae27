/** Telling a pod that needs only other CPU and memory, and so can be resized in place, from one that must be replaced. */
import { GROUP } from '@howdah/api';
import { parseQuantity, type Container, type Pod, type PodTemplate, type StatefulSet } from '@howdah/kube';
import { digest, matchesLabels } from '@howdah/naming';
import { containerIn } from './containers.ts';

export type Resources = NonNullable<Container['resources']>;

/** On the template and its pods: a digest of all of it but the CPU and memory of `spec.resources`. */
const SHAPE = `${GROUP}/template`;
/** On a pod: a digest of the resources that it cannot be given in place. */
export const NOT_RESIZABLE = `${GROUP}/not-resizable-to`;

export function withShape(template: PodTemplate): PodTemplate {
  const { metadata, spec } = template;
  const unsized = ({ resources, ...container }: Container): object => ({
    ...container,
    resources: ['postgres', 'prepare', 'copy-programs'].includes(container.name)
      ? [resources?.requests, resources?.limits].map((amounts) => amounts?.['ephemeral-storage'])
      : resources,
  });
  const shape = digest([
    metadata,
    { ...spec, initContainers: spec?.initContainers?.map(unsized), containers: spec?.containers.map(unsized) },
  ]);
  return { ...template, metadata: { ...metadata, annotations: { ...metadata?.annotations, [SHAPE]: shape } } };
}

/** All annotations count, since `kubectl rollout restart` adds one. */
export function hasShapeOf(set: StatefulSet | undefined, pod: Pod): boolean {
  const annotations = set?.spec?.template.metadata?.annotations;
  return annotations?.[SHAPE] !== undefined && matchesLabels(pod.metadata.annotations, annotations);
}

/** As a pod gets them: Kubernetes requests all of a limit that has no request. */
export function wantedResources(set: StatefulSet | undefined): Resources {
  const { requests, limits } = containerIn(set?.spec?.template.spec, 'postgres')?.resources ?? {};
  return { requests: { ...limits, ...requests }, limits };
}

/** A container runtime rounds what it reports. */
export function isSameSize(one: Resources = {}, other: Resources = {}, leeway = 0): boolean {
  const amounts = ({ requests, limits }: Resources): number[] =>
    [{ ...limits, ...requests }, limits].flatMap((side) =>
      [side?.cpu, side?.memory].map((amount) => parseQuantity(amount ?? 0)),
    );
  const others = amounts(other);
  return amounts(one).every((amount, at) => Math.abs(amount - (others[at] ?? 0)) <= leeway);
}
