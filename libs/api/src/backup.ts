import { defineKind, immutable, rules, type ObjectOf } from '@howdah/crd';
import { z } from 'zod';
import { nameAtMost, objectName, pinnedRef, time, word } from './fields.ts';
import { GROUP } from './labels.ts';

const spec = rules(
  z.object({
    databaseRef: z.object({ name: objectName }).describe('A Database in the same namespace. Cannot be changed.'),
    activeDeadlineSeconds: z
      .int()
      .min(10)
      .max(7 * 24 * 3600)
      .optional()
      .describe('How long the run may take once it has its turn. Cannot be changed. Default: six hours.'),
  }),
  immutable('databaseRef', 'create another Backup instead'),
  immutable('activeDeadlineSeconds', 'create another Backup instead'),
);

const status = {
  database: pinnedRef.describe('The Database that the run asked. It fails if that one goes.'),
  activeDeadlineSeconds: z.int().describe('How long a turn it asks for.'),
  operationId: word.describe("The turn that `Requested` speaks of, from the Database's `status.operation`."),
  job: pinnedRef.describe('The one Job that was allowed to start.'),
  startTime: time.describe('When that was.'),
  completionTime: time.describe('When the run ended, well or not.'),
  failure: z.object({ reason: word, message: z.string().max(1024) }).describe('Why it failed.'),
  backupId: word.describe("The run's name in the archive. Only a complete run has one."),
  lineage: word.describe('The cluster of data that was copied.'),
  version: z.int().describe('Its major version.'),
  archive: z.object({ id: word, claimName: word }).describe('Where the copy is.'),
  databaseBytes: z.int().describe('The size of the data.'),
  storedBytes: z.int().describe('What the run added to the archive.'),
  firstWal: word.describe('The first WAL segment that a restore needs.'),
  lastWal: word.describe('The last.'),
};

export const Backup = defineKind({
  apiVersion: `${GROUP}/v1alpha1`,
  kind: 'Backup',
  plural: 'backups',
  shortNames: ['pgbackup'],
  categories: ['howdah'],
  description: "One run that copies a Database into its archive. Deleting it deletes none of the archive's data.",
  spec,
  status,
  rules: [nameAtMost(63, 'because its pods are labelled with it')],
  columns: [
    { name: 'Database', type: 'string', jsonPath: '.spec.databaseRef.name' },
    { name: 'Backup id', type: 'string', jsonPath: '.status.backupId' },
    { name: 'Stored bytes', type: 'integer', jsonPath: '.status.storedBytes', priority: 1 },
  ],
});
export type Backup = ObjectOf<typeof Backup>;
