import { expect, test } from 'vitest';
import { events } from './events.ts';

const archiving = (reason, status = 'False') => ({ conditions: [{ type: 'Archiving', status, reason, message: '' }] });
const planned = { primary: 'db-0', operation: { step: { action: 'switchOver', pod: { name: 'db-0' } } } };
const drill = (passed, completionTime) => ({ archive: { lastDrill: { name: 'b', passed, completionTime } } });
const failing = (...tasks) => ({
  conditions: [{ type: 'Ready', message: tasks[0] }],
  failedTasks: tasks.map((task) => ({ task, reason: 'MigrationFailed', message: task })),
});
const gaps = (...ends) => ({ archive: { earlierWindows: ends.map((to) => ({ to })) } });
const refused = (requestedAt) => ({ switchover: { outcome: 'Refused', requestedAt } });

test.each([
  ['a first primary is no failover', {}, { primary: 'db-0' }, []],
  ['an unplanned move', { primary: 'db-0' }, { primary: 'db-1' }, ['Warning FailedOver']],
  ['a planned move', planned, { primary: 'db-1' }, ['Normal SwitchedOver']],
  ['a second move under the same plan', { ...planned, primary: 'db-1' }, { primary: 'db-2' }, ['Warning FailedOver']],
  ['each refused request', refused('1'), refused('2'), ['Warning SwitchoverRefused']],
  ['a restore', {}, { initialized: true, restore: { backupId: '1', source: 's' } }, ['Normal Restored']],
  ['an empty start from its own archive', {}, { initialized: true, restore: { source: 's' } }, []],
  ['a gap in the WAL', gaps('1'), gaps('1', '2'), ['Warning WalMissing']],
  ['an older gap that expires', gaps('1', '2'), gaps('2'), []],
  ['the first parameters', {}, { parameters: { jit: 'off' } }, []],
  ['a removed parameter', { parameters: { jit: 'off' } }, { parameters: {} }, ['Normal ParametersChanged']],
  ['a broken archive', archiving('WalArchived', 'True'), archiving('ArchiveFull'), ['Warning ArchiveFull']],
  ['a mended one', archiving('ArchiveFailing'), archiving('WalArchived', 'True'), ['Normal ArchiveMended']],
  ['one that only waited for a primary', archiving('NoPrimary'), archiving('WalArchived', 'True'), []],
  ['the first tuning', {}, { tuning: { work_mem: '8MB' } }, ['Normal Tuned']],
  [
    'the end of an upgrade',
    { upgrade: { phase: 'Finishing' } },
    { upgrade: { phase: 'Done' } },
    ['Normal UpgradeFinished'],
  ],
  ['a cancelled upgrade', { upgrade: { phase: 'Copying' } }, {}, ['Normal UpgradeCancelled']],
  ['one that was taken back', { upgrade: { phase: 'Moved' } }, {}, []],
  ['a failed task that Ready names', {}, failing('a'), []],
  ['a second one', failing('a'), failing('a', 'b'), ['Warning MigrationFailed']],
  ['a failed drill', drill(true, '1'), drill(false, '2'), ['Warning DrillFailed']],
])('%s', (_, before, after, expected) => {
  const told = (from) =>
    events({ status: from }, { status: after }).map(({ type = 'Normal', reason }) => `${type} ${reason}`);
  expect(told(before)).toEqual(expected);
  expect(told(after)).toEqual([]);
});

test('a changed parameter is named, and its value is not', () => {
  const [{ message }] = events({ status: { parameters: {} } }, { status: { parameters: { 'app.key': 'hush' } } });
  expect(message).toBe('Applying the change to app.key.');
});
