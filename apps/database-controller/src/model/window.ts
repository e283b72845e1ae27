import { whyNoZone, type Database } from '@howdah/api';
import type { Note } from './note.ts';

type Window = NonNullable<Database['spec']['maintenanceWindow']>;

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const;
const DAY_MINUTES = 24 * 60;

/** By the wall clock of its zone. A zone that there is not is a fault in the spec. */
export function isOpen(
  { days = [...DAYS], startTime, durationMinutes = 60, timeZone = 'UTC' }: Window,
  now: number,
): boolean | Note {
  const message = whyNoZone('spec.maintenanceWindow.timeZone', timeZone);
  if (message) return { reason: 'InvalidTimeZone', message };
  const fields = { weekday: 'long', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  const wallClock = new Intl.DateTimeFormat('en', { ...fields, timeZone }).format(now);
  const intoWeek = (text: string): number =>
    DAYS.findIndex((day) => text.startsWith(day)) * DAY_MINUTES +
    Number(text.slice(-5, -3)) * 60 +
    Number(text.slice(-2));
  const week = DAYS.length * DAY_MINUTES;
  return days.some((day) => (intoWeek(wallClock) - intoWeek(`${day} ${startTime}`) + week) % week < durationMinutes);
}

export function isInWindow({ spec: { maintenanceWindow } }: Database, now: number): boolean {
  return maintenanceWindow !== undefined && isOpen(maintenanceWindow, now) === true;
}
