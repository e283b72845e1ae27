import * as z from 'zod';

export const FailureCode = z.enum([
  /** Anything else. It may pass by itself. */
  'Error',
  /** Something is on its way, such as a Secret's change to the pod. There is nothing to report. */
  'Pending',
  /** Trying again would give the same result. */
  'Refused',
  'DeadlineExceeded',
  'ArchiveFull',
  // Of a backup or a drill.
  'DataCorrupt',
  'BackupDamaged',
  'CheckFailed',
  // Of a restore.
  'Undecided',
  'NoBackup',
  'NewestHasNoBackup',
  'OutsideWindow',
  'WalMissing',
  'SourceBehind',
  'SourceIsStandby',
  'AlreadyRestored',
]);
export type FailureCode = z.infer<typeof FailureCode>;

/** Programs go by the code. The message is for people, and holds no secret and no row of data. */
export const Failure = z.object({ code: FailureCode, message: z.string() });
export type Failure = z.infer<typeof Failure>;
