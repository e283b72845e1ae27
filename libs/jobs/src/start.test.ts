import { expect, test } from 'vitest';
import { startJob } from './start.ts';

async function steps(record, existing) {
  const done = [];
  const ctx = {
    live: { child: async () => existing },
    apply: async (_, job) => (done.push(job.spec.suspend ? 'made suspended' : 'made'), job),
    patch: async () => done.push('resumed'),
  };
  const recording = record && (() => record().then(() => done.push('recorded')));
  await startJob(ctx, { metadata: { name: 'j' }, spec: {} }, recording).catch(() => done.push('failed'));
  return done.join(', ');
}
const [leader, oldLeader] = [async () => undefined, () => Promise.reject(new Error('conflict'))];

test.each([
  ['with no record simply runs', undefined, undefined, 'made'],
  ['runs only once it is on record', leader, undefined, 'made suspended, recorded, resumed'],
  ['of an old leader never runs', oldLeader, undefined, 'made suspended, failed'],
  ['that a crash left suspended is taken up', leader, { metadata: {}, spec: { suspend: true } }, 'recorded, resumed'],
  ['that is being deleted is not', leader, { metadata: { deletionTimestamp: 't' }, spec: { suspend: true } }, ''],
])('a Job %s', async (_, record, existing, expected) => {
  expect(await steps(record, existing)).toBe(expected);
});
