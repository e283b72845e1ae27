import { expect, test } from 'vitest';
import { isBeingCreated } from './creation.ts';

const since = (minute, type, status) => ({
  type,
  status,
  observedGeneration: 1,
  lastTransitionTime: `2030-01-01T00:0${minute}:00Z`,
});
const serving = (...conditions) => ({
  initialized: true,
  conditions: [since(0, 'Restoring', 'False'), since(1, 'Writable', 'True'), ...conditions],
});

test.each([
  ['has no status', undefined, true],
  ['has no data yet', { conditions: [since(0, 'Ready', 'False')] }, true],
  ['waits for its first replicas', serving(since(0, 'Ready', 'False')), true],
  ['is Ready', serving(since(2, 'Ready', 'True')), false],
  ['is in a switchover', serving(since(3, 'Ready', 'False')), false],
  ['serves, and stalled at its start', serving(since(0, 'Ready', 'False'), since(1, 'Stalled', 'True')), false],
])('a Database that %s', (_, status, expected) => {
  expect(isBeingCreated({ metadata: { generation: 1 }, status })).toBe(expected);
});
