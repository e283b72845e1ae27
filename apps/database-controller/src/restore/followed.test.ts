import { expect, test } from 'vitest';
import { followedAnother } from './followed.ts';

const asked = { backupId: 'b', time: 'noon' };

test.each([
  ['the plan on record', asked, JSON.stringify(asked), false],
  ['another time', asked, '{"backupId":"b","time":"dawn"}', true],
  ['another backup', asked, '{"backupId":"a","time":"noon"}', true],
  ['no plan, so that it began empty', asked, 'null', true],
  ['no plan, as its own archive was empty', { time: 'noon' }, 'null', false],
  ['nothing, as a replica does', asked, undefined, false],
])('an instance that followed %s', (_, restore, message, stalls) => {
  const pod = {
    status: { initContainerStatuses: [{ name: 'prepare', state: { terminated: { exitCode: 0, message } } }] },
  };
  expect(followedAnother(restore, [{ name: 'db-0', pod }])?.reason).toBe(stalls ? 'VolumesHoldData' : undefined);
});
