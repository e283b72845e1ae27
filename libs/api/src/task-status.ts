/** What a Database's status says of its imports and migrations. */
import { Language } from '@howdah/agent-protocol';
import { keyedList } from '@howdah/crd';
import { z } from 'zod';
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
