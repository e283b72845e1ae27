import { expect, test } from 'vitest';
import { fullsToKeep } from './retention.ts';

const DAY = 86_400;
const asked = (...ids) => Object.fromEntries(ids.map((id) => [id, 'asked']));

test.each([
  ['a count keeps that many', { count: 2 }, 2],
  ['a count that is not reached keeps all', { count: 9 }, 4],
  ['an age keeps the backup from before it began', { seconds: 15 * DAY }, 3],
  ['the shortest age keeps the last', { seconds: 0 }, 1],
  ['an age that is not reached keeps all', { seconds: 99 * DAY }, 4],
  ['one that is being read is kept, with its full backup and all since', { count: 1, restoring: ['1F_I'] }, 3],
  ['so is one that is being drilled', { count: 1, drilling: ['2F_I'] }, 2],
  [
    'one that has not passed its drill displaces no other, with or without its object',
    { count: 1, onRecord: asked('3F_I') },
    2,
  ],
  ['nor does a full one while its drill runs', { count: 1, onRecord: asked('3F'), drilling: ['3F'] }, 2],
  ['an incremental one counts against nothing meanwhile', { count: 1, onRecord: asked('3F_I'), drilling: ['3F_I'] }, 1],
  ['one that has just passed counts', { count: 1, onRecord: asked('3F'), verified: ['3F'] }, 1],
  ['a later pass clears its set', { count: 1, onRecord: { '3F': 'asked', '3F_I': 'passed' } }, 1],
  ['one with a damaged page displaces no other', { count: 1, damaged: ['3F'] }, 2],
  ['nor does the full one under it', { count: 1, damaged: ['3F_I'] }, 2],
  ['nor one on an abandoned timeline', { count: 1, abandoned: ['3F', '3F_I'] }, 2],
  ['nothing goes while none is known to restore', { count: 1, onRecord: asked('0F', '1F', '2F', '3F') }, 4],
])('%s', (_, { count, seconds, damaged = [], onRecord = {}, abandoned = [], ...known }, kept) => {
  // Full backups 30, 20, 10 and 0 days ago, each with an incremental one.
  const backups = [0, 1, 2, 3].flatMap((n) =>
    [`${n}F`, `${n}F_I`].map((id) => ({
      id,
      full: `${n}F`,
      type: id.endsWith('I') ? 'incr' : 'full',
      ended: n * 10 * DAY,
      damaged: damaged.includes(id),
      drill: onRecord[id],
    })),
  );
  const given = { restoring: [], drilling: [], verified: [], ...known };
  expect(fullsToKeep(backups, count ? { count } : { seconds }, given, abandoned, 30 * DAY + 1)).toBe(kept);
});
