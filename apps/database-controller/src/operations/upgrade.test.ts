import { expect, test } from 'vitest';
import { planUpgrade } from './upgrade.ts';

const plan = ({
  version = 17,
  image = 'both',
  retry,
  succeeded = false,
  unsettled,
  spec,
  used = 0,
  hour = 0,
  ...status
} = {}) =>
  planUpgrade(
    {
      database: {
        metadata: { name: 'db', annotations: { 'howdah.dev/reconcile-requested-at': retry } },
        spec: { version, storage: { size: '1Gi' }, upgrade: { inPlace: 'Always' }, ...spec },
        status: { version: 15, initialized: true, ...status },
      },
      images: { byVersion: new Map([15, 17].map((version) => [version, image])) },
      disks: [
        { claim: 'data-db-0', usedBytes: used * 2 ** 30, capacityBytes: 2 ** 30 },
        { claim: 'wal-db-0', usedBytes: 9, capacityBytes: 10 },
      ],
      now: hour * 3_600_000,
    },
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
  expect(plan({ ...facts, operation: holding(plan(facts)), succeeded: true }).progress).toEqual({
    from: 15,
    to: 17,
    phase: 'Done',
  });
});

test('with a window, it is checked at once and again as that opens, and the instances stop only within it', () => {
  const spec = { maintenanceWindow: { startTime: '03:00' } };
  const early = plan({ spec, operation: holding(plan({ spec })), succeeded: true });
  expect([early.task, early.remark]).toEqual([undefined, expect.stringContaining('waits for the maintenance window')]);
  expect(plan({ spec, upgrade: early.progress, hour: 3 }).task.call.command).toBe('check-upgrade');
  expect(plan({ spec, upgrade: passed.progress, hour: 3 }).task).toEqual(passed.task);
  expect(plan({ spec, upgrade: passed.progress, hour: 4 }).task.call.command).toBe('check-upgrade');
});

test.each([
  ['has begun goes on', { operation: holding(passed) }],
  ['has failed is not begun again', { failedTasks: [holding(passed)] }],
])('after the window, a conversion that %s', (_, status) => {
  const spec = { maintenanceWindow: { startTime: '03:00' } };
  expect(plan({ spec, upgrade: passed.progress, hour: 4, ...status }).task.id).toBe(passed.task.id);
});

test('with no archive the old data is copied, which needs room', () => {
  const facts = { upgrade: passed.progress, used: 0.6 };
  expect(passed.task.call.request.copies).toBe(true);
  expect([plan(facts).task, plan(facts).problem.message]).toEqual([undefined, expect.stringContaining('to 2Gi')]);
  expect(plan({ ...facts, operation: holding(passed) }).problem).toBeUndefined();
  expect(plan({ ...facts, spec: { archive: {} } }).task.call.request.copies).toBe(false);
});
