/** The publications and subscriptions of an entry of `spec.databases`. */
import { keyedList, rules } from '@howdah/crd';
import * as z from 'zod';
import { identifier, secretKey } from './fields.ts';

const name = z.string().min(1).max(63);
const ensure = z
  .enum(['present', 'absent'])
  .optional()
  .describe('`absent` drops it. Removing the entry does not. Default: present.');

export const publications = keyedList(
  rules(
    z.object({
      name: identifier,
      allTables: z.boolean().optional().describe('Every table, now and later.'),
      tablesInSchema: z.array(name).max(64).optional().describe('Every table of these schemas, now and later.'),
      tables: z
        .array(z.object({ name, schema: name.optional().describe('Default: public.') }))
        .max(256)
        .optional(),
      ensure,
    }),
    {
      rule: "(has(self.ensure) && self.ensure == 'absent') || (has(self.allTables) && self.allTables) != (has(self.tables) || has(self.tablesInSchema))",
      message: 'needs either allTables: true, or tables or tablesInSchema',
    },
  ),
  'name',
  16,
);

export const subscriptions = keyedList(
  z.object({
    name: z
      .string()
      .regex(/^[a-z0-9_]{1,63}$/)
      .max(63)
      .describe('In lower-case letters, digits and underscores, since it also names the slot on the publisher.'),
    uriFrom: secretKey.describe(
      'A postgresql:// URI of the publisher, with the password of a role that may replicate.',
    ),
    publications: z.array(name).min(1).max(16),
    copyData: z
      .boolean()
      .optional()
      .describe('Whether the rows that a table has already are copied first. Default: true.'),
    enabled: z.boolean().optional().describe('Default: true.'),
    ensure,
  }),
  'name',
  8,
);
