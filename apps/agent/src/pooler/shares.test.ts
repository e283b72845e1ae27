import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { budgetOf, share } from './shares.ts';

const connections = (budget, uses, free = 1000) =>
  [...share(budget, new Map(uses.map(([open, wanted], n) => [n, { open, wanted }])), free).values()].map(
    ({ connections }) => connections,
  );

test.each([
  [97, 1, 84],
  [97, 2, 40],
  [22, 1, 11],
])('of %i connections, each of %i poolers gets %i', (unreserved, poolers, budget) => {
  expect(budgetOf(unreserved, poolers)).toBe(budget);
});

test.each([
  [
    'idle databases share evenly',
    [
      [0, 0],
      [0, 0],
    ],
    1000,
    [20, 20],
  ],
  [
    'a busy one gets what the others do not want',
    [
      [0, 100],
      [0, 0],
    ],
    1000,
    [39, 1],
  ],
  [
    'two busy ones get half each',
    [
      [20, 100],
      [20, 50],
    ],
    1000,
    [20, 20],
  ],
  [
    'one grows only as the other lets go',
    [
      [36, 100],
      [1, 100],
    ],
    1000,
    [20, 4],
  ],
  [
    'none grows into what direct clients have',
    [
      [5, 100],
      [0, 0],
    ],
    2,
    [7, 1],
  ],
])('%s', (_, uses, free, wanted) => {
  expect(connections(40, uses, free)).toEqual(wanted);
});

test('together they stay within the budget, and each has a connection', () => {
  const uses = fc.array(fc.tuple(fc.nat(50), fc.nat(200)), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(fc.integer({ min: -5, max: 300 }), uses, (budget, uses) => {
      const given = connections(budget, uses);
      expect(Math.min(...given)).toBeGreaterThan(0);
      expect(given.reduce((a, b) => a + b)).toBeLessThanOrEqual(Math.max(budget, uses.length));
    }),
    { seed: 1 },
  );
});
