/** When a schedule is due. Nothing here does any I/O. */
import { whyNoZone } from '@howdah/api';
import { CronExpressionParser } from 'cron-parser';

const WORDS: Partial<Record<string, string>> = { '@midnight': '@daily' };
/** The parser has further letters, one of them for a random time, that a CronJob has not. */
const NAMES = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|sun|mon|tue|wed|thu|fri|sat)\b/gi;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** They are slow to make, and there are only so many zones. */
const formats = new Map<string, Intl.DateTimeFormat>();

export interface Timetable {
  schedule: string;
  timeZone?: string;
}

/** Why it cannot be used, with the field and the cure. */
export function faultIn({ schedule, timeZone = 'UTC' }: Timetable): string | undefined {
  const fault = whyNoZone('spec.timeZone', timeZone);
  if (fault) return fault;
  try {
    if (!schedule.startsWith('@') && /[a-z]/i.test(schedule.replaceAll(NAMES, '')))
      throw new Error('it has an unknown word');
    nextAfter({ schedule, timeZone }, 0);
    return undefined;
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return `spec.schedule is not valid (${cause}). Its five fields are minute, hour, day of month, month and day of week.`;
  }
}

/**
 * A time that the clocks skip comes as much later as they jumped, and one that they repeat comes once. A schedule for
 * every hour just keeps its pace. The parser is asked only about the wall clock, since it can hang at such a change.
 */
export function nextAfter({ schedule, timeZone = 'UTC' }: Timetable, time: number): number {
  const offsetAt = offsetsIn(timeZone);
  const currentDate = time + Math.min(offsetAt(time - DAY_MS), offsetAt(time + DAY_MS));
  const walls = CronExpressionParser.parse(WORDS[schedule] ?? schedule, { currentDate, tz: 'UTC' });
  const everyHour = walls.fields.hour.values.length === 24;

  for (let next = Infinity; ;) {
    const wall = walls.next().getTime();
    const [before, after] = [offsetAt(wall - DAY_MS), offsetAt(wall + DAY_MS)];
    if (wall - Math.max(before, after) >= next) return next;
    const real = [before, after].filter((offset) => offsetAt(wall - offset) === offset);
    const instants = (everyHour ? real : [real[0] ?? before]).map((offset) => wall - offset);
    next = Math.min(next, ...instants.filter((instant) => instant > time));
  }
}

/** How far a zone's clocks are ahead of UTC. */
function offsetsIn(timeZone: string): (time: number) => number {
  const key = timeZone.toLowerCase();
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  formats.set(key, format);
  return (time) => {
    const [, sign = '+', hours = 0, minutes = 0] = /GMT([-+])(\d+):(\d+)/.exec(format.format(time)) ?? [];
    return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
  };
}

/** The newest time at which it was due, after `since`. However many were missed, this takes few steps. */
export function lastDue(timetable: Timetable, since: number, now: number): number | undefined {
  let due = nextAfter(timetable, since);
  if (due > now) return undefined;
  // Nothing is due between `latest` and now.
  for (let latest = now; latest - due >= MINUTE_MS;) {
    const middle = due + Math.floor((latest - due) / 2);
    const next = nextAfter(timetable, middle);
    if (next <= now) due = next;
    else latest = middle;
  }
  return due;
}
