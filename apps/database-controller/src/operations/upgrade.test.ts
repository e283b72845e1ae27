import { expect, test } from 'vitest';
import { planUpgrade } from './upgrade.ts';

const plan = ({ version = 17, image = 'both', retry, succeeded = false, unsettled, ...status } = {}) =>
  planUpgrade(
    {
      metadata: { annotations: { 'howdah.dev/reconcile-requested-at': retry } },
      spec: { version },
      status: { version: 15, initialized: true, ...status },
    },
    { byVersion: new Map([15, 17].map((version) => [version, image])) },
    succeeded,
    unsettled,
  );
const holding = ({ task }) => ({ task: task.id });
const passed = plan({ operation: holding(plan()), succeeded: true });

test.each([
  ['the same version', { version: 15 }],
  ['one that has no image', { version: 16 }],
  ['a Database that has no data yet', { initialized: false }],
  ['a request that was taken back', { version: 15, upgrade: passed.progress }],
])('nothing is planned for %s', (_, facts) => {
  expect(plan(facts)).toEqual({ progress: undefined });
});

test('the check comes first, and only its own Job can pass it', () => {
  expect(plan({ operation: { task: 'another' }, succeeded: true }).task).toMatchObject({
    call: { command: 'check-upgrade' },
  });
  expect(passed.task).toMatchObject({ call: { command: 'convert-data' }, needsBackup: true, offline: true });
  expect(plan({ upgrade: passed.progress }).task).toEqual(passed.task);
});

test('asking again checks again', () => {
  expect(plan({ upgrade: passed.progress, retry: 'now' }).progress.phase).toBe('Checking');
});

test('another image on offer is used, and asks for nothing again', () => {
  expect(plan({ upgrade: passed.progress, image: 'newer' }).task).toEqual({ ...passed.task, image: 'newer' });
});

test('the conversion waits for every instance, until it has stopped them itself', () => {
  const facts = { upgrade: passed.progress, unsettled: { reason: 'InstanceNotReady' } };
  expect(plan(facts).task.awaited).toBe(facts.unsettled);
  const begun = plan({ ...facts, operation: holding(passed) });
  expect([begun.progress.phase, begun.task.awaited]).toEqual(['Converting', undefined]);
});

test('what is left afterwards is done whatever the spec says by then', () => {
  const facts = { version: 15, upgrade: { from: 15, to: 17, phase: 'Finishing' } };
  expect(plan(facts).task.call.command).toBe('finish-upgrade');
  expect(plan({ ...facts, operation: holding(plan(facts)), succeeded: true })).toEqual({
    progress: { from: 15, to: 17, phase: 'Done' },
  });
});
