/** The Jobs of a run: the copy, and after it retention. */
import type { JobCall } from '@howdah/agent-protocol';
import { agentPod, componentLabels, inherit, type Backup } from '@howdah/api';
import type { Job, Manifest } from '@howdah/kube';
import { childName } from '@howdah/naming';
import type { Admission } from './admission.ts';
import { labelOf, podsFor } from './job-state.ts';
import { retentionOf, type KnownBackups } from './retention.ts';

/** Long enough to outlast any likely absence of this controller, and to read the log of one that failed. */
const KEEP_JOB_S = 3 * 24 * 3600;

/** Ends the name of a Job whose pod requests nothing. */
export const SECOND = '2';

export type RunCommand = 'take-backup' | 'expire-backups';

export function runJob(
  backup: Backup,
  command: RunCommand,
  { operation, lineage, image, agent, pods, archive, awaitsMove }: Admission,
  backups: KnownBackups,
  now: number,
): Manifest<Job> {
  const { metadata, spec, status } = backup;
  const deadline = operation.expiresAt;
  const expiry = {
    archiveId: archive.id,
    lineage,
    deadline,
    retention: retentionOf(archive.retention),
    backups,
    keepsUpgradeStanza: awaitsMove,
  };
  const copy = {
    primaryHost: archive.agentHost,
    replicaHost: spec.target === 'prefer-standby' ? archive.replicaHost : undefined,
    backupUid: metadata.uid,
    type: spec.type,
    verify: spec.verify !== undefined,
  };
  const call: JobCall =
    command === 'take-backup' ? { command, request: { ...expiry, ...copy } } : { command, request: expiry };
  const labels = { ...componentLabels('backup'), ...labelOf(backup) };
  const parts = [operation.id, command === 'expire-backups' && 'expire', status?.requestsNothing && SECOND];
  const name = childName(metadata.name, parts.filter(Boolean).join('-'));

  return {
    metadata: { name, ...inherit(pods, { labels }) },
    spec: {
      // Ends a pod that never starts. One that runs keeps to the deadline by itself.
      activeDeadlineSeconds: Math.max(1, Math.floor((Date.parse(deadline) - now) / 1000)),
      // One more try gets past a failover. It must not start until the first has stopped.
      backoffLimit: 1,
      podReplacementPolicy: 'Failed',
      ttlSecondsAfterFinished: KEEP_JOB_S,
      template: agentPod(podsFor(backup, pods), call, {
        labels,
        image,
        agent,
        tlsSecretName: archive.secretName,
        archive: { ...archive, writes: true },
      }),
    },
  };
}
