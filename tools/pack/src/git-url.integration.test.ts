import { mkdtempDisposableSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from './packages.ts';
import { shellIn } from './shell.fixture.ts';

const stack = new AsyncDisposableStack();
const temporary = stack.use(mkdtempDisposableSync(join(tmpdir(), 'howdah-git-'))).path;
const { sh } = shellIn(temporary, stack, () => temporary);
afterAll(() => stack.disposeAsync());

// A repository of the files as they are now, whether or not they are committed.
beforeAll(() =>
  sh(`git init --quiet ~/repository
    git -C '${ROOT}' ls-files -z --cached --others --exclude-standard |
      tar --create --directory='${ROOT}' --null --files-from=- --ignore-failed-read | tar --extract --directory ~/repository
    cd ~/repository && git add --all && git -c user.name=test -c user.email=test@example.com commit --quiet --message=all`),
);

test('one command in an empty folder gives an operator that builds', { timeout: 900_000 }, async () => {
  await sh(
    'mkdir ~/shop && cd ~/shop && npx --yes --package git+file://~/repository howdah create --group=shop.example.com --kind=Basket',
  );
  expect(readdirSync(join(temporary, 'shop/vendor'))).toEqual(['howdah-0.1.0.tgz']);
  expect(await sh('cd ~/shop && npm test && npm run build && node dist/main.mjs --help')).toMatch(
    /1 passed.*Usage: shop/s,
  );
});

test('one command installs the kubectl plugin', { timeout: 900_000 }, async () => {
  await sh('npm_config_prefix=~/global npx --yes --package git+file://~/repository howdah install-plugin');
  expect(await sh('~/global/bin/kubectl-howdah --help')).toContain('switchover');
});
