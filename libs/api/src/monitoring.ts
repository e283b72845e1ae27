import { keyedList, rules } from '@howdah/crd';
import * as z from 'zod';
import { identifier } from './fields.ts';

const name = z
  .string()
  .max(63)
  .regex(/^[a-z][a-z0-9_]*$/);
const columns = z.array(name).max(16);

const query = rules(
  z.object({
    name: name.describe('Its series are named `howdah_query_<name>_<column>`.'),
    database: identifier.optional().describe('The logical database that it runs in. Default: postgres.'),
    sql: z.string().min(1).max(8192).describe('One statement, run at each scrape as the role `howdah_monitor`.'),
    labels: columns.optional().describe('The columns that tell its rows apart.'),
    counters: columns.optional().describe('The columns that only ever rise. Every other column is a gauge.'),
    primary: z.boolean().optional().describe('Runs it on the primary only.'),
  }),
  {
    rule: "!has(self.labels) || self.labels.all(label, !(label in ['namespace', 'database', 'pod', 'role', 'instance', 'job', 'container', 'endpoint']))",
    message:
      'must not have namespace, database, pod, role, instance, job, container or endpoint, which a scrape adds: rename the column with AS',
    fieldPath: '.labels',
  },
);

export const monitoring = z.object({
  queries: keyedList(query, 'name', 32).optional().describe('Further metrics of each instance. No restart is needed.'),
});
