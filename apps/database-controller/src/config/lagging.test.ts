import { expect, test } from 'vitest';
import { lagging } from './settings.ts';

test.each([
  ['has the settings', { settingsId: 'new' }, []],
  ['has older settings', { settingsId: 'old' }, ['db-0']],
  ['has none', {}, ['db-0']],
  ['has just reloaded', { justReloaded: true }, []],
])('after a long wait, an instance that %s is told to reload or not', (_, report, told) => {
  const ready = { type: 'Ready', status: 'False', observedGeneration: 1, lastTransitionTime: '2030-01-01T00:00:00Z' };
  const database = { metadata: { generation: 1 }, status: { conditions: [ready] } };
  const cluster = { instances: [{ healthy: true, target: 'db-0', report }] };
  expect(lagging({ database, cluster, now: Date.parse('2030-01-01T01:00:00Z') }, { id: 'new' })).toEqual(told);
});
