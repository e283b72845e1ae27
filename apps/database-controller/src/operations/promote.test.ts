import { expect, test } from 'vitest';
import { planPromotion } from './promote.ts';

const annotations = { 'howdah.dev/promotion-requested-at': '1', 'howdah.dev/promote-instance': 'db-1' };
const replica = { name: 'db-1', target: 'its address', report: { inRecovery: true } };
const before = (outcome) => ({ promotion: { requestedAt: '1', instance: 'db-1', outcome } });

function plan({ instances = [replica], primary, status, metadata = { annotations }, ...rest }) {
  const { promotion, candidate } = planPromotion({
    database: { metadata, status },
    cluster: { instances, primary },
    statefulSet: {},
    ...rest,
  });
  return [promotion?.outcome, candidate && 'forced'].filter(Boolean).join(' ');
}

test.each([
  ['with no primary, the replica is forced', {}, 'Pending forced'],
  ['until it leads', { primary: { name: 'db-1' }, status: before('Pending') }, 'Done'],
  ['a primary that is back ends the request', { primary: { name: 'db-0' }, status: before('Pending') }, 'Refused'],
  [
    'so does one that only the controller cannot reach',
    { instances: [replica, { name: 'db-0', role: 'primary', ready: true }] },
    'Refused',
  ],
  ['a request that has ended does nothing in the next outage', { status: before('Done') }, 'Done'],
  ['nor does one that was withdrawn', { metadata: {}, status: before('Pending') }, ''],
  ['nor one that was left in Git', { statefulSet: undefined }, 'Refused'],
  [
    'it ends if its instance is fenced',
    { instances: [{ ...replica, fenced: true }], status: before('Pending') },
    'Refused',
  ],
  ['it does not lie in wait for an instance that is down', { instances: [] }, 'Refused'],
])('%s', (_, seen, expected) => {
  expect(plan(seen)).toBe(expected);
});
