import { defineApp, defineController, metadataOf, ready } from 'howdah/controller';
import { Pod } from 'howdah/kube';
import { childName } from 'howdah/naming';
import { annotationsChanged, anyOf, labelsChanged } from 'howdah/predicates';

const GROUP = 'labeller.example.com';
export const ANNOTATION = `${GROUP}/add-name`;
export const LABEL = `${GROUP}/name`;

const labeller = defineController({
  name: 'pod-labeller',
  // A cluster has many pods, and they change all the time. This caches only their metadata, and ignores most changes.
  for: metadataOf(Pod),
  when: anyOf(annotationsChanged(ANNOTATION), labelsChanged(LABEL)),
  alsoMay: [{ apiGroups: [''], resources: ['pods'], verbs: ['patch'] }],

  async reconcile(pod, ctx) {
    const { name, annotations, labels } = pod.metadata;
    const wanted = annotations?.[ANNOTATION] === 'true' ? labelValue(name) : undefined;
    // The patch is refused, and the pass repeated, if the pod has changed since the cache saw it.
    if (labels?.[LABEL] !== wanted) await ctx.patch(Pod, pod, { metadata: { labels: { [LABEL]: wanted ?? null } } });
    return ready();
  },
});

/** A pod's name can have 253 characters, and a label's value only 63. */
function labelValue(name: string): string {
  return name.length <= 63 ? name : childName(name, '');
}

export const app = defineApp({ name: 'pod-labeller', group: GROUP, settings: {}, controllers: () => [labeller] });
