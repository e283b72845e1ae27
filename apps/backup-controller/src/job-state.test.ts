import { expect, test } from 'vitest';
import { readEnding } from './job-state.ts';

const failed = (code) => ({ state: 'failed', failure: { code, message: 'no primary.' } });

test('a run is complete when its Job has left a result', () => {
  expect(readEnding('j', { state: 'succeeded', result: { backupId: 'F' } })).toEqual({ backupId: 'F' });
});

test.each([
  ['its pod left no result', { state: 'succeeded' }, 'ResultLost', 'left no result'],
  ['it ran out of time', failed('DeadlineExceeded'), 'DeadlineExceeded', 'spec.activeDeadlineSeconds'],
  ['the data is damaged', failed('DataCorrupt'), 'DataCorrupt', 'Job "j" failed: no primary.'],
  ['the agent gives any other code', failed('Error'), 'JobFailed', 'Job "j" failed: no primary.'],
  ['it crashed', failed(undefined), 'JobFailed', 'Job "j" failed: no primary.'],
])('a run fails when %s', (_, ended, reason, words) => {
  expect(readEnding('j', ended)).toEqual({ failure: { reason, message: expect.stringContaining(words) } });
});
