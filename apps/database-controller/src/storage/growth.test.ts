import { parseQuantity } from '@howdah/kube';
import { expect, test } from 'vitest';
import { diskFinding, planSize } from './growth.ts';

const NOW = Date.UTC(2030, 0, 1);
const claim = (name, asked, held = asked, secondsAgo = 0) => ({
  metadata: { name, annotations: { 'howdah.dev/growing-since': new Date(NOW - secondsAgo * 1000).toISOString() } },
  spec: { resources: { requests: { storage: asked } } },
  status: { capacity: { storage: held } },
});
const disk = (share, size) => ({
  claim: 'a',
  usedBytes: share * parseQuantity(size),
  capacityBytes: parseQuantity(size),
});

test.each([
  ['with room it stays', '10Gi', [claim('a', '2Gi')], disk(0.74, '2Gi'), false, '2Gi HasRoom'],
  ['at three quarters it grows by half', '10Gi', [claim('a', '2Gi')], disk(0.75, '2Gi'), false, '3Gi Growing'],
  ['never past the limit', '2500Mi', [claim('a', '2Gi')], disk(1, '2Gi'), false, '2500Mi Growing'],
  ['where it warns', '3Gi', [claim('a', '3Gi')], disk(0.8, '3Gi'), false, '3Gi AtLimit'],
  ['until there is clearly room', '3Gi', [claim('a', '3Gi')], disk(0.72, '3Gi'), true, '3Gi AtLimit'],
  ['with no limit it only warns', undefined, [claim('a', '2Gi')], disk(0.9, '2Gi'), false, '2Gi NoMaxSize'],
  ['one step at a time', '10Gi', [claim('a', '3Gi', '2Gi')], disk(0.9, '2Gi'), true, '3Gi Growing'],
  ['also by a reading from before the last', '10Gi', [claim('a', '3Gi')], disk(0.9, '2Gi'), true, '3Gi Growing'],
  [
    'a new volume follows the others',
    '10Gi',
    [claim('a', '2Gi'), claim('b', '3Gi')],
    disk(0.1, '2Gi'),
    false,
    '3Gi HasRoom',
  ],
  [
    'but not past a lowered limit',
    '2500Mi',
    [claim('a', '2Gi'), claim('b', '3Gi')],
    disk(0.1, '2Gi'),
    false,
    '2Gi HasRoom',
  ],
  [
    'from what it has, if that is more than it asked for',
    '10Gi',
    [claim('a', '2Gi', '4Gi')],
    disk(0.9, '4Gi'),
    false,
    '6Gi Growing',
  ],
  ['which may be past the limit', '3Gi', [claim('a', '2Gi', '4Gi')], disk(0.9, '4Gi'), false, '3Gi AtLimit'],
  [
    'also when the limit itself was rounded up',
    '2500Mi',
    [claim('a', '2500Mi', '3Gi')],
    disk(0.5, '3Gi'),
    false,
    '2500Mi HasRoom',
  ],
  [
    'a step that has taken five minutes warns',
    '10Gi',
    [claim('a', '3Gi', '2Gi', 301)],
    disk(0.8, '2Gi'),
    true,
    '3Gi SlowToGrow',
  ],
  [
    'but none that has yet to be asked for',
    '10Gi',
    [claim('a', '2Gi', '2Gi', 301), claim('b', '3Gi')],
    disk(0.8, '2Gi'),
    true,
    '3Gi Growing',
  ],
  ['unmeasured, it stays', '10Gi', [claim('a', '3Gi')], undefined, false, '3Gi NotMeasured'],
])('%s', (_, maxSize, claims, measured, warned, expected) => {
  const disks = measured ? [measured] : [];
  const sizing = planSize('spec.storage', { size: '2Gi', maxSize }, claims, disks, warned, NOW);
  expect(`${sizing.volume.size} ${diskFinding([sizing], disks).reason}`).toBe(expected);
});
