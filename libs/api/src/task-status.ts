/** What a Database's status says of its imports and migrations. */
import { Language } from '@howdah/agent-protocol';
import { keyedList } from '@howdah/crd';
import * as z from 'zod';
import { time, word } from './fields.ts';

export const taskStatus = {
  imports: keyedList(
    z.object({
      database: word,
      totalBytes: z.int().optional().describe('The size of the source.'),
      copiedBytes: z.int().optional().describe('The size of the copy, while it is made.'),
      source: z
        .object({
          task: word,
          extensions: z.array(z.object({ name: word, schema: word })).max(32),
          language: Language.optional(),
        })
        .optional()
        .describe('What was found in the source. It is removed when the copy is complete.'),
      preload: z.array(word).max(16).optional().describe('The libraries that are preloaded for its extensions.'),
      tables: z
        .int()
        .optional()
        .describe('How many tables were compared with the source and had the same number of rows.'),
      rows: z.int().optional(),
      completionTime: time.optional(),
    }),
    'database',
    64,
  ).describe('The progress of each `importFrom`.'),
  following: keyedList(
    z.object({
      database: word,
      phase: z
        .enum(['Copying', 'Following', 'Leaving'])
        .describe('`Leaving` lasts until the slot on the source has been dropped.'),
      slot: word.describe('The name of the replication slot and of the publication on the source.'),
      streaming: z.boolean().optional().describe('Whether changes are being received now.'),
      lagBytes: z.int().optional().describe('WAL of the source that has not been applied here yet.'),
      lagSeconds: z.int().optional().describe('How long a commit on the source takes to be applied here.'),
    }),
    'database',
    64,
  ).describe('The imports that follow their source, until their cutover.'),
  migrations: keyedList(
    z.object({
      database: word,
      version: word.optional().describe('The last file that has run.'),
      pending: z.int(),
      ignored: z
        .array(word)
        .max(16)
        .optional()
        .describe('The last keys of the ConfigMap that never run, such as undo files.'),
      held: word.optional().describe('Set while no file may run, because the data was restored to a point before it.'),
    }),
    'database',
    64,
  ).describe("The progress of each logical database's `migrations`."),
};
