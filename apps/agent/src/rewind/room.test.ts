import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { requireMemory } from './room.ts';

const MI = 2 ** 20;

test.each([
  ['goes on with memory to spare, whatever the page cache has', `${512 * MI}\n`, 200, true],
  ['stops short of the limit', `${512 * MI}\n`, 350, false],
  ['goes on with no limit', 'max\n', 9000, true],
])('a restore %s', async (_, limit, anonymous, goesOn) => {
  const cgroup = mkdtempSync(`${tmpdir()}/cgroup-`);
  onTestFinished(() => rmSync(cgroup, { recursive: true }));
  writeFileSync(`${cgroup}/memory.max`, limit);
  writeFileSync(
    `${cgroup}/memory.stat`,
    `anon ${anonymous * MI}\nfile ${300 * MI}\nshmem ${128 * MI}\nanon_thp ${99 * MI}\n`,
  );
  expect(
    await requireMemory(cgroup).then(
      () => true,
      () => false,
    ),
  ).toBe(goesOn);
});
