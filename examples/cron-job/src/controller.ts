import { defineApp } from 'howdah/controller';
import { cronJobController } from './cron-job/controller.ts';
import { betweenVersions, fiveFields, scheduleIsValid } from './cron-job/webhooks.ts';

export { CronJob, CronJobV2 } from './cron-job/kind.ts';

export const app = defineApp({
  name: 'cron-job',
  group: 'batch.example.com',
  settings: {},
  controllers: () => [cronJobController],
  webhooks: () => [fiveFields, scheduleIsValid, betweenVersions],
});
