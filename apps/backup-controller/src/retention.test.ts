import { expect, test } from 'vitest';
import { hasExpired, knownBackups, retentionOf } from './retention.ts';

const run = (backupId, status, spec = { verify: {} }) => ({ spec, status: { lineage: 'ours', backupId, ...status } });
const clone = (backupId, status, observedGeneration = 1, lineage = 'ours') => ({
  metadata: { generation: 1 },
  status: { restore: { lineage, backupId }, conditions: [{ type: 'Restoring', status, observedGeneration }] },
});

test('what a restore reads is spared, until a current condition says that it has ended', () => {
  const clones = [clone('a', 'True'), clone('b', 'False'), clone('c', 'False', 0), clone('d', 'True', 1, 'other')];
  expect(knownBackups('ours', [], clones).restoring).toEqual(['a', 'c']);
});

test('a clone that has its data spares nothing, even while its conditions are stale', () => {
  const edited = clone('a', 'False', 0);
  edited.status.initialized = true;
  expect(knownBackups('ours', [], [edited]).restoring).toEqual([]);
});

test('drills are running or passed, and one that failed is neither', () => {
  const runs = [
    run('undrilled', { type: 'Full' }, {}),
    run('passed', { type: 'Full', verification: {} }),
    run('failed', { type: 'Incremental', verification: { failure: {} } }),
    run('full', { type: 'Full' }),
    run('incremental', { type: 'Incremental' }),
  ];
  expect(knownBackups('ours', runs, [])).toEqual({
    restoring: [],
    drilling: ['full', 'incremental'],
    verified: ['passed'],
  });
});

test.each([
  [3, { count: 3 }],
  ['36h', { seconds: 129_600 }],
  ['2w', { seconds: 1_209_600 }],
])('the retention %j', (retention, policy) => {
  expect(retentionOf(retention)).toEqual(policy);
});

test.each([
  ['before the oldest', '20260101-000000F_20260109-000000I', 'here', true],
  ['the oldest', '20260108-000000F', 'here', false],
  ['in an archive that was moved from', '20260101-000000F', 'there', false],
])('has a backup expired that is %s', (_, backupId, id, expired) => {
  const database = { status: { archive: { id: 'here', oldestBackupId: '20260108-000000F' } } };
  expect(hasExpired({ status: { backupId, archive: { id } } }, database)).toBe(expired);
});
