import { execFileSync, spawnSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';

/** Lints text as if it were this file. Nothing on disk changes. */
function lint(file, text) {
  const args = ['--stdin', `--stdin-filename=${file}`, '--format=json'];
  const [{ messages }] = JSON.parse(
    spawnSync('node_modules/.bin/eslint', args, { input: text, encoding: 'utf8' }).stdout,
  );
  return messages.filter(({ ruleId }) => ruleId === '@nx/enforce-module-boundaries').map(({ message }) => message);
}

beforeAll(() => void execFileSync('node_modules/.bin/nx', ['show', 'projects']));

test('an app that imports another app fails the lint, and one that imports a lib does not', () => {
  const text = "export { app } from '@howdah/backup-controller';\nexport { User } from '@howdah/api';\n";
  expect(lint('apps/user-controller/src/probe.js', text)).toEqual([expect.stringMatching(/type:app|Imports of apps/)]);
});

test('a generic lib that imports a lib which knows PostgreSQL fails the lint', () => {
  const text = "export { literal } from '@howdah/postgres';\n";
  expect(lint('libs/controller/src/probe.js', text)).toEqual([expect.stringContaining('scope:generic')]);
});
