import { expect, test } from 'vitest';
import { reserveLock } from '../workloads/instances.ts';
import { newestLeaderOf, promotedAfter } from './leader.ts';

const history = JSON.stringify([
  [1, 50331808, 'no recovery target specified', '2026-12-01T10:00:00+00:00', 'db-1'],
  [2, 67109024, 'no recovery target specified', '2026-12-01T11:00:00+00:00', 'db-2'],
]);
const map = (annotations) => ({ metadata: { annotations } });
const database = (status) => ({ metadata: { name: 'db' }, status });

/** What the cache shows of Patroni's maps, and what the API server has of them and of status. */
function contextOf(cached, live, patch = undefined) {
  return {
    child: () => map(cached),
    live: { child: async () => map(live), confirm: async () => database(live.status) },
    patch,
  };
}

test.each([
  ['a promotion since the timeline that we know names the newest data', 2, history, 'db-2'],
  ['so does any, if we know none', undefined, history, 'db-2'],
  ['one that we saw says nothing new', 3, history, undefined],
  ['a cluster that never failed over has no history', 1, undefined, undefined],
  ['an edited history is passed over', 1, '{', undefined],
])('%s', (_, timeline, history, expected) => {
  expect(promotedAfter(timeline, map({ history }))).toBe(expected);
});

test.each([
  ['a cache that agrees with status is believed', { leader: 'db-0' }, { leader: 'db-2' }, 'db-0'],
  ['a new leader is read live', { leader: 'db-1' }, { leader: 'db-2' }, 'db-2'],
  ['one that only a stale cache shows is passed over', { leader: 'db-1' }, { status: { primary: 'db-0' } }, 'db-0'],
])('%s', async (_, cached, live, expected) => {
  expect(await newestLeaderOf(database({ primary: 'db-0' }), contextOf(cached, live))).toBe(expected);
});

test.each([
  ['the last primary in a newer status', { status: { primary: 'db-1', timeline: 2 } }, 'db-1'],
  ['one that status has yet to hear of', { history, status: { primary: 'db-1', timeline: 2 } }, 'db-2'],
])('the lock is reserved for %s', async (_, live, leader) => {
  const patches = [];
  const ctx = contextOf({}, live, async (_kind, _lock, patch) => patches.push(patch));
  await reserveLock({ database: database({ primary: 'db-0', timeline: 1 }), claims: [] }, { kube: ctx });
  expect(patches).toEqual([map({ leader, ttl: '600' })]);
});

test('over retained volumes, no replica is on record as synchronous', async () => {
  const patches = [];
  const ctx = contextOf({}, { status: { primary: 'db-1' } }, async (_kind, _map, patch) => patches.push(patch));
  await reserveLock({ database: database({}), claims: [{ metadata: { name: 'data-db-1' } }] }, { kube: ctx });
  expect(patches).toEqual([map({ leader: 'db-1', ttl: '600' }), map({ leader: 'db-1' })]);
});
