import { expect, test } from 'vitest';
import { isDue, rotate, startOverlap, withoutLapsed } from './rotation.ts';

const user = (rotation) => ({ metadata: { name: 'ann', namespace: 'store' }, spec: { rotation } });
const first = { username: 'ann', verifier: 'old', issuedAt: '1970-01-01T00:00:00Z', request: '1' };
const HOUR = 3600_000;

test.each([
  ['never without a request', undefined, first, '1', 1e12, false],
  ['at a new request', undefined, first, '2', 0, true],
  ['not when the request is taken away', undefined, first, undefined, 0, false],
  ['not before its period ends', { every: '1h30m' }, first, '1', 1.5 * HOUR - 1, false],
  ['when it does', { every: '1h30m' }, first, '1', 1.5 * HOUR, true],
  ['not during an overlap', { every: '1h' }, { ...first, previous: {} }, '2', 1e12, false],
])('a rotation is due %s', (_, rotation, credentials, request, now, due) => {
  expect(isDue(user(rotation), credentials, request, now)).toBe(due);
});

test('an overlap alternates between two roles, and runs from when the Secret has changed', () => {
  const ann = user({ overlap: '1h' });
  const second = rotate(ann, first, { verifier: 'new' });
  expect(second).toMatchObject({
    username: expect.stringMatching(/^ann_/),
    previous: { username: 'ann', verifier: 'old' },
  });
  expect(withoutLapsed(second, 9 * HOUR).previous).toBeDefined();

  const published = startOverlap(ann, second, 9 * HOUR);
  expect(startOverlap(ann, published, 9.5 * HOUR)).toBe(published);
  expect(withoutLapsed(published, 10 * HOUR - 1).previous).toBeDefined();
  expect(withoutLapsed(published, 10 * HOUR).previous).toBeUndefined();
  expect(rotate(ann, published, {}).username).toBe('ann');
});

test('without one, the role stays', () => {
  expect(rotate(user(), first, { verifier: 'new' })).toEqual({ username: 'ann', verifier: 'new', rotated: true });
});
