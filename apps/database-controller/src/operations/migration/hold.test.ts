import { expect, test } from 'vitest';
import { holdAfterRestore } from './hold.ts';

const due = { task: { files: { '2_oops.sql': '' } } };

/** The passes of one Database. Each gives the reason for which it stalls, or else whether a file may run. */
function restored(restoreFrom, migrations) {
  const status = { restore: restoreFrom && { backupId: 'b', time: restoreFrom.time }, migrations };
  return (plan, asked) => {
    const metadata = { annotations: { 'howdah.dev/reconcile-requested-at': asked } };
    const hold = holdAfterRestore({ metadata, spec: { restoreFrom }, status }, 'app', plan);
    status.migrations = [{ database: 'app', held: hold.held }];
    return hold.plan.problem?.reason ?? hold.plan.task !== undefined;
  };
}

test.each([{ time: 'T' }, { backup: 'before' }, { backupId: 'b' }])('after a restore of %j, files wait', (from) => {
  const pass = restored(from);
  expect([pass(due, 'copied'), pass(due, 'copied')]).toEqual(['MigrationsHeld', 'MigrationsHeld']);
  expect([pass(due, 'go'), pass(due, 'copied')]).toEqual([true, true]);
});

test('they wait also if their ConfigMap comes later', () => {
  const pass = restored({ time: 'T' });
  expect([pass({ awaited: {} }), pass(due)]).toEqual([false, 'MigrationsHeld']);
});

test('once the data has every file, new ones run', () => {
  const pass = restored({ time: 'T' });
  expect([pass(due), pass({ finished: 'id' }), pass(due)]).toEqual(['MigrationsHeld', false, true]);
});

test.each([
  ['was not restored', restored(undefined)],
  ['has the latest data', restored({ ownArchive: true })],
  ['has had its migrations since before', restored({ time: 'T' }, [{ database: 'app' }])],
])('nothing waits in a Database that %s', (_, pass) => {
  expect(pass(due)).toBe(true);
});
