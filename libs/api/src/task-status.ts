/** What a Database's status says of its imports and migrations. */
import { keyedList } from '@howdah/crd';
import { z } from 'zod';
import { time, word } from './fields.ts';

/** How a logical database stores and sorts text, in the words of `CREATE DATABASE`. */
export const language = z.object({
  encoding: word,
  provider: word,
  collate: word,
  ctype: word,
  locale: word.optional().describe('Of a provider other than libc.'),
  icuRules: z.string().max(1024).optional(),
});
export type Language = z.infer<typeof language>;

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
          language: language.optional(),
        })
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
  ).describe('How far each logical database has got with its `migrations`.'),
};
