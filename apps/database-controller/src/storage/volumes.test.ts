import { expect, test } from 'vitest';
import { namesOf } from '../model/names.ts';
import { planVolumes } from './volumes.ts';

const database = {
  metadata: { name: 'db' },
  spec: { replicas: 1, archive: { volume: {} } },
  status: { onlyInstance: 'db-1' },
};

test.each([
  ['the volume that a single instance has moved from', 'data-db-0', {}, undefined],
  ['its volume of WAL', 'wal-db-0', {}, undefined],
  ['that volume while its pod is there', 'data-db-0', { pods: ['db-0', 'db-1'] }, 'VolumeDeleted'],
  ['that volume while there is no primary', 'data-db-0', { ok: false }, 'VolumeDeleted'],
  ["the only instance's", 'data-db-1', {}, 'VolumeDeleted'],
  ["the archive's", namesOf(database).archiveClaim, {}, 'VolumeDeleted'],
])('deleting %s', (_, name, { pods = ['db-1'], ok = true }, reason) => {
  const claims = [{ metadata: { name, deletionTimestamp: 'now' } }];
  const cluster = { instances: pods.map((pod) => ({ name: pod })) };
  const seen = { database, lineage: { id: 'a', version: 17 }, now: 0, cluster, claims };
  expect(planVolumes(seen, claims, { ok }).problem?.reason).toBe(reason);
});
