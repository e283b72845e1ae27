import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { backoffMs, sleep, systemClock, timestamp } from './index.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const DAY = 86_400_000;

it('waits longer than one Node timer can, and can be cancelled all the while', () => {
  const [kept, cancelled] = [vi.fn(), vi.fn()];
  systemClock.after(30 * DAY, kept);
  const cancel = systemClock.after(30 * DAY, cancelled);
  vi.advanceTimersByTime(30 * DAY - 1);
  expect(kept).not.toHaveBeenCalled();
  cancel();
  vi.advanceTimersByTime(1);
  expect([kept.mock.calls.length, cancelled.mock.calls.length]).toEqual([1, 0]);
});

it('ends a sleep when the signal fires or has fired, and leaves no timer', async () => {
  const stop = new AbortController();
  const sleeping = sleep(systemClock, DAY, stop.signal);
  stop.abort();
  await sleeping;
  await sleep(systemClock, DAY, stop.signal);
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  [1, 0, 100],
  [3, 0, 400],
  [3, 0.5, 350],
  [5000, 0, 1000],
  [5000, 0.5, 875],
])('backs off after %i failures, with chance %f, for %i ms', (failures, chance, ms) => {
  expect(backoffMs({ ...systemClock, random: () => chance }, failures, { firstMs: 100, longestMs: 1000 })).toBe(ms);
});

it('writes a time in whole seconds', () => {
  expect(timestamp(Date.UTC(2026, 0, 2, 3, 4, 5, 999))).toBe('2026-01-02T03:04:05Z');
});
