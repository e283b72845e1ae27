/** Taking a Database back to an earlier time, under its own name. */
import * as z from 'zod';
import { instant, lineageId } from './archive.ts';
import { time, word } from './fields.ts';

export const rewind = z
  .object({
    time: instant.describe('Keeps every commit up to this time, and none after it.'),
    lineage: lineageId.describe('`status.lineage`, as it is when you ask.'),
    timeline: z
      .int()
      .min(1)
      .describe('`status.timeline`, as it is when you ask. A rewind raises it, so none runs twice.'),
    requestedAt: word.optional().describe('Any new value asks again after a failure or a cancellation.'),
  })
  .describe(
    'Takes the data back to an earlier time, once. Removing it cancels a rewind that has not reached its swap.',
  );

export const rewindStatus = z
  .object({
    request: word.describe('A digest of `spec.rewind`.'),
    requestedAt: word.optional(),
    time: word,
    timeline: z.int().describe('The timeline that it replaces.'),
    phase: z
      .enum(['Waiting', 'Restoring', 'Swapping', 'Done', 'Failed', 'Cancelled', 'Skipped'])
      .describe('`Skipped` is a request that names other data than the Database has.'),
    id: word.optional().describe('That of its operation.'),
    primary: word.optional(),
    restoreOn: word.optional().describe('The instance that restores. The others copy from it.'),
    swapTime: time.optional().describe('When the data was swapped. Rewinding to it undoes this rewind.'),
    waitingSince: time.optional().describe('Since when something has kept it from its swap.'),
    earlier: z.array(word).max(32).optional().describe('The digests of earlier requests. None of them runs again.'),
    message: z.string().max(1024).optional(),
  })
  .describe('The last rewind that was asked for.');
