/** What a Database's status says of its imports and migrations. */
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
        .object({ task: word, extensions: z.array(z.object({ name: word, schema: word })).max(32) })
        .optional()
        .describe('What was found there, until the copy is complete.'),
      tables: z.int().optional().describe('How many were compared with the source, and had as many rows.'),
      rows: z.int().optional(),
      completionTime: time.optional(),
    }),
    'database',
    64,
  ).describe('How far each `importFrom` has got.'),
  migrations: keyedList(
    z.object({ database: word, version: word.optional().describe('The last file that has run.'), pending: z.int() }),
    'database',
    64,
  ).describe('How far each logical database has got with its `migrations`.'),
};
