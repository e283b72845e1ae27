import { expect, test } from 'vitest';
import { describePod, whyBehind } from './instances.ts';

test.each([
  ['is current', true, { seconds: 0, bytes: 0 }, undefined],
  ['is half a minute behind', true, { seconds: 30, bytes: 9 }, undefined],
  ['has just made up a long lag', true, { seconds: 90, bytes: 0 }, undefined],
  ['is far behind, although its probe passes', true, { seconds: 90, bytes: 9 }, 'more than a minute'],
  ['has just started', false, undefined, 'not caught up'],
])('a replica that %s', (_, ready, lag, why) => {
  expect(whyBehind({ ready, report: {} }, lag)).toEqual(why && expect.stringContaining(why));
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

test('a sidecar that crashes is named, and not taken for a fault of PostgreSQL', () => {
  const containerStatuses = [
    { name: 'collector', ready: false, state: { waiting: { reason: 'CrashLoopBackOff', message: 'back-off' } } },
    { name: 'postgres', ready: true, state: { running: {} } },
  ];
  expect(describePod({ metadata: { name: 'db-1' }, status: { containerStatuses } })).toMatchObject({
    failsProbe: false,
    failsSidecar: true,
    trouble: expect.stringContaining('kubectl logs db-1 -c collector'),
  });
});
