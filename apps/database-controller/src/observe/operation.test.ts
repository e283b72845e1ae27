import { expect, test } from 'vitest';
import { observeOperation } from './operation.ts';

async function observe(offline, secondsLate) {
  const database = {
    metadata: { name: 'db' },
    status: { operation: { type: 'Upgrade', id: '1', task: 't', offline } },
  };
  const instance = { metadata: { name: 'db-1', deletionTimestamp: new Date(0).toISOString() } };
  const live = { child: async () => undefined, list: async () => [] };
  const ctx = { now: () => secondsLate * 1000, child: () => undefined, related: () => [instance], live };
  return (await observeOperation(database, ctx)).taskJob;
}

test('a conversion fails once an instance is a minute past its time to stop', async () => {
  expect(await observe(true, 59)).toEqual({ state: 'absent' });
  expect(await observe(undefined, 61)).toEqual({ state: 'absent' });
  expect(await observe(true, 61)).toEqual({ state: 'failed', failure: { message: 'instance "db-1" did not stop.' } });
});
