import { expect, test } from 'vitest';
import { jobOn } from '../model/claims.fixture.ts';
import { isStranded, planRepairs } from './repair.ts';

const behind = { healthy: false, role: 'replica', report: { inRecovery: true, position: 99 } };

test.each([
  ['a replica that needs WAL which is gone', {}, true],
  ['one whose next record is still there', { report: { inRecovery: true, position: 100 } }, false],
  ['one that is streaming', { healthy: true }, false],
  ['one that does not answer', { report: undefined }, false],
  ['an old primary that has not stepped down', { role: 'primary', report: { inRecovery: false } }, false],
])('%s', (_, change, stranded) => {
  expect(isStranded({ ...behind, ...change }, 100)).toBe(stranded);
});

test('a claim whose volume is lost goes with an ended Job that would keep it', () => {
  const claim = { metadata: { name: 'data-db-1' }, status: { phase: 'Lost' } };
  const job = jobOn('data-db-1');
  const cluster = { instances: [{ name: 'db-1', claim }], primary: { name: 'db-0', lostSlots: [] } };
  expect(planRepairs({ cluster, jobs: [job] }, { ok: true }).repairs).toEqual([{ name: 'db-1', claim, spent: [job] }]);
});
