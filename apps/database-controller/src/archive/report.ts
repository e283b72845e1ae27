import { z } from 'zod';

export const ArchiveReport = z.object({
  id: z.string(),
  failure: z.string().nullish(),
  mark: z.object({ firstWal: z.string(), lastWal: z.string(), time: z.iso.datetime() }).optional(),
  oldestBackupId: z.string().nullish(),
  restorableFrom: z.iso.datetime().nullish(),
});

/** The image's scripts write these. */
export const ARCHIVE_REPORTS = ['/tmp/archive-push.json', '/tmp/archive-state.json'];

export type ArchiveReport = z.infer<typeof ArchiveReport>;
