import type { Database } from '@howdah/api';
import { ConfigMap, Secret, type Kind } from '@howdah/kube';

export interface VolumeSource {
  kind: Kind;
  name: string;
}

/** What `spec.volumes` cannot do without. A pod that lacks one says so only in its Events. */
export function volumesNamedBy({ spec: { volumes = [] } }: Database): VolumeSource[] {
  return volumes.flatMap(({ configMap, secret }): VolumeSource[] => {
    if (configMap && !configMap.optional) return [{ kind: ConfigMap, name: configMap.name }];
    return secret && !secret.optional ? [{ kind: Secret, name: secret.secretName }] : [];
  });
}
