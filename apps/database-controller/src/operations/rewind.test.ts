import { digest } from '@howdah/naming';
import { expect, test } from 'vitest';
import { planRewind } from './rewind.ts';

const asked = { time: '2030-01-01T10:00:00Z', lineage: 'a', timeline: 3 };
const at = (phase) => ({
  request: digest(asked),
  time: asked.time,
  timeline: 3,
  id: 'op',
  primary: 'db-0',
  restoreOn: 'db-1',
  phase,
});
const says = (state, more) => ({ rewind: { id: 'op', state }, ...more });
const swapped = says('Swapped', { rewoundBy: 'op' });
const conditions = ['Archiving', 'Recoverable'].map((type) => ({ type, status: 'True' }));

function plan(before, { spec, status, timeline = 3, agents = [{}, {}], replica } = {}) {
  const operation = { type: 'Rewind', id: 'op' };
  return planRewind({
    database: {
      metadata: { name: 'db' },
      spec: { replicas: 2, archive: {}, rewind: asked, ...spec },
      status: { endpoint: {}, timeline: 3, conditions, operation, rewind: before && at(before), ...status },
    },
    lineage: { id: 'a' },
    cluster: {
      primary: timeline ? { name: 'db-0', timeline } : undefined,
      instances: [
        { name: 'db-0', healthy: true },
        { name: 'db-1', healthy: true, ...replica },
      ],
    },
    agents: new Map(agents.flatMap((agent, ordinal) => (agent ? [[`db-${ordinal}`, agent]] : []))),
    now: Date.parse('2030-01-02T00:00:00Z'),
  });
}

const restored = [says('Restored'), says('Restored')];
test.each([
  ['a new request waits for its turn', undefined, {}, 'Waiting'],
  ['one that was there from the start is skipped', undefined, { status: { endpoint: undefined } }, 'Skipped'],
  ['so is one for another lineage', undefined, { spec: { rewind: { ...asked, lineage: 'b' } } }, 'Skipped'],
  ['and one for an earlier timeline', undefined, { status: { timeline: 4 } }, 'Skipped'],
  ['a time to come fails', undefined, { spec: { rewind: { ...asked, time: '2031-01-01T00:00:00Z' } } }, 'Failed'],
  ['so does 30 February', undefined, { spec: { rewind: { ...asked, time: '2029-02-30T00:00:00Z' } } }, 'Failed'],
  ['it begins once it is the operation', 'Waiting', {}, 'Restoring'],
  ['not during a backup', 'Waiting', { status: { operation: { type: 'Backup' } } }, undefined],
  ['nor while it could not be undone', 'Waiting', { status: { conditions: [] } }, undefined],
  ['nor with a fenced instance', 'Waiting', { replica: { fenced: true } }, undefined],
  ['it swaps when all have the data', 'Restoring', { agents: restored }, 'Swapping'],
  ['and not before', 'Restoring', { agents: [says('Restored'), says('Restoring')] }, undefined],
  [
    "nor for another rewind's data",
    'Restoring',
    { agents: restored.map(() => ({ rewind: { id: 'x', state: 'Restored' } })) },
    undefined,
  ],
  ['it fails with any instance', 'Restoring', { agents: [says('Restored'), says('Failed')] }, 'Failed'],
  ['and at a failover', 'Restoring', { agents: restored, timeline: 5 }, 'Failed'],
  ['it can be cancelled', 'Restoring', { agents: restored, spec: { rewind: undefined } }, 'Cancelled'],
  ['but not during the swap', 'Swapping', { agents: restored, spec: { rewind: undefined } }, undefined],
  [
    'it is done once the restored data has been promoted',
    'Swapping',
    { agents: [swapped, swapped], timeline: 5 },
    'Done',
  ],
  ['even if a replica has missed it', 'Swapping', { agents: [swapped, says('Failed')], timeline: 5 }, 'Done'],
  ['not while one is about to swap', 'Swapping', { agents: [swapped, says('Swapping')], timeline: 5 }, undefined],
  ['nor by a report from before the swap', 'Swapping', { agents: [swapped, swapped] }, undefined],
  [
    'it has failed if the old data was promoted',
    'Swapping',
    { agents: [says('Swapping'), swapped], timeline: 5 },
    'Failed',
  ],
  ["which only the primary's agent can say", 'Swapping', { agents: [undefined, swapped], timeline: 5 }, undefined],
  ['a request that has run stays done', 'Done', {}, undefined],
  ['one that was cancelled does not run when Git puts it back', 'Cancelled', {}, undefined],
  [
    'nor after another request',
    undefined,
    { status: { rewind: { ...at('Failed'), request: 'b', earlier: [digest(asked)] } } },
    'Skipped',
  ],
  [
    'it gives up its turn after a long wait',
    undefined,
    { status: { conditions: [], rewind: { ...at('Restoring'), waitingSince: asked.time } } },
    'Failed',
  ],
  ['and when the instance that restores is scaled away', 'Restoring', { spec: { replicas: 1 } }, 'Failed'],
  ['and one that has failed is not tried again', 'Failed', {}, undefined],
])('%s', (_, before, seen, expected) => {
  expect(plan(before, seen).change?.rewind.phase).toBe(expected);
});

test('migrations are held by the same write that ends it', () => {
  const status = { migrations: [{ database: 'app', pending: 0 }] };
  expect(plan('Swapping', { agents: [swapped, swapped], timeline: 5, status }).change.migrations[0].held).toBeDefined();
});
