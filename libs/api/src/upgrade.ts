/** How a Database goes to a higher major version. */
import * as z from 'zod';
import { time, word } from './fields.ts';

export const upgrade = z
  .object({
    inPlace: z
      .enum(['Never', 'IfNeeded', 'Always'])
      .optional()
      .describe(
        'Whether to stop the instances and convert their data, instead of building the new version beside the old. Writes then stop for longer. Default: `Never`.',
      ),
    reversibleMinutes: z
      .int()
      .min(0)
      .max(10_080)
      .optional()
      .describe(
        'For how long after the move the old version is kept current, so that `version` can be set back. Default: 60.',
      ),
  })
  .describe('How a higher `version` is carried out.');

const online = z
  .object({
    image: z.string().max(512).describe('The image of the new version, whose programs the instances have too.'),
    backup: z
      .object({
        archiveId: word,
        stanza: word.optional().describe('An id for the stanza that the primary has made for it.'),
        taken: z.boolean().optional(),
      })
      .optional()
      .describe('The backup of the new version that the move waits for.'),
    move: word
      .optional()
      .describe("While a move is asked for, the resourceVersion of Patroni's ConfigMap that it must find."),
    attempts: z.int().optional().describe('How many moves in a row have not happened.'),
    failure: z.string().max(1024).optional().describe('Why it cannot go on.'),
    retry: word.optional().describe('The request to retry that `attempts` count from, after the move.'),
  })
  .describe('Set while the instances have both versions.');

export const upgradeStatus = z
  .object({
    from: z.int(),
    to: z.int(),
    phase: z
      .enum([
        'Checking',
        'Preparing',
        'Copying',
        'Waiting',
        'Moving',
        'Moved',
        'Reversible',
        'Converting',
        'Finishing',
        'Done',
      ])
      .describe('Before `Finishing`, setting `spec.version` back cancels the upgrade, or takes it back.'),
    checked: word.optional().describe('A digest of the request that has passed the check.'),
    online: online.optional(),
    extraInstance: word
      .optional()
      .describe('The replica that a lone instance has while `online` is set, so that it can be restarted.'),
    moveTime: time.optional().describe('When the writes moved to the new version. Absent for an upgrade in place.'),
    inPlaceFor: word.optional().describe('A digest of the request that `IfNeeded` has come to apply to.'),
    message: z
      .string()
      .max(1024)
      .optional()
      .describe('Why it is done in place, or why it ceased early to be reversible.'),
    instance: word.optional().describe('The instance whose data is converted in place.'),
  })
  .describe('The progress of the last major upgrade.');
