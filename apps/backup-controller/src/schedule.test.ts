import { expect, test } from 'vitest';
import { keepSchedule } from './schedule.ts';

const hour = (n) => `2030-01-01T0${n}:00:00Z`;
const run = (n, status) => ({
  metadata: { name: `run-${n}`, creationTimestamp: hour(n) },
  spec: {},
  status: { completionTime: hour(n), ...status },
});

/** One pass of an hourly schedule, at half past seven. */
async function pass(spec, runs) {
  const done = { made: [], removed: [], status: {} };
  const backup = {
    metadata: { name: 'hourly', creationTimestamp: hour(0) },
    spec: { databaseRef: { name: 'db' }, ...spec },
  };
  await keepSchedule(backup, '0 * * * *', {
    now: () => Date.parse('2030-01-01T07:30:00Z'),
    related: () => runs,
    live: { confirm() {} },
    status: { set: (fields) => Object.assign(done.status, fields), save() {} },
    apply: (_, manifest) => (done.made.push(manifest.metadata.name), manifest),
    prune: (_, name) => done.removed.push(name),
    event() {},
    measure() {},
  });
  return done;
}

test('of the runs that were missed, only the last is made', async () => {
  expect(await pass({}, [run(2)])).toMatchObject({
    made: ['hourly-203001010700'],
    status: { lastScheduleTime: hour(7), lastSuccessfulTime: hour(2), nextScheduleTime: hour(8) },
  });
});

test('none is made while another has yet to end', async () => {
  expect((await pass({}, [run(2, { completionTime: undefined })])).made).toEqual([]);
});

test('a suspended schedule makes none, and names no next time', async () => {
  expect(await pass({ suspend: true }, [])).toMatchObject({ made: [], status: { nextScheduleTime: undefined } });
});

test.each([
  ['by default', {}, ['run-1', 'run-2']],
  [
    'under lower limits',
    { successfulJobsHistoryLimit: 2, failedJobsHistoryLimit: 0 },
    ['run-1', 'run-2', 'run-3', 'run-5'],
  ],
])('the oldest good and failed runs are removed %s', async (_, spec, removed) => {
  const runs = [run(1), run(2, { failure: {} }), run(3), run(4), run(5, { failure: {} }), run(7)];
  expect((await pass(spec, runs)).removed.sort()).toEqual(removed);
});
