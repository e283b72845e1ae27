/** A kubelet looks at a pod's Secrets and ConfigMaps about once a minute, and at once when the pod changes. */
import { GROUP } from '@howdah/api';
import { Pod } from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import { ACCESS_VERSION } from '../model/archive-access.ts';
import { instanceSpec } from '../model/instance-spec.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';
import { RECHECK_MS } from '../status/summary.ts';

const SPEC_VERSION = `${GROUP}/spec-version`;
/** The kubelet may have seen the pod change before the ConfigMap. */
const AGAIN_AFTER_MS = 5000;

interface KubeletsPlan extends Report {
  patches: { pod: Pod; annotations: Record<string, string> }[];
}

/** `accessVersion` is that of the Secret with the way to the archive, if there is an archive. */
export function planKubelets({ database, cluster, agents, now }: Snapshot, accessVersion?: string): KubeletsPlan {
  const { version } = instanceSpec(database, cluster.instances);
  const isBehind = (name: string): boolean => (agents.get(name)?.version ?? version) !== version;
  const patches = cluster.instances.flatMap(({ name, report, pod }) => {
    const annotations = {
      ...(report && accessVersion && { [ACCESS_VERSION]: accessVersion }),
      ...(isBehind(name) && { [SPEC_VERSION]: `${version}-${Math.floor(now / AGAIN_AFTER_MS)}` }),
    };
    return matchesLabels(pod.metadata.annotations, annotations) ? [] : { pod, annotations };
  });
  const isSilent = cluster.instances.some(({ name }) => !agents.has(name));
  return { patches, recheckMs: agents.keys().some(isBehind) ? 1000 : isSilent ? RECHECK_MS : undefined };
}

export async function wakeKubelets({ patches }: KubeletsPlan, { kube }: Pass): Promise<void> {
  for (const { pod: before, annotations } of patches) {
    // Patroni may have written to it since the snapshot.
    const pod = await kube.live.get(Pod, before.metadata.name);
    if (pod?.metadata.uid === before.metadata.uid) await kube.patch(Pod, pod, { metadata: { annotations } });
  }
}
