import { globSync, readFileSync } from 'node:fs';
import { attempt, condaProgram, installConda, run } from '@howdah/sandbox';
import { beforeAll, expect, test } from 'vitest';

beforeAll(() => installConda('checks'));

test("the agent's launchers pass the lint, and decide nothing", async () => {
  const scripts = globSync('apps/agent/bin/*');
  expect(scripts.length).toBeGreaterThan(1);
  const { code, stdout } = await attempt([condaProgram('checks', 'shellcheck'), '--severity=warning', ...scripts]);
  expect(code, stdout).toBe(0);
  expect(scripts.filter((file) => /^\s*(if|case|for)\b/m.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test('there is no script under config/', async () => {
  const files = (await run(['git', 'ls-files', 'config'])).trim().split('\n');
  expect(files.filter((file) => file.endsWith('.py') || readFileSync(file, 'utf8').startsWith('#!'))).toEqual([]);
});
