/** The image's choice of what retention keeps, in a real Python. */
import { condaProgram, installConda, run } from '@howdah/sandbox';
import { beforeAll, expect, test } from 'vitest';

beforeAll(() => installConda('checks'));

const DAY = 86_400;
/** Full backups 30, 20, 10 and 0 days ago, each with an incremental one. */
const ask = `
import json, sys, types
sys.dont_write_bytecode = True
sys.path.insert(0, "config/images/postgres/lib")
from retention import fulls_to_keep
given = json.loads(sys.argv[1])
backups = [types.SimpleNamespace(id=f"{n}F{end}", full=f"{n}F", type="incr" if end else "full", ended=n * 10 * ${DAY},
                                 damaged=f"{n}F{end}" in given.get("damaged", []), drill=given.get("onRecord", {}).get(f"{n}F{end}"))
           for n in range(4) for end in ("", "_I")]
print(fulls_to_keep(backups, {"restoring": [], **given}, {"passed": [], "running": [], **given},
                    given.get("abandoned", []), 30 * ${DAY} + 1))`;
const asked = (...ids) => Object.fromEntries(ids.map((id) => [id, 'asked']));

test.each([
  ['a count keeps that many', { count: 2 }, 2],
  ['a count that is not reached keeps all', { count: 9 }, 4],
  ['an age keeps the backup from before it began', { seconds: 15 * DAY }, 3],
  ['the shortest age keeps the last', { seconds: 0 }, 1],
  ['an age that is not reached keeps all', { seconds: 99 * DAY }, 4],
  ['one that is being read is kept, with its full backup and all since', { count: 1, restoring: ['1F_I'] }, 3],
  ['so is one that is being drilled', { count: 1, running: ['2F_I'] }, 2],
  [
    'one that has not passed its drill displaces no other, with or without its object',
    { count: 1, onRecord: asked('3F_I') },
    2,
  ],
  ['nor does a full one while its drill runs', { count: 1, onRecord: asked('3F'), running: ['3F'] }, 2],
  ['an incremental one casts no doubt meanwhile', { count: 1, onRecord: asked('3F_I'), running: ['3F_I'] }, 1],
  ['one that has just passed counts', { count: 1, onRecord: asked('3F'), passed: ['3F'] }, 1],
  ['a later pass clears its set', { count: 1, onRecord: { '3F': 'asked', '3F_I': 'passed' } }, 1],
  ['one with a damaged page displaces no other', { count: 1, damaged: ['3F'] }, 2],
  ['nor does the full one under it', { count: 1, damaged: ['3F_I'] }, 2],
  ['nor one on an abandoned timeline', { count: 1, abandoned: ['3F', '3F_I'] }, 2],
  ['nothing goes while none is known to restore', { count: 1, onRecord: asked('0F', '1F', '2F', '3F') }, 4],
])('%s', async (_, policy, kept) => {
  expect(Number(await run([condaProgram('checks', 'python3'), '-c', ask, JSON.stringify(policy)]))).toBe(kept);
});
