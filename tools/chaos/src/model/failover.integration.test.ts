/** Checks every state of the model, and sees the checker catch each broken variant of it. */
import { copyFileSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installSpin, run } from '@howdah/sandbox';
import { beforeAll, expect, test } from 'vitest';

let tools;
beforeAll(async () => (tools = await installSpin()));

async function check(variant) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'howdah-model-'));
  const { spin, compiler } = tools;
  const inFolder = (...command) => run(command, { cwd: folder.path });
  copyFileSync(join(import.meta.dirname, 'failover.pml'), join(folder.path, 'model.c'));
  await inFolder(spin, `-P${compiler.join(' ')} -E -D${variant}`, '-a', 'model.c');
  await inFolder(...compiler, '-DSAFETY', '-DBFS', '-DNOREDUCE', '-o', 'pan', 'pan.c');
  return inFolder('./pan', '-w24');
}

test('no acknowledged commit is lost, and only the holder of the lock acknowledges one', async () => {
  const report = await check('SOUND');
  expect(report).toMatch(/errors: 0\b/);
  expect(report).not.toMatch(/not completed|too small/i);
}, 600_000);

test.each([
  ['NO_WAIT', 'leader==_pid'],
  ['WAITS_ONLY_BEFORE_COMMIT', 'leader==_pid'],
  ['GRANTS_AFTER_ABANDONING', 'leader==_pid'],
  ['ONE_GRANT_IS_ENOUGH', 'leader==_pid'],
  ['TAKES_ANY_VERSION', 'leader==_pid'],
  ['COUNTS_FROM_THE_ANSWER', 'leader==_pid'],
  ['ASKS_NO_REPLICA', 'has_commit'],
])('the variant %s is caught', async (variant, assertion) => {
  expect(await check(variant)).toMatch(new RegExp(`assertion violated .*${assertion}`));
});
