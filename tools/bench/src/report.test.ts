import { expect, it } from 'vitest';
import { median, targetTable } from './report.ts';

it.each([
  [{ measured: 3.5, atLeast: 3.5 }, 'met'],
  [{ measured: 3.4999, atLeast: 3.5 }, '**missed**'],
  [{ measured: 0, atMost: 0 }, 'met'],
  [{ measured: 1.3001, atMost: 1.3 }, '**missed**'],
  [{ measured: 250, under: 250 }, '**missed**'],
  [{ measured: NaN, under: 250 }, '**missed**'],
])('judges %j before rounding: %s', (target, verdict) => {
  expect(
    targetTable([{ what: 'It', ...target }])
      .split('|')
      .at(-2)
      ?.trim(),
  ).toBe(verdict);
});

it('takes the median of an odd or an even number of values', () => {
  expect([median([10, 2, 3]), median([10, 2, 3, 4])]).toEqual([3, 3.5]);
});
