/** What a Database's status says of its archive, and of the restore that gave it its data. */
import * as z from 'zod';
import { location, retention } from './archive.ts';
import { time, word } from './fields.ts';

const described = location.extend({
  retention: retention.optional(),
  full: z
    .boolean()
    .optional()
    .describe(
      'Whether the archive volume has no room for WAL. A backup may still run, so that retention can free space.',
    ),
  agentHost: word.describe("Where a backup Job reaches the primary's files."),
  replicaHost: word.optional().describe('The same for a replica that is keeping up, if there is one.'),
  secretName: word.describe('The Secret with the client certificate for `agentHost`.'),
  accessSecretName: word.describe('The Secret from which pods learn how to reach the archive.'),
  serviceAccountName: word.describe('The account that Jobs run as.'),
  window: z
    .object({ from: time, to: time.describe('When the archive was last confirmed to have every commit.') })
    .optional()
    .describe('The times that can be restored.'),
  earlierWindows: z
    .array(z.object({ from: time, to: time }))
    .max(16)
    .optional()
    .describe('Further times that can be restored, oldest first. WAL is missing after each of these.'),
  firstWal: word.optional().describe('No WAL file is missing after this one, other than by retention.'),
  lastWal: word.optional().describe("The file with the last commit before the window's end."),
  oldestBackupId: word.optional().describe('Every backup before this one has expired.'),
  lastBackup: z.object({ name: word, backupId: word, completionTime: time }).optional(),
  lastDrill: z.object({ name: word, passed: z.boolean(), completionTime: time }).optional(),
});
export type ArchiveDescription = z.infer<typeof described>;

/** The field of the spec and the status that each archive has, and its two conditions. */
export const ARCHIVES = {
  first: { field: 'archive', archiving: 'Archiving', recoverable: 'Recoverable' },
  second: { field: 'secondArchive', archiving: 'SecondArchiving', recoverable: 'SecondRecoverable' },
} as const;
export type WhichArchive = (typeof ARCHIVES)[keyof typeof ARCHIVES];

export function archiveWithId(
  status: Partial<Record<WhichArchive['field'], ArchiveDescription>> | undefined,
  id: string | undefined,
): ArchiveDescription | undefined {
  return [status?.archive, status?.secondArchive].find((archive) => archive && archive.id === id);
}

export const archiveStatus = {
  defaultRetention: word.describe(
    'The retention that applies while `spec.archive.retention` is not set. A Database created by 0.1.0 has none, and keeps everything.',
  ),
  archive: described.describe('Where the archive is, what it holds, and what a backup Job needs.'),
  secondArchive: described.describe('The same, for `spec.secondArchive`.'),
  restoreIsNew: word.describe(
    "A digest of `spec.restoreFrom`, set once the Database's own archive shows that this restore has not been done before.",
  ),
  restore: z
    .object({
      request: word.describe('A digest of the `spec.restoreFrom` that this restore is for.'),
      source: z.string().max(512).describe('A short description of what is restored.'),
      archive: location.optional(),
      clonedFrom: word.optional().describe('The volume claim that is cloned, in place of a restore from an archive.'),
      volumeSnapshotClassName: word
        .optional()
        .describe('The class of the snapshot through which that is done, if any.'),
      lineage: word.optional(),
      backupId: word.optional().describe("Absent if the Database's own archive was empty."),
      time: word.optional(),
      timeline: z.int().optional().describe('The timeline that the replay follows.'),
      lastWal: word.optional().describe('The WAL file that the replay must reach, unless it stops at `time`.'),
      doneBefore: z
        .boolean()
        .optional()
        .describe(
          "Whether an earlier Database of this name already did this restore. If so, that Database's latest data is restored instead.",
        ),
    })
    .describe('What is being restored while `Restoring` is true, and afterwards what was.'),
};
