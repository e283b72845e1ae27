/** The image's choices in a tree of timelines, in a real Python. A file is written timeline:segment, a position in segments. */
import { condaProgram, installConda, run } from '@howdah/sandbox';
import { beforeAll, expect, test } from 'vitest';

beforeAll(() => installConda('checks'));

const ask = `
import json, sys, types
sys.dont_write_bytecode = True
sys.path.insert(0, "config/images/postgres")
from lib import marks, restore_point
from lib.archive import instant
from lib.timelines import SEGMENT_BYTES, Timeline
given = json.loads(sys.argv[1])
name = lambda short: "%08X%016X" % tuple(map(int, short.split(":")))
short = lambda name: f"{int(name[:8], 16)}:{int(name[8:], 16)}"
span = lambda first, last, time=0: {"firstWal": name(first), "lastWal": name(last), "time": instant(time)}
history = lambda n: "".join(f"{p}\\t0/{int(at * SEGMENT_BYTES):X}\\twhy\\n\\n" for p, at in given["forks"].get(str(n), []))
timeline = lambda n: Timeline.parse(n, history(n))
files, spans = sorted(map(name, given["files"].split())), [span(*each) for each in given["spans"]]
if "last" in given:
    first, earlier = marks.extend(spans, timeline(given["on"]), given["last"], 0, files.__contains__)
    print(json.dumps([first, len(earlier)]))
else:
    wal = types.SimpleNamespace(timeline=timeline, timeline_ids=lambda: [1, *map(int, given["forks"])],
                                last_of=lambda n: max((f for f in files if int(f[:8], 16) == n), default=None))
    backups = [types.SimpleNamespace(id=id, first_wal=name(at), last_wal=name(at), ended=ended, damaged="!" in id,
                                     end=(int(at.split(":")[1]) + 0.1) * SEGMENT_BYTES) for id, at, ended in given["backups"]]
    point = restore_point.choose(spans[-1] | {"earlier": spans[:-1], "began": given["began"]}, backups, wal, given.get("time"))
    print(json.dumps(point and f"{point['backupId']} {point['timeline']} {short(point['lastWal'])}"))`;
const answer = async (given) =>
  JSON.parse(await run([condaProgram('checks', 'python3'), '-c', ask, JSON.stringify(given)]));

/** Timeline 1 went on to segment 5, and had a backup there. At time 100 a replica that had only half of 3 took over. */
const lagging = {
  forks: { 2: [[1, 3.5]] },
  began: { 2: 100 },
  files: '1:1 1:2 1:3 1:4 1:5 2:3 2:4',
  spans: [['1:1', '2:4', 200]],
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
  spans: [['1:1', '3:3', 200]],
};
const gap = {
  forks: {},
  began: {},
  files: '1:1 1:2 1:5 1:6',
  backups: lagging.backups,
  spans: [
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
    'a mark that does not say when timelines began leads along the live one',
    { ...lagging, began: {}, time: 50 },
    'a 2 2:4',
  ],
  ['a timeline that has no mark yet has the latest data', { ...lagging, spans: [['1:1', '1:5', 90]] }, 'a 2 2:4'],
  ['unless it has no WAL either', { ...lagging, files: '1:1 1:2 1:3 1:4 1:5', spans: [['1:1', '1:5', 90]] }, 'b 1 1:5'],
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
  expect(await answer(given)).toBe(expected);
});

const after = (spans, files, more) => ({ forks: lagging.forks, on: 2, last: 6, spans, files, ...more });

test.each([
  ['a mark goes on through a promotion', after([['1:1', '1:2']], '2:3 2:4 2:5 2:6'), [1, 0]],
  ['a missing file leaves the old stretch on record', after([['1:1', '1:2']], '2:3 2:5 2:6'), [5, 1]],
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
  expect(await answer(given)).toEqual(expected);
});
