import { expect, test } from 'vitest';
import { nextStep } from './restart.ts';

const pending = { report: { settingsId: 's', restartPending: true, limits: { max_connections: 100 } } };
const outdated = { outdated: true };
const down = { healthy: false, ready: false, report: undefined };
const voided = { tokenVoid: true };
const doomed = { claim: { metadata: { deletionTimestamp: 'now' } } };
const recorded = (action) => ({ operation: { type: 'Restart', step: { action, pod: { uid: 'uid-1' } } } });

/** The first of `changes` is instance 0, and so on. */
function step(
  changes,
  { replicas = changes.length, primary = 0, maxConnections = 100, operation, asked, standbys } = {},
) {
  const fine = { healthy: true, ready: true, outdated: false, report: { ...pending.report, restartPending: false } };
  const instances = changes.map((change, ordinal) => ({
    name: `db-${ordinal}`,
    pod: { metadata: { uid: `uid-${ordinal}` } },
    ...fine,
    ...change,
  }));
  const leader = `db-${primary}`;
  const database = { metadata: { name: 'db' }, spec: { replicas }, status: { operation } };
  const settings = {
    id: 's',
    synchrony: standbys ? 'preferred' : 'off',
    parameters: { max_connections: String(maxConnections) },
  };
  const { action, instance, to } = nextStep(
    database,
    { instances, leader, standbys, primary: instances[primary].healthy ? { name: leader } : undefined },
    settings,
    asked,
  );
  return [action, instance?.name, to].filter(Boolean).join(' ');
}

test.each([
  ['nothing is done to a settled cluster', [{}, {}, {}], {}, 'none'],
  ['replicas go first', [outdated, outdated, outdated], { primary: 2 }, 'replace db-1'],
  ['a setting needs only a restart in place', [pending, pending, {}], {}, 'restart db-1'],
  ['the primary is moved, not restarted', [outdated, {}, {}], {}, 'switchOver db-0'],
  ['a switchover can be asked for', [{}, {}, {}], { asked: { to: 'db-2' } }, 'switchOver db-0 db-2'],
  ['it waits for a roll, so that one move serves both', [outdated, outdated], { asked: {} }, 'replace db-1'],
  ['a replica whose claim is deleted gets a new pod', [{}, doomed], {}, 'replace db-1'],
  ['also one that is ready and does not stream', [{}, { ...doomed, healthy: false }], {}, 'replaceBroken db-1'],
  ['a fenced one keeps its pod', [{}, { ...down, ...outdated, fenced: true }], {}, 'wait'],
  ['the primary first leaves a deleted claim', [doomed, {}], {}, 'switchOver db-0'],
  ['the only copy keeps its pod, even an outdated one', [{ ...doomed, ...outdated }], {}, 'none'],
  ['so does any copy while there is no primary', [down, { ...doomed, ...down, ...outdated }], {}, 'none'],
  ['a lone primary is restarted', [pending], {}, 'restart db-0'],
  ['a lowered limit starts at the primary', [pending, pending], { maxConnections: 50 }, 'restart db-0'],
  ['a raised limit starts at a replica', [pending, pending], { maxConnections: 200 }, 'restart db-1'],
  ['a roll stops at a replica that does not come back', [outdated, outdated, down], {}, 'wait'],
  ['taking the change back replaces that replica', [{}, {}, { ...down, ...outdated }], {}, 'replaceBroken db-2'],
  ['a failing template spares a pod that is down for a moment', [{}, { ...down, ...outdated }, down], {}, 'wait'],
  ['but not one that cannot start', [{}, { ...down, ...outdated, stuck: true }, down], {}, 'replaceBroken db-1'],
  [
    'of several, the one with the newest data goes first',
    Array(2).fill({ ...down, ...outdated }),
    { primary: 1 },
    'replaceBroken db-1',
  ],
  [
    'a restore under way is not begun again for a new template',
    [{ ...down, ...outdated, preparing: true }],
    {},
    'wait',
  ],
  ['only one pod is replaced at a time', [{}, { ...down, ...outdated }, { terminating: true }], {}, 'wait'],
  ['nothing restarts until all have loaded the settings', [pending, { report: { settingsId: 'old' } }], {}, 'wait'],
  ['a replica that is merely down is not queued for a restart', [{}, down], {}, 'none'],
  ['a restart stays the operation until its last pod is back', [{}, down], { operation: { type: 'Restart' } }, 'wait'],
  [
    'the primary is moved off an instance that is scaled away',
    [{}, {}, {}],
    { replicas: 1, primary: 2 },
    'switchOver db-2 db-0',
  ],
  [
    'a recorded replacement is finished, although the change was taken back',
    [{}, {}],
    recorded('replace'),
    'replace db-1',
  ],
  ['a recorded restart goes before any other', [{}, pending, pending], recorded('restart'), 'restart db-1'],
  ['a recorded restart that has happened is not repeated', [{}, {}], recorded('restart'), 'none'],
  ['pods with void tokens are replaced, the leader first', [voided, voided], { primary: 1 }, 'replaceBroken db-1'],
  ['the next waits until that one has gone', [{ ...voided, terminating: true }, voided], {}, 'wait'],
  ['and then follows', [down, voided], {}, 'replaceBroken db-1'],
  ['of two, none restarts until the replica can take over', [outdated, outdated], { standbys: [] }, 'wait'],
  ['the primary of two is moved once it can', [outdated, {}], { standbys: ['db-1'] }, 'switchOver db-0'],
  ['going to sleep moves nothing', [outdated, {}], { replicas: 0 }, 'none'],
])('%s', (_, changes, options, expected) => {
  expect(step(changes, options)).toBe(expected);
});

test('a switchover waits until the replicas have a copy of each logical slot, unless they keep none or are to be replaced', () => {
  const having = (logicalSlots, more) => ({ report: { settingsId: 's', limits: {}, logicalSlots }, ...more });
  const beside = (replica) => step([having(['cdc']), replica], { asked: {} });
  const moved = step([{}, {}], { asked: {} });
  expect(beside(having([]))).not.toEqual(moved);
  expect([beside(having(['cdc'])), beside(having(undefined))]).toEqual([moved, moved]);
  expect(beside(having([], outdated))).toEqual(step([{}, outdated]));
});

const unmounted = { outdated: true, lacksWalVolume: true };

test.each([
  ['the first instance goes first', [unmounted, unmounted, unmounted], { primary: 1 }, 'replace db-0'],
  ['a primary makes way for the last', [unmounted, unmounted, unmounted], {}, 'switchOver db-0 db-2'],
  ['or for one that is done', [{}, unmounted, unmounted], { primary: 1 }, 'switchOver db-1 db-0'],
  [
    'one that keeps a later pod from being made goes at once',
    [unmounted, unmounted],
    { replicas: 3 },
    'replaceBroken db-0',
  ],
])('with a new WAL volume, %s', (_, changes, options, expected) => {
  expect(step(changes, options)).toBe(expected);
});
