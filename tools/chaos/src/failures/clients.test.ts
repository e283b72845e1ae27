import { expect, test } from 'vitest';
import { longestGap, overlapIn } from './clients.ts';

const commits = (...times) => times.map((at) => ({ at, id: String(at) }));

test.each([
  ['is between two commits', commits(10, 20, 50, 60), 30],
  ['is not shortened by errors', [...commits(10), { at: 30, error: 'refused' }, ...commits(50)], 40],
  ['may begin before the fault', commits(0, 40, 50), 40],
  ['is not one that ended before the fault', commits(-100, 0, 10), 10],
])('the longest gap %s', (_, attempts, expected) => {
  expect(longestGap(attempts, 5)).toBe(expected);
});

test.each([
  [
    'one after the other',
    [
      ['a', 0, 1],
      ['b', 2, 3],
    ],
    undefined,
  ],
  [
    'an answer that was slow to arrive',
    [
      ['a', 0, 1],
      ['b', 3, 4],
      ['a', 2, 5],
    ],
    undefined,
  ],
  [
    'both at once',
    [
      ['a', 0, 1],
      ['b', 2, 3],
      ['a', 4, 5],
    ],
    'a acknowledged a commit after b had',
  ],
])('of two primaries, %s', (_, commits, overlap) => {
  expect(overlapIn(commits.map(([primary, sent, at]) => ({ primary, sent, at })))).toBe(overlap);
});
