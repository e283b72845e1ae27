import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { runBatch } from './batch.ts';
import { COUNTED, EXCUSED } from './coverage.ts';
import { describeCoverage, describeFailure } from './report.ts';

const threads = Math.min(4, availableParallelism());

test('300 seeds break no invariant, and between them do everything that is counted', async () => {
  const { seeds, coverage, failures } = await runBatch({ from: 1, to: 300, threads, mostFailures: 1 });
  if (failures[0]) expect.fail(describeFailure(failures[0]));
  console.log(describeCoverage(coverage));
  expect(seeds).toBe(300);
  expect(COUNTED.filter((name) => name !== EXCUSED && !coverage[name])).toEqual([]);
  expect(coverage[EXCUSED]).toBeLessThan(coverage.restarts / 50);
  expect(coverage['upgrades committed'] + coverage.moves).toBeGreaterThan(seeds / 20);
});

test('a seed replays exactly, whatever ran before it in the same thread', async () => {
  const traces = async (from) => {
    const bySeed = {};
    const onResult = ({ seed, trace }) => (bySeed[seed] = trace);
    await runBatch({ from, to: 30, threads: 1, mostFailures: Infinity, verbose: true, onResult });
    return bySeed;
  };
  const [all, later] = await Promise.all([traces(1), traces(11)]);
  expect(Object.keys(later)).toHaveLength(20);
  expect(all).toMatchObject(later);
  expect(later[11]).not.toEqual(later[12]);
});

test.for([
  ['operation-precondition', ['one operation', 'updates on request']],
  ['uid-check', ['one operation', 'no Ready without a backup']],
  ['staleness-check', ['stale means unknown', 'one operation']],
  ['version-check', ['one operation', 'an upgrade loses nothing']],
])('without the %s, an invariant breaks, and at a seed that passes with it', async ([without, broken]) => {
  const { failures } = await runBatch({ from: 1, to: 5000, threads, without, mostFailures: 1 });
  expect(failures).toHaveLength(1);
  const [{ seed, violation }] = failures;
  expect(violation.invariant).toBeOneOf(broken);
  expect(await runBatch({ from: seed, to: seed, threads: 1, mostFailures: 1 })).toMatchObject({
    seeds: 1,
    failures: [],
  });
});
