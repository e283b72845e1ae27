import { expect, test } from 'vitest';
import { capacityOf, tune } from './tuning.ts';

const running = (...memories) =>
  memories.map((memory) => ({
    prepared: true,
    outdated: true,
    held: { limits: { memory } },
  }));
const tuned = (resources, instances = [], given = {}, replicas = 3, volume = undefined) =>
  tune(capacityOf({ spec: { resources, replicas, storage: { size: '32Gi' } } }, instances, volume), given);

test('with no resources, only the WAL settings are chosen', () => {
  expect(tuned(undefined)).toEqual({
    max_wal_size: '4096MB',
    min_wal_size: '1024MB',
    max_slot_wal_keep_size: '8192MB',
    wal_compression: 'lz4',
  });
});

test.each([
  [
    'a limit counts before a request',
    { limits: { memory: '4Gi' }, requests: { memory: '1Gi' } },
    'shared_buffers',
    '1024MB',
  ],
  ['a request counts alone', { requests: { memory: '16Gi' } }, 'maintenance_work_mem', '1024MB'],
  ['nothing goes below stock', { limits: { memory: '256Mi' } }, 'shared_buffers', undefined],
  ['one core at most runs no query in parallel', { limits: { cpu: '1' } }, 'max_parallel_workers_per_gather', '0'],
  [
    'a small request leaves the stock workers',
    { requests: { cpu: '100m' } },
    'max_parallel_workers_per_gather',
    undefined,
  ],
  ['many cores give more', { requests: { cpu: 32 } }, 'max_parallel_workers_per_gather', '4'],
])('%s', (_, resources, name, value) => {
  expect(tuned(resources)[name]).toBe(value);
});

test("the user's settings are left out, and more connections share the same memory", () => {
  const chosen = tuned({ limits: { memory: '16Gi' } }, [], { shared_buffers: '1GB', max_connections: '400' });
  expect(chosen).not.toHaveProperty('shared_buffers');
  expect(chosen.work_mem).toBe('10MB');
});

test.each([
  ['more memory waits until an instance runs with it', running('2Gi', '2Gi'), 3, '512MB'],
  [
    'which a pod that no node takes does not',
    [...running('2Gi'), { ...running('8Gi')[0], prepared: false }],
    3,
    '512MB',
  ],
  ['and then counts', running('2Gi', '8Gi'), 3, '2048MB'],
  ['less counts at once', running('32Gi', '32Gi'), 3, '2048MB'],
  ['so does more for an only instance, which then restarts once', running('2Gi'), 1, '2048MB'],
])('%s', (_, instances, replicas, buffers) => {
  expect(tuned({ limits: { memory: '8Gi' } }, instances, {}, replicas).shared_buffers).toBe(buffers);
});

test('what is reloaded waits until every instance has the memory', () => {
  const resources = { limits: { memory: '16Gi' } };
  expect(tuned(resources, running('1Gi', '16Gi'))).not.toHaveProperty('work_mem');
  expect(tuned(resources, running('16Gi', '16Gi')).work_mem).toBe('40MB');
});

test('WAL follows what the volume has, not what it has been asked for', () => {
  const volume = { spec: { resources: { requests: { storage: '32Gi' } } }, status: { capacity: { storage: '8Gi' } } };
  expect(tuned(undefined, [], {}, 3, volume).max_wal_size).toBe('1024MB');
});
