import { expect, test } from 'vitest';
import { describePod, whyBehind } from './instances.ts';

test.each([
  ['is current', true, false, { seconds: 0, bytes: 0 }, undefined],
  ['is half a minute behind', true, false, { seconds: 30, bytes: 9 }, undefined],
  ['has just made up a long lag', true, false, { seconds: 90, bytes: 0 }, undefined],
  ['is far behind, although its probe passes', true, false, { seconds: 90, bytes: 9 }, 'more than a minute'],
  ['is paused', false, true, { seconds: 90, bytes: 9 }, 'pg_wal_replay_resume()'],
  ['has just started', false, false, undefined, 'not caught up'],
])('a replica that %s', (_, ready, replayPaused, lag, why) => {
  expect(whyBehind({ name: 'db-1', ready, report: { replayPaused } }, lag)).toEqual(
    why && expect.stringContaining(why),
  );
});

test.each([
  ['its kubelet says so', false, true],
  ['its node is lost', true, false],
])('a pod that is unready because %s', (_, ready, failsProbe) => {
  const status = {
    conditions: [{ type: 'Ready', status: 'False' }],
    containerStatuses: [{ name: 'postgres', ready, state: { running: {} } }],
  };
  expect(describePod({ metadata: { name: 'db-1' }, status })).toMatchObject({ ready: false, failsProbe });
});
