import { Label, type Database } from '@howdah/api';
import { formatQuantity, parseQuantity, type Manifest, type PersistentVolumeClaim } from '@howdah/kube';
import { ClaimNote, type Volume } from '../model/claims.ts';
import type { Lineage } from '../model/lineage.ts';
import { DATA_VOLUME, instanceLabels, WAL_VOLUME } from '../model/names.ts';

export function claimSpec({ size, storageClassName }: Volume): PersistentVolumeClaim['spec'] {
  return {
    accessModes: ['ReadWriteOnce'],
    storageClassName,
    resources: { requests: { storage: formatQuantity(parseQuantity(size)) } },
  };
}

/** The claims that come of it have no owner reference, so only `deletionPolicy: Delete` removes one. */
export function claimTemplate(
  database: Database,
  { id, version, restore }: Lineage,
  volume = database.spec.storage,
): Manifest<PersistentVolumeClaim> {
  return {
    metadata: {
      name: DATA_VOLUME,
      labels: { ...instanceLabels(database), [Label.lineage]: id },
      annotations: {
        [ClaimNote.version]: String(version),
        ...(restore && { [ClaimNote.restoredFrom]: restore.source }),
      },
    },
    spec: claimSpec(volume),
  };
}

export function walClaimTemplate(database: Database, volume: Volume): Manifest<PersistentVolumeClaim> {
  return { metadata: { name: WAL_VOLUME, labels: instanceLabels(database) }, spec: claimSpec(volume) };
}
