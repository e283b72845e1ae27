import { expect, test } from 'vitest';
import { chooseInstance } from './conversion.ts';

test('a replica that was promoted as the instances stopped is on record as the primary before any Job is made', async () => {
  const status = { primary: 'db-0', timeline: 1, upgrade: { phase: 'Converting' } };
  const database = { metadata: { name: 'db' }, spec: {}, status };
  const history = JSON.stringify([[1, 0, '', '', 'db-1']]);
  const stopped = {
    metadata: { generation: 2, annotations: { history } },
    spec: { replicas: 0 },
    status: { observedGeneration: 2 },
  };
  const recorded = [];
  const live = { child: async () => stopped, list: async () => [], confirm: async () => database };
  const pass = { kube: { live }, record: async (fields) => recorded.push(fields) };
  expect(await chooseInstance({ database, cluster: { instances: [] } }, pass)).toBe('db-1');
  expect(recorded).toEqual([{ primary: 'db-1', upgrade: { phase: 'Converting', instance: 'db-1' } }]);
});
