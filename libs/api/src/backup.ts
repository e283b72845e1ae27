import { defineKind, immutable, rules, type ObjectOf, type Rule } from '@howdah/crd';
import * as z from 'zod';
import { location } from './archive.ts';
import { identifier, nameAtMost, objectName, pinnedRef, size, time, timeZone, word } from './fields.ts';
import { GROUP } from './labels.ts';

const type = z.enum(['Full', 'Differential', 'Incremental']);

const verify = z
  .object({
    sql: z.string().min(1).max(8192).describe('A query that must return the one value true. It can read every table.'),
    database: identifier.describe('The logical database in which `sql` runs. Default: app.'),
    storage: z
      .object({
        size: size.describe('Default: one and a half times the data, and 1Gi more.'),
        storageClassName: objectName.describe("Default: the cluster's default class."),
      })
      .partial()
      .describe('The scratch volume.'),
  })
  .partial();

const historyLimit = z.int().min(0).max(1000);

function fixedInARun(field: string): Rule {
  const fixed = immutable(field, 'create another Backup instead');
  return { ...fixed, rule: `has(self.schedule) || ${fixed.rule}` };
}

const spec = rules(
  z.object({
    databaseRef: z
      .object({ name: objectName.describe("The Database's name.") })
      .describe('A Database in the same namespace. Cannot be changed.'),
    type: type
      .optional()
      .describe(
        'Default: Full if the last full backup is a week old or has failed a drill, and otherwise Incremental.',
      ),
    secondArchive: z.boolean().optional().describe("Goes to the Database's `secondArchive`, and not to its `archive`."),
    target: z
      .enum(['primary', 'prefer-standby'])
      .optional()
      .describe(
        'Whose files are read. With prefer-standby, those of a replica if one is keeping up. Default: primary.',
      ),
    verify: verify
      .optional()
      .describe('Runs a restore drill: restores the backup onto a scratch volume, and checks it.'),
    activeDeadlineSeconds: z
      .int()
      .min(10)
      .max(7 * 24 * 3600)
      .optional()
      .describe(
        'How long the backup may take once the Database has admitted it. Its restore drill gets as long again. Default: six hours.',
      ),
    schedule: rules(z.string().max(256), {
      rule: "self.matches('^(@(hourly|daily|midnight|weekly|monthly|yearly|annually)|[-*?,/0-9a-zA-Z]+( +[-*?,/0-9a-zA-Z]+){4})$')",
      message:
        'must have five fields (minute, hour, day of month, month, day of week), such as "0 3 * * *", or be a word such as @daily',
    })
      .optional()
      .describe(
        'A cron schedule. This object then creates one Backup for each run. The schedule can be changed, but not added or removed.',
      ),
    timeZone: timeZone.optional().describe('The time zone of the schedule, such as Europe/Berlin. Default: UTC.'),
    suspend: z.boolean().optional().describe('Suspends the runs that have not started.'),
    successfulJobsHistoryLimit: historyLimit
      .optional()
      .describe('How many Backup objects of successful runs to keep. Default: 3.'),
    failedJobsHistoryLimit: historyLimit
      .optional()
      .describe('How many Backup objects to keep of runs that failed, or whose drill failed. Default: 1.'),
  }),
  immutable('databaseRef', 'create another Backup instead'),
  ...['type', 'secondArchive', 'target', 'verify', 'activeDeadlineSeconds'].map(fixedInARun),
  {
    rule: 'has(self.schedule) == has(oldSelf.schedule)',
    message: 'cannot be added or removed: create another Backup instead',
    fieldPath: '.schedule',
  },
  {
    rule: 'has(self.schedule) || !(has(self.timeZone) || has(self.suspend) || has(self.successfulJobsHistoryLimit) || has(self.failedJobsHistoryLimit))',
    message: 'is needed by timeZone, suspend and the history limits',
    fieldPath: '.schedule',
  },
);

const failure = z.object({ reason: word, message: z.string().max(1024) });

const status = {
  nextScheduleTime: time.describe("When the schedule's next run is due."),
  lastScheduleTime: time.describe("When the schedule's last run was due."),
  lastSuccessfulTime: time.describe("When the schedule's last successful run ended."),
  database: pinnedRef.describe('The Database that is being backed up. The backup fails if that Database is deleted.'),
  activeDeadlineSeconds: z.int().describe('The time limit that this backup asks the Database for.'),
  operationId: word.describe("The id of the Database's `status.operation` that the `Requested` condition refers to."),
  job: pinnedRef.describe(
    'The Job that may run now: first the one that copies, then the one that expires old backups.',
  ),
  requestsNothing: z
    .boolean()
    .describe("Whether its pods request no CPU or memory, because the archive volume's node had none left to give."),
  startTime: time.describe('When the copy was allowed to start.'),
  progress: z
    .object({ copiedBytes: z.int(), totalBytes: z.int() })
    .describe('How much has been copied, while the backup runs.'),
  completionTime: time.describe('When the backup succeeded or failed.'),
  durationSeconds: z.int().describe('The seconds from `startTime` to `completionTime`.'),
  failure: failure.describe('Why it failed.'),
  type: type.describe(
    'The type of backup that was taken. It is Full, whatever the spec says, if there was no full backup to build on.',
  ),
  backupId: word.describe("The run's name in the archive. Only a complete run has one."),
  lineage: word.describe('The lineage of the data that was copied.'),
  version: z.int().describe('The PostgreSQL major version of that data.'),
  archive: location.describe('Where the copy is.'),
  databaseBytes: z.int().describe('The size of the data.'),
  fromReplica: z.boolean().describe("Whether a replica's files were read."),
  storedBytes: z.int().describe('What the run added to the archive.'),
  firstWal: word.describe('The first WAL segment that a restore needs.'),
  lastWal: word.describe('The last WAL segment that a restore needs.'),
  verification: z
    .object({
      completionTime: time,
      restoreSeconds: z
        .number()
        .optional()
        .describe('The seconds from the start of the restore until the server accepted connections.'),
      failure: failure.optional(),
    })
    .describe('The result of the restore drill.'),
  traceparent: word.describe('The trace that follows this run, if the Backup controller exports traces.'),
  expired: z.boolean().describe('Whether retention has removed the backup from the archive.'),
};

export const Backup = defineKind({
  apiVersion: `${GROUP}/v1alpha1`,
  kind: 'Backup',
  plural: 'backups',
  shortNames: ['pgbackup'],
  categories: ['howdah'],
  description: 'One run that copies a Database into its archive, or a schedule of them. Deleting it deletes no data.',
  spec,
  status,
  rules: [nameAtMost(63, 'because its pods are labelled with it')],
  columns: [
    { name: 'Database', type: 'string', jsonPath: '.spec.databaseRef.name' },
    { name: 'Type', type: 'string', jsonPath: '.status.type' },
    { name: 'Verified', type: 'string', jsonPath: '.status.conditions[?(@.type=="Verified")].status' },
    { name: 'Next run', type: 'string', jsonPath: '.status.nextScheduleTime' },
    { name: 'Backup id', type: 'string', jsonPath: '.status.backupId', priority: 1 },
    { name: 'Stored bytes', type: 'integer', jsonPath: '.status.storedBytes', priority: 1 },
  ],
});
export type Backup = ObjectOf<typeof Backup>;
