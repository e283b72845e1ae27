import { systemClock } from '@howdah/clock';
import { expect, it } from 'vitest';
import { RateLimit } from './rate-limit.ts';

function setUp(perSecond: number, burst: number) {
  const time = { now: 0 };
  const limit = new RateLimit({ ...systemClock, now: () => time.now }, perSecond, burst);
  return { time, limit, waits: (count: number) => Array.from({ length: count }, () => Math.abs(limit.reserve())) };
}

it('lets a burst through, and spaces the rest in order', () => {
  expect(setUp(10, 2).waits(5)).toEqual([0, 0, 100, 200, 300]);
});

it('saves up no more than one burst', () => {
  const { time, waits } = setUp(10, 2);
  waits(2);
  time.now += 60_000;
  expect(waits(3)).toEqual([0, 0, 100]);
});

it('does not stall when the clock is set back', () => {
  const { time, waits } = setUp(10, 1);
  time.now -= 60_000;
  expect(waits(1)).toEqual([0]);
});

it('holds every request for the longest pause, even with no limit', () => {
  const { time, limit, waits } = setUp(0, 0);
  expect(waits(2)).toEqual([0, 0]);
  limit.pause(3000);
  limit.pause(1000);
  time.now += 500;
  expect(waits(2)).toEqual([2500, 2500]);
});
