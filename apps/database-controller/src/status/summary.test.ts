import { expect, test } from 'vitest';
import { summarize } from './summary.ts';

const note = { reason: 'Why', message: 'Why.' };

test.each([
  ['an idle Database is left to its agents', {}, {}, 300_000],
  ['an asleep one has nothing to look at', { spec: { replicas: 0 } }, {}, 300_000],
  ['a maintenance window may open', { spec: { replicas: 1, maintenanceWindow: {} } }, {}, 60_000],
  ['an operation may expire', { status: { operation: { type: 'Backup' } } }, {}, 20_000],
  ['a remark may end', {}, { operation: { remark: 'Until noon.' } }, 20_000],
  ['a problem may be mended where nothing watches', {}, { archiving: { problem: note, recheckMs: 60_000 } }, 20_000],
  [
    'the phase that is in the greatest hurry decides',
    {},
    { archiving: { recheckMs: 60_000 }, sizes: { recheckMs: 5000 } },
    5000,
  ],
])('%s', (_, database, notes, requeueAfterMs) => {
  const outcome = summarize(
    { metadata: {}, spec: { replicas: 1 }, ...database },
    0,
    new Map(Object.entries(notes)),
    new Map(),
  );
  expect(outcome.requeueAfterMs).toBe(requeueAfterMs);
});
