import { expect, test } from 'vitest';
import { jobOn } from '../model/claims.fixture.ts';
import { planMove } from './move.ts';

const GiB = 2 ** 30;
const claimSpec = (storage) => ({ resources: { requests: { storage } }, storageClassName: 'fast' });
const copying = { phase: 'Copying', instance: 'db-2' };

/** Two instances are to go from 10Gi to 2Gi. `sizes` has one for each that there is. */
function plan(
  sizes,
  storageMove,
  { unwell, used = 1, leader = 'db-0', operation, lostWal, replicas = 2, onlyInstance, jobs = [], gone } = {},
) {
  const claims = sizes.map((size, n) => ({
    metadata: { name: `data-db-${n}`, uid: `uid-${n}` },
    spec: claimSpec(`${size}Gi`),
    status: { phase: 'Bound', capacity: { storage: `${size}Gi` } },
  }));
  const instances = claims
    .map((claim, n) => ({ name: `db-${n}`, healthy: n !== unwell, claim }))
    .filter((_, n) => n !== gone);
  if (lostWal) claims.push({ metadata: { name: `wal-${lostWal}`, deletionTimestamp: 'now' }, spec: claimSpec('1Gi') });
  const seen = {
    database: { metadata: { name: 'db' }, spec: { replicas }, status: { storageMove, operation, onlyInstance } },
    cluster: { instances, leader, primary: { name: leader, walBytes: 0 } },
    claims,
    jobs,
    disks: [{ claim: `data-${leader}`, usedBytes: used * GiB }],
    statefulSet: {
      metadata: {},
      spec: { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec('2Gi') }] },
    },
  };
  const { change, doomed, spent, moveTo, problem } = planMove(seen, replicas, { data: { size: '2Gi' } }, { ok: true });
  return {
    phase: change?.storageMove?.phase,
    deletes: doomed.at(-1)?.metadata.name,
    job: spent?.map(({ metadata }) => metadata.name).join() || undefined,
    moveTo,
    problem: problem?.reason,
    stays: change?.onlyInstance,
  };
}

test.each([
  ['the extra instance is asked for first', [10, 10], undefined, {}, { phase: 'Copying' }],
  ['nothing goes before it is there', [10, 10], copying, {}, {}],
  ['nor before it is well', [10, 10, 2], copying, { unwell: 2 }, {}],
  ['nor during a backup', [10, 10, 2], copying, { operation: { type: 'Backup' } }, {}],
  ['a replica goes first', [10, 10, 2], copying, {}, { phase: 'Copying', deletes: 'data-db-1' }],
  ['the primary moves to an instance that stays', [10, 2, 2], copying, {}, { moveTo: 'db-1' }],
  ['then its own volume goes', [10, 2, 2], copying, { leader: 'db-1' }, { phase: 'Copying', deletes: 'data-db-0' }],
  [
    'a claim on record is spared once it is the primary',
    [10, 2, 2],
    { ...copying, claimUid: 'uid-0' },
    {},
    { moveTo: 'db-1' },
  ],
  [
    'a pass that deleted only the claim of WAL is completed',
    [10, 10, 2],
    { ...copying, claimUid: 'uid-1' },
    { lostWal: 'db-1' },
    { phase: 'Copying', deletes: 'data-db-1' },
  ],
  [
    'if that instance has become the primary, it hands over first',
    [10, 10, 2],
    { ...copying, claimUid: 'uid-0' },
    { lostWal: 'db-0' },
    { moveTo: 'db-1' },
  ],
  ['a claim that someone else has deleted stops it', [10, 10, 2], copying, { lostWal: 'db-1' }, {}],
  ['the extra instance stays until the last copy is well', [2, 2, 2], copying, { unwell: 0, leader: 'db-1' }, {}],
  ['and then goes', [2, 2, 2], copying, {}, { phase: 'ScalingDown' }],
  ['data that has outgrown the new size stops it', [10, 10, 2], copying, { used: 1.3 }, { problem: 'CannotShrink' }],
])('%s', (_, sizes, move, facts, expected) => {
  expect(plan(sizes, move, facts)).toEqual(expected);
});

test.each([
  [124, 300, '512Mi'],
  [124, 512, undefined],
  [5900, 10_240, '11008Mi'],
  [5500, 10_240, undefined],
])('%i MiB of data on a volume of %i MiB need %s', (used, size, least) => {
  const spec = claimSpec('20Gi');
  const seen = {
    database: { metadata: { name: 'db' }, spec: { replicas: 1 } },
    cluster: { instances: [{ name: 'db-0' }], leader: 'db-0', primary: { name: 'db-0', walBytes: GiB } },
    claims: [{ metadata: { name: 'data-db-0' }, spec, status: { phase: 'Bound', capacity: spec.resources.requests } }],
    disks: [{ claim: 'data-db-0', usedBytes: GiB + used * 2 ** 20 }],
  };
  const { problem } = planMove(seen, 1, { data: { size: `${size}Mi` } }, { ok: true });
  expect(problem?.message.match(/Set it to (\w+)/)[1]).toBe(least);
});

const alone = { phase: 'Copying', instance: 'db-1' };

test.each([
  ['the primary moves to the extra instance', [10, 2], alone, {}, { moveTo: 'db-1' }],
  ['which then stays', [10, 2], alone, { leader: 'db-1' }, { phase: 'ScalingDown', stays: 'db-1' }],
  ['not while the old one is unwell', [10, 2], alone, { leader: 'db-1', unwell: 0 }, {}],
  [
    'a volume from an earlier replica is replaced first',
    [10, 10],
    alone,
    {},
    { phase: 'Copying', deletes: 'data-db-1' },
  ],
  [
    'and does not stay after a failover',
    [10, 10],
    alone,
    { leader: 'db-1' },
    { phase: 'Copying', deletes: 'data-db-0' },
  ],
  [
    'the old volume waits for its pod',
    [10, 2],
    { phase: 'ScalingDown', instance: 'db-0' },
    { leader: 'db-1', onlyInstance: 'db-1' },
    {},
  ],
  [
    'the next move goes back',
    [2, 10],
    { ...alone, instance: 'db-0' },
    { leader: 'db-1', onlyInstance: 'db-1' },
    { moveTo: 'db-0' },
  ],
  [
    'and ends there',
    [2, 10],
    { ...alone, instance: 'db-0' },
    { onlyInstance: 'db-1' },
    { phase: 'ScalingDown', stays: 'db-0' },
  ],
])('with one instance, %s', (_, sizes, move, facts, expected) => {
  expect(plan(sizes, move, { ...facts, replicas: 1 })).toEqual(expected);
});

test('a Job that has ended on a volume goes with it, since its pod would keep the claim', () => {
  const jobs = [jobOn('data-db-1'), jobOn('data-db-1', 'running', []), jobOn('data-db-0', 'elsewhere')];
  const expected = { deletes: 'data-db-1', job: 'upgrade' };
  expect(plan([10, 10, 2], copying, { jobs })).toMatchObject(expected);
  expect(plan([2, 10], { phase: 'ScalingDown', instance: 'db-1' }, { jobs, replicas: 1, gone: 1 })).toMatchObject(
    expected,
  );
});
