import { expect, test } from 'vitest';
import { inUtc } from './recover.ts';

test.each([
  ['2026-12-01T10:00:00Z', '2026-12-01 10:00:00+00:00'],
  ['2026-12-01T01:00:00.123456+02:00', '2026-11-30 23:00:00.123456+00:00'],
])('the target %s keeps every digit', (time, target) => {
  expect(inUtc(time)).toBe(target);
});
