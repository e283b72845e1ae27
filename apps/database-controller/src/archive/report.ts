import { z } from 'zod';

/** What the image's `pgbackrest-push` or `watch-archive` last found of the archive with this id. */
export const ArchiveReport = z.object({
  id: z.string(),
  failure: z.string().nullish(),
  /** The WAL from the one file to the other is there, and has every commit up to that time. */
  mark: z.object({ firstWal: z.string(), lastWal: z.string(), time: z.iso.datetime() }).optional(),
  oldestBackupId: z.string().nullish(),
  /** When the oldest backup ended that this WAL follows on from. */
  restorableFrom: z.iso.datetime().nullish(),
  earlierWindows: z.array(z.object({ from: z.iso.datetime(), to: z.iso.datetime() })).optional(),
});

/** The image's scripts write these. */
export const ARCHIVE_REPORTS = ['/tmp/archive-push.json', '/tmp/archive-state.json'];

export type ArchiveReport = z.infer<typeof ArchiveReport>;
