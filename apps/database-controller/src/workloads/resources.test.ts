import { expect, test } from 'vitest';
import { planResources } from './resources.ts';

const MiB = 2 ** 20;
const sized = (memory, cpu = '1') => ({ requests: { cpu, memory }, limits: { memory } });
const podSpec = (resources) => ({ containers: [{ name: 'postgres', resources }] });
const instance = (name, held, { asked = held, report, ...more } = {}) => ({
  name,
  held,
  running: true,
  pod: { metadata: { name }, spec: podSpec(asked) },
  report: { settingsId: 'new', sharedMemoryBytes: 550 * MiB, ...report },
  ...more,
});
const plan = (wanted, instances, spec = {}) =>
  planResources(
    {
      database: { spec },
      cluster: { leader: 'db-0', instances },
      statefulSet: { spec: { template: { spec: podSpec(wanted) } } },
      now: 60_000,
    },
    'new',
  );
const [before, after] = [sized('2Gi'), sized('4Gi')];

test('the primary is resized last, and only once the replica has its new size', () => {
  const next = (replica) => plan(after, [instance('db-0', before), replica]).next?.pod.metadata.name;
  expect(next(instance('db-1', before))).toBe('db-1');
  expect(next(instance('db-1', before, { asked: after }))).toBeUndefined();
  expect(next(instance('db-1', after, { running: false }))).toBeUndefined();
  expect(next(instance('db-1', after))).toBe('db-0');
});

test.each([
  ['to a limit that the server fits in', '1536Mi', {}, '1536Mi'],
  ['not below its shared memory', '512Mi', {}, '2Gi'],
  [
    'not so far that buffers which wait for a restart take most of it',
    '1Gi',
    { pendingSettings: ['shared_buffers'] },
    '2Gi',
  ],
  ['not before the server has the settings for it', '1536Mi', { settingsId: 'old' }, undefined],
])('memory is lowered %s', (_, memory, report, limit) => {
  expect(plan(sized(memory, '2'), [instance('db-0', before, { report })]).next?.to.limits.memory).toBe(limit);
});

test('memory that cannot be taken away is pending, until the window opens', () => {
  const within = (startTime) => plan(sized('512Mi'), [instance('db-0', before)], { maintenanceWindow: { startTime } });
  expect([within('03:00').status.pendingRestart, within('03:00').next]).toEqual([
    ['resources.limits.memory'],
    undefined,
  ]);
  expect(within('00:00').next.why).toContain('needs a restart');
});

test.each([
  ['Infeasible', 60, true],
  ['Deferred', 50, false],
  ['Deferred', 10, true],
])('a resize that is %s since second %i: replaced %s', (reason, second, isReplaced) => {
  const resizing = { reason, lastTransitionTime: new Date(second * 1000).toISOString() };
  expect(plan(after, [instance('db-0', before, { asked: after, resizing })]).next?.why !== undefined).toBe(isReplaced);
});
