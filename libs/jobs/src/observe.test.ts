import { Pod } from '@howdah/kube';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { observeJob } from './observe.ts';

const NOW = Date.UTC(2030, 0, 1);
const ago = (seconds) => new Date(NOW - seconds * 1000).toISOString();
const name = 'db-upgrade-1';

const jobOf = (seconds, spec = {}) => ({
  metadata: { name, uid: 'job', creationTimestamp: ago(seconds) },
  spec: { template: { spec: { containers: [{ name: 'work' }] } }, ...spec },
});
const podOf = (phase, uid = 'job') => ({
  metadata: { ownerReferences: [{ name, uid, controller: true }] },
  status: { phase },
});

const ended = (type, reason) => ({ ...jobOf(9), status: { conditions: [{ type, reason, status: 'True' }] } });
const exited = (exitCode, message, uid = 'job', more = {}) => ({
  metadata: { ...podOf('', uid).metadata, creationTimestamp: '2026' },
  status: {
    phase: 'Failed',
    containerStatuses: [
      { name: 'istio-proxy', state: { terminated: { exitCode: 0 } } },
      { name: 'work', state: { terminated: { exitCode, message, ...more } } },
    ],
  },
});

function observe({ job, pods = [], uid }) {
  const ctx = {
    now: () => NOW,
    child: () => job,
    related: () => pods,
    live: { child: async () => job, list: async () => pods },
  };
  return observeJob(ctx, { name, uid, pods: Pod, result: z.object({ rows: z.int() }) });
}

test.each([
  ['the pod that succeeded, even on the second try', [exited(1, 'lost'), exited(0, '{"rows":3}')], { rows: 3 }],
  ['no pod that has gone', [], undefined],
  ['no pod that said something else', [exited(0, 'done')], undefined],
  ["no pod of another Job's", [exited(0, '{"rows":3}', 'other')], undefined],
])('the result is that of %s', async (_, pods, result) => {
  expect(await observe({ job: ended('Complete'), pods })).toMatchObject({ state: 'succeeded', result });
});

test.each([
  [
    "the program's own",
    undefined,
    [exited(1, '{"code":"Refused","message":"no"}')],
    { code: 'Refused', message: 'no.' },
  ],
  ['the last line of a crash', undefined, [exited(1, 'at line 1\nTypeError: 3\n')], { message: 'TypeError: 3.' }],
  [
    'a lack of memory',
    undefined,
    [exited(137, '', 'job', { reason: 'OOMKilled' })],
    { message: 'it ran out of memory.' },
  ],
  ["the Job's deadline", 'DeadlineExceeded', [], { code: 'DeadlineExceeded', message: 'its pod was lost.' }],
])('a failure is %s', async (_, reason, pods, failure) => {
  expect((await observe({ job: ended('Failed', reason), pods })).failure).toEqual(failure);
});

test('another Job of the same name does not count', async () => {
  expect(await observe({ job: ended('Complete'), uid: 'recorded' })).toEqual({ state: 'absent' });
});

test('an init container whose image cannot be pulled is why it is pending', async () => {
  const pod = podOf('Pending');
  pod.status.initContainerStatuses = [{ state: { waiting: { message: 'no such image' } } }];
  expect((await observe({ job: jobOf(0), pods: [pod] })).pending).toBe('no such image');
});

test.each([
  ['a pod may be pending for five minutes', 299, [podOf('Pending')], false],
  ['and no longer', 301, [podOf('Pending')], true],
  ['nor may a Job have none for so long', 301, [], true],
  ['one that runs has all its time', 3600, [podOf('Running')], false],
])('%s', async (_, seconds, pods, stuck) => {
  expect(await observe({ job: jobOf(seconds), pods })).toMatchObject({
    state: 'running',
    stuck: stuck ? expect.stringContaining('did not start') : undefined,
  });
});

test("a suspended Job is not offered for starting while a deleted one's pod runs", async () => {
  const job = jobOf(0, { suspend: true });
  expect(await observe({ job, pods: [podOf('Running', 'deleted')] })).toEqual({ state: 'running', hasStarted: true });
  expect(await observe({ job, pods: [podOf('Failed', 'deleted')] })).toMatchObject({ state: 'running', job });
});

test('a Job whose pod outlasts its deletion is deleted, and has then failed', async () => {
  const evicted = (seconds) => {
    const pod = podOf('Running');
    return [{ ...pod, metadata: { ...pod.metadata, deletionTimestamp: ago(seconds) } }];
  };
  const job = jobOf(600);
  const deleted = { ...job, metadata: { ...job.metadata, deletionTimestamp: ago(1) } };
  const lost = "its pod's node does not answer.";
  expect(await observe({ job: deleted, pods: evicted(59) })).toMatchObject({ state: 'running', stuck: undefined });
  expect(await observe({ job, pods: evicted(61) })).toEqual({ state: 'running', job, hasStarted: true, stuck: lost });
  expect(await observe({ job: deleted, pods: evicted(61) })).toEqual({
    state: 'failed',
    job: deleted,
    failure: { message: lost },
  });
  expect(await observe({ pods: evicted(61) })).toEqual({ state: 'absent' });
});

test('the Job on record is not taken for deleted while the cache has it as suspended', async () => {
  const job = jobOf(0, { suspend: true });
  expect(await observe({ job, pods: [podOf('Running')], uid: 'job' })).toMatchObject({ state: 'running', job });
});

test.each([
  ['Pending', false],
  ['Running', true],
  ['Succeeded', true],
])('with a pod that is %s, whether it has started is %s', async (phase, hasStarted) => {
  expect(await observe({ job: jobOf(0), pods: [podOf(phase)] })).toMatchObject({ state: 'running', hasStarted });
});

test.each([
  ['Never', 0, { state: 'running', lingering: expect.anything() }],
  ['Never', 1, { state: 'running', lingering: expect.anything() }],
  ['OnFailure', 0, { state: 'succeeded', result: { rows: 3 } }],
  ['OnFailure', 1, { state: 'running', lingering: undefined }],
])('beside a sidecar that runs on, with restartPolicy %s and exit code %i', async (restartPolicy, code, state) => {
  const pod = { ...exited(code, '{"rows":3}'), spec: { restartPolicy } };
  pod.status.phase = 'Running';
  pod.status.containerStatuses[0].state = { running: {} };
  expect(await observe({ job: jobOf(9), pods: [pod] })).toMatchObject(state);
});
