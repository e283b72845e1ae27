/** Whether the first instance's data is what status says it is. Nothing here does any I/O. */
import { z } from 'zod';
import type { Instance } from '../instances.ts';
import type { Note } from '../report.ts';
import type { Restore } from './request.ts';

/** The termination message of `prepare-data`. It is null for data that began empty. */
const Followed = z.object({ backupId: z.string(), time: z.string().optional() }).nullable();

/** A deposed leader's plan can reach the instance after `restoreFrom` was corrected, and adopted volumes may have data. */
export function followedAnother(
  restore: Restore | undefined,
  instances: Pick<Instance, 'name' | 'pod'>[],
): Note | undefined {
  const other = instances.find(({ pod }) => {
    const exit = pod.status?.initContainerStatuses?.find(({ name }) => name === 'prepare')?.state?.terminated;
    if (!restore || exit?.exitCode !== 0 || !exit.message) return false;
    const followed = Followed.parse(JSON.parse(exit.message));
    return followed?.backupId !== restore.backupId || (followed?.backupId && followed.time !== restore.time);
  });
  if (!other) return undefined;
  const cure = 'If nothing on it is needed, delete this Database and its volumes, and apply it again.';
  const message = `The volume of "${other.name}" got its data before spec.restoreFrom asked for ${restore?.source ?? ''}. ${cure}`;
  return { reason: 'VolumesHoldData', message };
}
