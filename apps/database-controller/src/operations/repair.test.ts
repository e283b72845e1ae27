import { expect, test } from 'vitest';
import { isStranded } from './repair.ts';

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
