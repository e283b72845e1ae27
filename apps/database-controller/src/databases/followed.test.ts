import { expect, test } from 'vitest';
import { describePod } from '../observe/instances.ts';
import { followedAnother } from './followed.ts';

const asked = { archiveId: 'id', lineage: 'l', backupId: 'b', time: 'noon' };

test.each([
  ['the plan on record', asked, asked, false],
  ['another time', asked, { ...asked, time: 'dawn' }, true],
  ['another backup', asked, { ...asked, backupId: 'a' }, true],
  ['no plan, so that it began empty', asked, null, true],
  ['no plan, as its own archive was empty', { time: 'noon' }, null, false],
  ['nothing, as a replica does', asked, undefined, false],
])('an instance that followed %s', (_, restore, restored, stalls) => {
  const message = JSON.stringify({ restored });
  const pod = {
    metadata: { name: 'db-0' },
    status: { initContainerStatuses: [{ name: 'prepare', state: { terminated: { exitCode: 0, message } } }] },
  };
  expect(followedAnother(restore, [describePod(pod)])?.reason).toBe(stalls ? 'VolumesHoldData' : undefined);
});
