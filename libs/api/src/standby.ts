/** A Database that follows another, and serves reads. */
import { rules } from '@howdah/crd';
import * as z from 'zod';
import { sourceArchive } from './archive.ts';
import { objectName, time, word } from './fields.ts';

const address = z.object({
  host: rules(z.string().max(253), {
    rule: "self.matches('^[a-zA-Z0-9][-.a-zA-Z0-9]*$') || self.matches('^[0-9a-fA-F]*(:[0-9a-fA-F]*){2,7}$')",
    message: 'must be a host name or an address alone, such as db.example.com. A port goes in port',
  }).describe("Where the source's Service `<name>-rw` is reached."),
  port: z.int().min(1).max(65_535).optional().describe('Default: 5432.'),
});

export const standbyOf = rules(
  z.object({
    database: objectName.describe('The name of the source, which is the Database that it follows.'),
    archive: sourceArchive.optional().describe("The source's bucket, as in its `spec.archive`. It is only read."),
    streaming: address
      .optional()
      .describe("Streams from the source's primary. It needs `standbyPasswordFrom` on both."),
  }),
  { rule: 'has(self.archive) || has(self.streaming)', message: 'needs archive, streaming or both' },
).describe('Makes it a read-only standby of a Database in another cluster or namespace. Remove it to promote.');

export const standbyStatus = z
  .object({
    phase: z
      .enum(['Checking', 'Demoting', 'Following', 'Waiting', 'Promoting', 'Promoted'])
      .describe(
        "The first two turn a primary into a standby. In `Waiting`, a promotion lacks the source's last commit.",
      ),
    source: z.string().max(320).optional().describe('Its name, after its namespace if that is known.'),
    archiveId: word.optional().describe("Identifies the source's archive."),
    address: z.object({ host: word, port: z.int() }).optional().describe('Where it streams from.'),
    streaming: z.boolean().optional().describe('Whether it is streaming now.'),
    currentAsOf: time.optional().describe('It has every commit that the source made up to this time.'),
    lagSeconds: z.int().optional().describe('How long ago that was, when it was last measured.'),
    lagBytes: z.int().optional().describe('WAL that the source is known to have, and that is not replayed here yet.'),
    limits: z
      .record(z.string(), z.int())
      .meta({ maxProperties: 8 })
      .optional()
      .describe("The source's values of the settings that a standby must have at least as high."),
    demotion: z
      .string()
      .max(400)
      .optional()
      .describe('The timeline and position at which its WAL ended when it was demoted, and its successor.'),
    lossAcceptedAt: word.optional().describe('The last value of the annotation that accepts a loss. Each counts once.'),
    loss: z
      .object({
        after: time.optional().describe('Any commit that the source made after this time may be missing.'),
        bytes: z.int().optional().describe('The source was known to have at least this much more WAL.'),
      })
      .optional()
      .describe("Set by a promotion that could not show that it had the source's last commit."),
  })
  .describe('How it follows its source, or how it was promoted.');
export type Standby = z.infer<typeof standbyStatus>;
