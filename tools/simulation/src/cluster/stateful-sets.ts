import { PersistentVolumeClaim, Pod, StatefulSet } from '@howdah/kube';
import { sameJson } from '@howdah/testing/parts';
import { named, type World } from '../world.ts';
import { claimsOf, createPod, ordinalOf, ownerName, podsOf } from './pods.ts';

const USER = 'statefulset-controller';
export const REVISION = 'controller-revision-hash';

/** The StatefulSet controller, with `Parallel` pods and `OnDelete` updates. */
export function runStatefulSets(world: World): void {
  const { server } = world;
  /** Going back to an earlier template gives its revision again, so pods that were outdated no longer are. */
  const templates: unknown[] = [];

  function revisionOf(template: unknown): string {
    const known = templates.findIndex((other) => sameJson(other, template));
    return `r${known < 0 ? templates.push(template) : known + 1}`;
  }

  const sync = world.queue((name) => {
    const set = server.get(StatefulSet, named(name));
    if (!set?.spec || set.metadata.deletionTimestamp) return;
    const { replicas = 1, ordinals: { start = 0 } = {}, template, volumeClaimTemplates = [] } = set.spec;
    const updateRevision = revisionOf(template);
    const status = { replicas, updateRevision, observedGeneration: set.metadata.generation };
    server.replaceStatus(StatefulSet, { ...set, status }, USER);

    const { apiVersion, kind, metadata: own } = set;
    const ownerReferences = [{ apiVersion, kind, name, uid: own.uid, controller: true, blockOwnerDeletion: true }];
    for (const { metadata } of server.all(Pod)) {
      if (metadata.ownerReferences || metadata.deletionTimestamp || !metadata.name.startsWith(`${name}-`)) continue;
      server.patch(Pod, metadata, { metadata: { ownerReferences } }, USER);
      world.count('pods taken up');
    }
    for (const { metadata } of podsOf(world, set)) {
      const ordinal = ordinalOf(metadata.name);
      if (ordinal < start || ordinal >= start + replicas) server.delete(Pod, metadata, USER);
    }
    for (let ordinal = start; ordinal < start + replicas; ordinal++) {
      const podName = `${name}-${ordinal}`;
      const pod = server.get(Pod, named(podName));
      // It tries to add the volume to the pod, which the API server refuses.
      if (pod && !pod.metadata.deletionTimestamp && claimsOf(pod.spec).length < volumeClaimTemplates.length) return;
      if (pod) continue;
      const claims = volumeClaimTemplates.map(({ metadata, spec }) => {
        const ref = named(`${metadata?.name ?? ''}-${podName}`);
        const manifest = { metadata: { labels: metadata?.labels, annotations: metadata?.annotations, ...ref }, spec };
        return server.get(PersistentVolumeClaim, ref) ?? server.create(PersistentVolumeClaim, manifest, USER);
      });
      if (claims.some(({ metadata }) => metadata.deletionTimestamp)) continue;
      const volumes = claims.map(({ metadata: { name } }) => ({ name, persistentVolumeClaim: { claimName: name } }));
      createPod(world, USER, set, podName, {
        metadata: { ...template.metadata, labels: { ...template.metadata?.labels, [REVISION]: updateRevision } },
        spec: template.spec && { ...template.spec, volumes: [...volumes, ...(template.spec.volumes ?? [])] },
      });
    }
  });

  world.onOthersWrite(USER, StatefulSet, ({ object }) => sync(object.metadata.name));
  server.onWriteTo(Pod, ({ after, object }) => {
    if ((!after || after.metadata.deletionTimestamp) && ownerName(object, 'Job') === undefined)
      for (const set of server.all(StatefulSet)) sync(set.metadata.name);
  });
  server.onWriteTo(PersistentVolumeClaim, ({ after }) => {
    if (!after) for (const set of server.all(StatefulSet)) sync(set.metadata.name);
  });
}
