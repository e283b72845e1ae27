import { expect, it } from 'vitest';
import { Condition, finding, isFalse, isTrue, statusFaults, whyNot, withCondition, type Finding } from './index.ts';

const [MONDAY, TUESDAY] = ['2026-01-05T00:00:00Z', '2026-01-06T00:00:00Z'];
const up = finding('Ready', true, 'Up', 'It is up.');
const down = finding('Ready', false, 'Down', 'The primary is down.');

function object(generation: number, ...findings: Finding[]) {
  const conditions = findings.map((found) => ({ ...found, observedGeneration: 2, lastTransitionTime: MONDAY }));
  return { metadata: { generation }, status: { conditions } };
}

it.each([
  ['true', object(2, up), true, false],
  ['false', object(2, down), false, true],
  ['unknown', object(2, { ...up, status: 'Unknown' }), false, false],
  ['stale and true', object(3, up), false, false],
  ['stale and false', object(3, down), false, false],
  ['absent', object(2), false, false],
  ['on no object', undefined, false, false],
])('reads a condition that is %s', (_, object, holds, fails) => {
  expect([isTrue(object, 'Ready'), isFalse(object, 'Ready')]).toEqual([holds, fails]);
});

it('moves lastTransitionTime only with the status', () => {
  const { conditions } = object(2, up).status;
  expect(withCondition(conditions, { ...up, reason: 'Still', message: 'New.' }, 3, TUESDAY)).toMatchObject([
    { reason: 'Still', observedGeneration: 3, lastTransitionTime: MONDAY },
  ]);
  expect(withCondition(conditions, down, 2, TUESDAY)).toMatchObject([{ lastTransitionTime: TUESDAY }]);
});

it('keeps the order of the list', () => {
  const { conditions } = object(2, up, { ...up, type: 'Writable' }).status;
  const after = withCondition(withCondition(conditions, { ...up, type: 'New' }, 2, MONDAY), down, 2, MONDAY);
  expect(after.map(({ type }) => type)).toEqual(['Ready', 'Writable', 'New']);
});

it('cuts a message to what the schema allows, and never leaves half a character', () => {
  const [condition] = withCondition([], { ...up, message: '🐘'.repeat(2000) }, 1, MONDAY);
  expect(Condition.parse(condition).message.isWellFormed()).toBe(true);
});

it.each([
  [object(2, down), 'the primary is down.'],
  [object(2, { ...down, message: 'WAL is stuck.' }), 'WAL is stuck.'],
  [object(3, down), 'its controller has not yet seen its latest spec.'],
])('says why not, as the end of a sentence: %#', (object, why) => {
  expect(whyNot(object, 'Ready')).toBe(why);
});

it.each([
  [object(2, up, { ...down, type: 'Stalled' }), []],
  [object(2, up, { ...up, type: 'Stalled' }), ['Ready and Stalled are both true']],
  [object(2, up, down), ['Ready appears twice']],
  [object(1, up), ['Ready is from a future generation']],
  [object(2, { ...up, reason: 'all good' }), ['Ready has the reason "all good", which is not one word']],
])('finds the faults in a status: %#', (object, faults) => {
  expect(statusFaults(object)).toEqual(faults);
});
