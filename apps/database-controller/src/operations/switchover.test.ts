import { expect, test } from 'vitest';
import { judgeRequest } from './switchover.ts';

const pending = { requestedAt: '1', from: 'db-0', outcome: 'Pending' };
const done = { ...pending, outcome: 'Done' };

test.each([
  ['no request', {}, undefined],
  ['a new request notes the primary', { at: '1' }, pending],
  ['it is done when the primary is another', { at: '1', before: pending, primary: 'db-1' }, done],
  ['it waits while there is none', { at: '1', before: pending, primary: null }, pending],
  ['it is answered once', { at: '1', before: done }, done],
  ['a new value asks again', { at: '2', before: done, primary: 'db-1' }, { from: 'db-1', outcome: 'Pending' }],
  [
    'a failover to another than the named is not enough',
    { at: '1', to: 'db-2', before: pending, primary: 'db-1' },
    pending,
  ],
  ['the named one may be the primary already', { at: '1', to: 'db-0' }, done],
  ['an instance that there is not', { at: '1', to: 'db-3' }, { outcome: 'Refused' }],
  ['a lone instance', { at: '1', replicas: 1 }, { outcome: 'Refused' }],
  ['removing the annotation withdraws it', { before: pending }, undefined],
])('%s', (_, { at, to, before, primary = 'db-0', replicas = 3 }, expected) => {
  const annotations = { 'howdah.dev/switchover-requested-at': at, 'howdah.dev/switchover-to': to };
  const database = { metadata: { name: 'db', annotations }, spec: { replicas }, status: { switchover: before } };
  expect(judgeRequest(database, primary ?? undefined)).toEqual(expected && expect.objectContaining(expected));
});
