import { expect, test } from 'vitest';
import { readEnding } from './job-state.ts';

const report = { backupId: '20260101-000000F', databaseBytes: 9, storedBytes: 3, firstWal: '01', lastWal: '02' };
const job = (type, reason) => ({
  metadata: { name: 'j', uid: 'job' },
  status: { conditions: [{ type, reason, status: 'True' }] },
});
const pod = (exitCode, message, uid = 'job') => ({
  metadata: { creationTimestamp: '2026', ownerReferences: [{ uid, controller: true }] },
  status: { containerStatuses: [{ state: { terminated: { exitCode, message } } }] },
});

test('a run is complete when a pod of its Job names a backup, even on the second try', () => {
  expect(readEnding(job('Complete'), [pod(1, 'ERROR: lost'), pod(0, JSON.stringify(report))])).toEqual(report);
});

test.each([
  ['its pod is gone', job('Complete'), [], 'ResultLost'],
  ['its pod said something else', job('Complete'), [pod(0, 'done')], 'ResultLost'],
  ["the result is another Job's", job('Complete'), [pod(0, JSON.stringify(report), 'other')], 'ResultLost'],
  ['it ran out of time', job('Failed', 'DeadlineExceeded'), [], 'DeadlineExceeded'],
  ['the script ran out of time first', job('Failed', 'BackoffLimitExceeded'), [pod(124, '')], 'DeadlineExceeded'],
])('a run fails when %s', (_, ended, pods, reason) => {
  expect(readEnding(ended, pods)).toEqual({ failure: { reason, message: expect.stringContaining('Job "j"') } });
});

test("a failure quotes pgBackRest's cause", () => {
  const log = 'P00 INFO: begin\nP00  ERROR: [056]: unable to find primary cluster\n   HINT: look\nP00 INFO: end';
  expect(readEnding(job('Failed'), [pod(56, log)]).failure.message).toBe(
    'Job "j" failed: unable to find primary cluster.',
  );
});
