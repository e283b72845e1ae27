import { globSync } from 'node:fs';
import { attempt, condaProgram, installConda } from '@howdah/sandbox';
import { beforeAll, expect, it } from 'vitest';
import { ROOT } from './checkout.ts';

beforeAll(() => installConda('checks'));

it('the workflows pass actionlint', async () => {
  const files = globSync('.github/workflows/*', { cwd: ROOT });
  expect(files).toEqual(expect.arrayContaining(['.github/workflows/ci.yaml', '.github/workflows/release.yaml']));
  const shellcheck = `-shellcheck=${JSON.stringify(condaProgram('checks', 'shellcheck'))}`;
  const command = [condaProgram('checks', 'actionlint'), shellcheck, '-pyflakes=', ...files];
  expect(await attempt(command, { cwd: ROOT })).toEqual({ code: 0, stdout: '', stderr: '' });
});
