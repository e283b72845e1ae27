import { expect, test } from 'vitest';
import { Replay } from './replay.ts';

/** Each look is `second replayed/written`. */
test.each([
  ['an idle primary leaves it in', '0 5/5, 999 5/5', 'in in'],
  ['it is out until it has first caught up', '0 1/5, 1 4/6, 2 5/7', 'out out in'],
  ['a stopped replay takes it out after a minute', '0 5/5, 10 5/6, 70 5/6, 71 5/6, 72 6/6', 'in in in out in'],
  ['a steady lag of under a minute does not', '0 0/0, 50 0/1, 100 1/2, 150 2/3', 'in in in in'],
  ['a steady longer one keeps it out', '0 0/0, 1 0/1, 40 0/2, 70 0/3, 105 1/4, 135 2/5', 'in in in out out out'],
  ['what only a lost primary wrote is not waited for', '0 5/5, 1 5/9, 30 6/6, 99 6/6', 'in in in in'],
])('%s', (_, looks, expected) => {
  const replay = new Replay();
  const verdicts = looks.split(', ').map((look) => {
    const [now, replayed, written] = look.split(/[ /]/).map(Number);
    replay.note(replayed, written, now);
    return replay.isCurrent ? 'in' : 'out';
  });
  expect(verdicts.join(' ')).toBe(expected);
});
