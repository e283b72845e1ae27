import { ApiError } from '@howdah/kube';
import { expect, test } from 'vitest';
import { writable } from './conditions.ts';
import { Pass } from './pass.ts';

function begin(save = async () => undefined) {
  const left = { status: {}, conditions: [] };
  const status = {
    set: (fields) => Object.assign(left.status, fields),
    report: (...found) => left.conditions.push(...found),
    save,
  };
  const ctx = { status, now: () => 0, signal: new AbortController().signal, log: { warn() {} } };
  return { left, pass: new Pass({ metadata: {}, spec: { replicas: 1 } }, ctx) };
}
const failing = (error) => () => Promise.reject(error);

test('an act that fails is named in Ready, its plan stands, and the next phase runs', async () => {
  const { pass, left } = begin();
  const plan = { claim: 'planned', conditions: [writable()] };
  expect(await pass.run('archiveVolume', plan, failing(new ApiError(403, 'Forbidden', 'exceeded quota')))).toBe(plan);
  await pass.run('sizes', {}, async () => ({ status: { timeline: 2 } }));
  expect(left).toEqual({ status: { timeline: 2 }, conditions: [writable()] });
  expect(pass.conclude()).toMatchObject({
    reason: 'Retrying',
    message: "Could not create the archive's volume, and will try again: exceeded quota",
    requeueAfterMs: 500,
    failed: true,
  });
});

test('a pass that ends early still says what failed', async () => {
  const { pass } = begin();
  await pass.run('arbiter', {}, failing(new Error('no answer')));
  expect(pass.endEarly({ reason: 'Paused', message: 'It is paused.' })).toEqual({
    reason: 'Paused',
    message: 'It is paused. Could not choose the next operation, and will try again: no answer',
    failed: true,
  });
});

test('a conflict ends the pass, since what it knows is out of date', async () => {
  await expect(begin().pass.run('sizes', {}, failing(new ApiError(409, 'Conflict', 'changed')))).rejects.toThrow(
    'changed',
  );
});

test('so does a decision that could not be put on record', async () => {
  const { pass } = begin(failing(new ApiError(500, 'InternalError', 'no etcd')));
  await expect(pass.run('arbiter', {}, () => pass.record({}))).rejects.toThrow('no etcd');
});

test('a problem comes before anything that is awaited, whichever phase has it', () => {
  const { pass } = begin();
  pass.note('databases', { awaited: { reason: 'NoPrimary', message: '' } });
  pass.note('certificates', { problem: { reason: 'AuthorityMissing', message: '' } });
  expect(pass.conclude()).toMatchObject({ state: 'stalled', reason: 'AuthorityMissing', failed: false });
});

test('a refused Service does not hide that data is about to be lost', async () => {
  const { pass } = begin();
  await pass.run('workloads', {}, failing(new ApiError(403, 'Forbidden', 'exceeded quota')));
  pass.note('volumes', { problem: { reason: 'VolumeDeleted', message: '' } });
  expect(pass.conclude()).toMatchObject({ reason: 'VolumeDeleted', requeueAfterMs: 500 });
});

test('a volume that cannot grow comes before the import that asks for a larger one', () => {
  const { pass } = begin();
  pass.note('operation', { problem: { reason: 'ImportTooLarge', message: '' } });
  pass.note('sizes', { problem: { reason: 'CannotGrow', message: '' } });
  expect(pass.conclude().reason).toBe('CannotGrow');
});
