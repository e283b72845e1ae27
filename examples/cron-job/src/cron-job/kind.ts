import { defineKind, type Column, type ObjectOf } from 'howdah/crd';
import { JobTemplateSpec } from 'howdah/crd/kubernetes';
import { z } from 'zod';

const columns: Column[] = [
  { name: 'Suspend', type: 'boolean', jsonPath: '.spec.suspend' },
  { name: 'Last schedule', type: 'date', jsonPath: '.status.lastScheduleTime' },
];

const everyVersion = {
  kind: 'CronJob',
  plural: 'cronjobs',
  description: 'A Job that is made again and again, on a schedule.',
  columns,
  status: {
    active: z.array(z.string()).describe('The Jobs that have not ended.'),
    lastScheduleTime: z.iso.datetime().describe('The time that the newest Job was made for.'),
  },
};

const spec = z.object({
  jobTemplate: JobTemplateSpec.describe('What each Job is made from.'),
  timeZone: z.string().max(64).default('UTC').describe('That of the schedule, such as Europe/Paris.'),
  concurrencyPolicy: z
    .enum(['Allow', 'Forbid', 'Replace'])
    .default('Allow')
    .describe(
      'What happens when a Job is due and the last has not ended: both run, the new one waits, or the old one is deleted.',
    ),
  startingDeadlineSeconds: z.int32().min(10).optional().describe('A Job that would be later than this is left out.'),
  suspend: z.boolean().default(false).describe('Makes no further Job. Those that run go on.'),
  successfulJobsHistoryLimit: z.int32().min(0).default(3).describe('How many Jobs to keep that have succeeded.'),
  failedJobsHistoryLimit: z.int32().min(0).default(1).describe('How many Jobs to keep that have failed.'),
});

const field = z.string().max(50).regex(/^\S+$/).default('*');

export const CronJobV2 = defineKind({
  ...everyVersion,
  apiVersion: 'batch.example.com/v2',
  spec: spec.extend({
    schedule: z
      .object({ minute: field, hour: field, dayOfMonth: field, month: field, dayOfWeek: field })
      .describe('When to run. A field that is left out means every one.'),
  }),
});

export const CronJob = defineKind({
  ...everyVersion,
  apiVersion: 'batch.example.com/v1',
  otherVersions: [CronJobV2],
  spec: spec.extend({
    schedule: z.string().max(255).describe('When to run, as in a crontab: "30 2 * * *" or "@daily".'),
  }),
});
export type CronJob = ObjectOf<typeof CronJob>;
