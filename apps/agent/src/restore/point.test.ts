/** Choices in a tree of timelines. A file is written timeline:segment, and a position in segments. */
import { expect, test } from 'vitest';
import { SEGMENT_BYTES, segmentOf, Timeline, timelineOf } from '../archive/timelines.ts';
import { extendRange } from '../archive/wal-index.ts';
import { instant } from '../log.ts';
import { choosePoint } from './point.ts';

const hex = (number, digits = 0) => Number(number).toString(16).toUpperCase().padStart(digits, '0');
const nameOf = (short) => hex(short.split(':')[0], 8) + hex(short.split(':')[1], 16);
const rangeOf = ([first, last, time = 0]) => ({ firstWal: nameOf(first), lastWal: nameOf(last), time: instant(time) });
const timelineIn = ({ forks }, id) =>
  new Timeline(
    id,
    (forks[id] ?? []).map(([parent, at]) => `${parent}\t0/${hex(at * SEGMENT_BYTES)}\twhy\n\n`).join(''),
  );

async function pointOf(given) {
  const [files, ranges] = [given.files.split(' ').map(nameOf), given.ranges.map(rangeOf)];
  const wal = {
    timeline: async (id) => timelineIn(given, id),
    timelineIds: async () => [1, ...Object.keys(given.forks).map(Number)],
    lastOf: async (id) => files.findLast((file) => timelineOf(file) === id),
  };
  const backups = given.backups.map(([id, at, ended]) => {
    const file = nameOf(at);
    return {
      id,
      ended,
      firstWal: file,
      lastWal: file,
      damaged: id.includes('!'),
      end: (segmentOf(file) + 0.1) * SEGMENT_BYTES,
    };
  });
  const index = { ...ranges.at(-1), earlier: ranges.slice(0, -1), began: given.began };
  const point = await choosePoint(index, backups, wal, given.time);
  return point ? `${point.backupId} ${point.timeline} ${timelineOf(point.lastWal)}:${segmentOf(point.lastWal)}` : null;
}

async function extended(given) {
  const isStored = async (name) => given.files.split(' ').map(nameOf).includes(name);
  const ends = { last: given.last, oldest: 0 };
  const { first, earlier } = await extendRange(given.ranges.map(rangeOf), timelineIn(given, given.on), ends, isStored);
  return [first, earlier.length];
}

/** Timeline 1 went on to segment 5, and had a backup there. At time 100 a replica that had only half of 3 took over. */
const lagging = {
  forks: { 2: [[1, 3.5]] },
  began: { 2: 100 },
  files: '1:1 1:2 1:3 1:4 1:5 2:3 2:4',
  ranges: [['1:1', '2:4', 200]],
  backups: [
    ['a', '1:1', 10],
    ['b', '1:5', 80],
  ],
};
/** At time 150 a replica that had missed that took over, with all of 2. */
const missed = {
  ...lagging,
  forks: { 2: [[1, 3.5]], 3: [[1, 3]] },
  began: { 2: 100, 3: 150 },
  ranges: [['1:1', '3:3', 200]],
};
const gap = {
  forks: {},
  began: {},
  files: '1:1 1:2 1:5 1:6',
  backups: lagging.backups,
  ranges: [
    ['1:1', '1:2', 40],
    ['1:5', '1:6', 200],
  ],
};

test.each([
  ['the latest data passes over a backup on the abandoned timeline', lagging, 'a 2 2:4'],
  ['and so does a time after the failover', { ...lagging, time: 120 }, 'a 2 2:4'],
  ['a time before it follows the old timeline', { ...lagging, time: 50 }, 'a 1 1:5'],
  ['and can use that backup', { ...lagging, time: 90 }, 'b 1 1:5'],
  [
    'but follows the new one where that has more of the old',
    { ...lagging, files: '1:1 1:2 2:3 2:4', time: 50 },
    'a 2 2:4',
  ],
  [
    'an index that does not say when timelines began leads along the live one',
    { ...lagging, began: {}, time: 50 },
    'a 2 2:4',
  ],
  [
    'a timeline that has confirmed nothing yet has the latest data',
    { ...lagging, ranges: [['1:1', '1:5', 90]] },
    'a 2 2:4',
  ],
  [
    'unless it has no WAL either',
    { ...lagging, files: '1:1 1:2 1:3 1:4 1:5', ranges: [['1:1', '1:5', 90]] },
    'b 1 1:5',
  ],
  ['a time on a timeline that was abandoned whole follows it', { ...missed, time: 120 }, 'a 2 2:4'],
  [
    'and an earlier time too, if that has the most of its parent',
    { ...missed, files: '1:1 1:2 2:3 3:3', time: 50 },
    'a 2 2:3',
  ],
  ['a time before a gap restores', { ...gap, time: 30 }, 'a 1 1:2'],
  ['one in it does not', { ...gap, time: 60 }, null],
  ['one after it does', { ...gap, time: 90 }, 'b 1 1:6'],
  [
    'a clean backup comes before a newer, damaged one',
    {
      ...lagging,
      backups: [
        ['a', '1:1', 10],
        ['b!', '2:4', 110],
      ],
    },
    'a 2 2:4',
  ],
])('%s', async (_, given, expected) => {
  expect(await pointOf(given)).toBe(expected);
});

const after = (ranges, files, more) => ({ forks: lagging.forks, on: 2, last: 6, ranges, files, ...more });

test.each([
  ['a range goes on through a promotion', after([['1:1', '1:2']], '2:3 2:4 2:5 2:6'), [1, 0]],
  ['a missing file leaves the old range on record', after([['1:1', '1:2']], '2:3 2:5 2:6'), [5, 1]],
  [
    'the two are joined when it comes',
    after(
      [
        ['1:1', '1:2'],
        ['2:5', '2:6'],
      ],
      '2:3 2:4',
    ),
    [1, 0],
  ],
  ['files of an abandoned timeline vouch for none of the new one', after([['1:1', '1:9']], '1:3 2:4 2:5 2:6'), [4, 1]],
  [
    'a restore that stopped before its parent began names its own files',
    after([['3:2', '3:2']], '3:3 3:4', {
      forks: {
        3: [
          [1, 9],
          [2, 2.5],
        ],
      },
      on: 3,
      last: 4,
    }),
    [2, 0],
  ],
])('%s', async (_, given, expected) => {
  expect(await extended(given)).toEqual(expected);
});
