import { expect, test } from 'vitest';
import { jobOn } from '../model/claims.fixture.ts';
import { planRebuilds } from './rebuild.ts';

const now = Date.parse('2030-01-01T12:00:00Z');
const lost = { lostSince: '2030-01-01T11:00:00Z' };
const asking = (instance) => ({ 'howdah.dev/rebuild-requested-at': '1', 'howdah.dev/rebuild-instance': instance });
const pending = (claimUid) => ({ requestedAt: '1', instance: 'db-1', outcome: 'Pending', claimUid });

function plan(replica, { annotations, status, streaming = [], ok = true, jobs = [] } = {}) {
  const instance = (name) => ({
    name,
    pod: { metadata: { name } },
    claim: { metadata: { name: `data-${name}`, uid: name, creationTimestamp: '2030-01-01T10:00:00Z' } },
  });
  const database = {
    metadata: { name: 'db', annotations },
    spec: { replicas: 2 },
    status: { endpoint: {}, ...status },
  };
  const cluster = {
    instances: [instance('db-0'), { ...instance('db-1'), ...replica }],
    primary: { name: 'db-0', streaming },
  };
  const { rebuild, doomed, abandoned } = planRebuilds(
    { database, cluster, claims: [{ metadata: { name: 'wal-db-1' } }], jobs, now },
    { ok },
  );
  const deleted = [...doomed.flatMap(({ claims, spent }) => [...spent, ...claims]), ...abandoned].map(
    ({ metadata }) => metadata.name,
  );
  return [rebuild?.outcome, ...deleted].filter(Boolean).join(' ');
}

test.each([
  ['a replica on a lost node loses its claims and its pod', lost, {}, 'wal-db-1 data-db-1 db-1'],
  ['and an ended Job that would keep one', lost, { jobs: [jobOn('data-db-1')] }, 'upgrade wal-db-1 data-db-1 db-1'],
  ['not before the time', { lostSince: '2030-01-01T11:45:00Z' }, {}, ''],
  [
    'nor does a claim that was made since',
    { ...lost, claim: { metadata: { name: 'data-db-1', creationTimestamp: '2030-01-01T11:59:00Z' } } },
    {},
    '',
  ],
  ['nor while it still streams', lost, { streaming: ['db-1'] }, ''],
  ['nor while it may have the only data', lost, { ok: false }, ''],
  ['nor if it is fenced', { ...lost, fenced: true }, {}, ''],
  ['a request leaves the pod to the restart', {}, { annotations: asking('db-1') }, 'Pending wal-db-1 data-db-1'],
  [
    'it never takes the claim that replaced the first',
    {},
    { annotations: asking('db-1'), status: { rebuild: pending('old') } },
    'Pending',
  ],
  [
    'and ends when that serves',
    { healthy: true },
    { annotations: asking('db-1'), status: { rebuild: pending('old') } },
    'Done',
  ],
  ['the primary is refused', {}, { annotations: asking('db-0') }, 'Refused'],
  ['so is any with no primary', {}, { annotations: asking('db-1'), ok: false }, 'Refused'],
  [
    'and a request that was left in Git',
    {},
    { annotations: asking('db-1'), status: { endpoint: undefined } },
    'Refused',
  ],
])('%s', (_, replica, seen, expected) => {
  expect(plan(replica, seen)).toBe(expected);
});
