import { CronExpressionParser, type CronExpression } from 'cron-parser';
import type { CronJob } from './kind.ts';

/** The last time at or before `now`, and the first after it. It throws for a schedule that has none. */
export function timesAround({ schedule, timeZone }: CronJob['spec'], now: number): { last: number; next: number } {
  // Without a seed, an H in the schedule would stand for another number each time.
  const from = (currentDate: number): CronExpression =>
    CronExpressionParser.parse(schedule, { currentDate, tz: timeZone, hashSeed: schedule });
  const second = Math.floor(now / 1000) * 1000;
  return {
    last: from(second + 1000)
      .prev()
      .getTime(),
    next: from(second).next().getTime(),
  };
}
