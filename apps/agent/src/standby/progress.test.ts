import { expect, test } from 'vitest';
import { Timeline } from '../archive/timelines.ts';
import { Progress } from './progress.ts';

/** `forks` are where each ancestor was left. */
const timeline = (id, forks = {}) =>
  new Timeline(
    id,
    Object.entries(forks)
      .map(([parent, end]) => `${parent}\t0/${end.toString(16)}\n`)
      .join(''),
  );
const first = timeline(1);

test.each([
  ['behind on the same timeline', [first, 100], [first, 200], undefined],
  ['ahead of what the archive shows', [first, 200], [first, 100], undefined],
  ['before a failover', [first, 100], [timeline(3, { 1: 100 }), 300], undefined],
  ['past a failover that lost commits', [first, 150], [timeline(2, { 1: 100 }), 300], 100],
  ['past the time of a rewind', [timeline(2, { 1: 100 }), 300], [timeline(4, { 1: 100, 2: 50, 3: 60 }), 70], 50],
  ['ahead of a successor that is still a standby', [timeline(2, { 1: 100 }), 300], [first, 80], undefined],
  ['promoted, while the source went on', [timeline(2, { 1: 100 }), 300], [first, 180], 100],
  ['promoted to the same number as the source', [timeline(2, { 1: 100 }), 300], [timeline(2, { 1: 120 }), 400], 100],
  [
    "on a timeline that the source's has passed by",
    [timeline(2, { 1: 100 }), 300],
    [timeline(3, { 1: 100 }), 400],
    100,
  ],
])('a standby that is %s', (_, [own, position], [theirs, end], parting) => {
  expect(own.partsFrom(position, theirs, end)).toBe(parting);
});

const view = (position, time) => ({ timeline: first, position, confirmed: { position, time } });
const down = { code: 'SourceUnreachable', message: 'no bucket' };

test('it is current as of the last look at the source that its replay has reached', () => {
  const progress = new Progress();
  expect(progress.note({ timeline: first, position: 50 }, [view(100, 1000)], 0)).toMatchObject({
    currentAsOf: undefined,
    lagBytes: 50,
  });
  expect(progress.note({ timeline: first, position: 150 }, [view(200, 2000)], 0).currentAsOf).toBe(
    '1970-01-01T00:00:01.000Z',
  );
  expect(progress.note({ timeline: first, position: 160 }, [down], 0)).toMatchObject({ fault: down, lagBytes: 40 });
});

test('one way to the source is enough', () => {
  expect(new Progress().note({ timeline: first, position: 100 }, [down, view(100, 1)], 0)).toMatchObject({
    fault: undefined,
    warning: 'no bucket',
  });
});

test('replay has stopped only if the source has more, for a whole minute', () => {
  const progress = new Progress();
  const faultAt = (now, end) => progress.note({ timeline: first, position: 100 }, [view(end, 1)], now).fault?.code;
  expect([faultAt(0, 100), faultAt(90_000, 200), faultAt(140_000, 200), faultAt(160_000, 200)]).toEqual([
    undefined,
    undefined,
    undefined,
    'ReplayStopped',
  ]);
});

test('a source that has been upgraded hands nothing over', () => {
  const found = [{ ...view(100, 1), upgradedTo: 18, demotion: '1 100 shop' }];
  expect(new Progress().note({ timeline: first, position: 100 }, found, 0)).toMatchObject({
    fault: { code: 'SourceUpgraded' },
    sourceDemotion: undefined,
  });
});
