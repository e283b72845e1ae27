/** Whether the first instance's data is what status says it is. Nothing here does any I/O. */
import type { Note } from '../model/note.ts';
import type { Restore } from '../model/restore-request.ts';
import type { Instance } from '../observe/instances.ts';

/** A deposed leader's plan can reach the instance after `restoreFrom` was corrected, and adopted volumes may have data. */
export function followedAnother(
  restore: Restore | undefined,
  instances: Pick<Instance, 'name' | 'restored'>[],
): Note | undefined {
  const other = instances.find(
    ({ restored }) =>
      restored !== undefined &&
      (restored?.backupId !== restore?.backupId || (restored && restored.time !== restore?.time)),
  );
  if (!restore || !other) return undefined;
  const cure = 'If nothing on it is needed, delete this Database and its volumes, and apply it again.';
  const message = `The volume of "${other.name}" got its data before spec.restoreFrom asked for ${restore.source}. ${cure}`;
  return { reason: 'VolumesHoldData', message };
}
