import { converting, mutating, validating, version, type Problem } from 'howdah/admission';
import { CronJob, CronJobV2 } from './kind.ts';
import { timesAround } from './schedule.ts';

const NICKNAMES = new Map([
  ['@hourly', '0 * * * *'],
  ['@daily', '0 0 * * *'],
  ['@midnight', '0 0 * * *'],
  ['@weekly', '0 0 * * 0'],
  ['@monthly', '0 0 1 * *'],
  ['@yearly', '0 0 1 1 *'],
  ['@annually', '0 0 1 1 *'],
]);

/** Every stored schedule has five fields with one space between them, so that v2 can hold it. */
export const fiveFields = mutating(CronJob, ({ spec }) => {
  const typed = spec.schedule.trim();
  spec.schedule = NICKNAMES.get(typed) ?? typed.replace(/\s+/g, ' ');
  const pod = spec.jobTemplate.spec?.template.spec;
  // A pod's own default is Always, which a Job refuses.
  if (pod) pod.restartPolicy ??= 'OnFailure';
});

export const scheduleIsValid = validating(CronJob, ({ metadata, spec }, { old }) => {
  const problems: Problem[] = [];
  const check = (field: string, message: string, isValid: () => unknown): void => {
    try {
      if (isValid()) return;
    } catch {
      // The libraries say no by throwing.
    }
    problems.push({ field, message });
  };
  check(
    'metadata.name',
    "must have at most 52 characters, to leave room in its Jobs' names",
    () => old ?? metadata.name.length <= 52,
  );
  check('spec.jobTemplate.spec', 'is required', () => spec.jobTemplate.spec);
  check(
    'spec.timeZone',
    'must be a name such as Europe/Paris',
    () => new Intl.DateTimeFormat('en', { timeZone: spec.timeZone }),
  );
  check(
    'spec.schedule',
    'must be five fields that name a time which comes, such as "30 2 * * *"',
    () => spec.schedule.split(' ').length === 5 && timesAround({ ...spec, timeZone: 'UTC' }, Date.now()),
  );
  return problems;
});

export const betweenVersions = converting(
  CronJob,
  version(CronJobV2, {
    toStored: ({ spec: { schedule, ...rest } }) => {
      const { minute = '*', hour = '*', dayOfMonth = '*', month = '*', dayOfWeek = '*' } = schedule ?? {};
      return { spec: { ...rest, schedule: schedule && [minute, hour, dayOfMonth, month, dayOfWeek].join(' ') } };
    },
    fromStored: ({ spec: { schedule, ...rest } }) => {
      const [minute, hour, dayOfMonth, month, dayOfWeek] = schedule?.split(' ') ?? [];
      return { spec: { ...rest, schedule: schedule ? { minute, hour, dayOfMonth, month, dayOfWeek } : undefined } };
    },
  }),
);
