import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entriesOf, genericPackages, ROOT } from './packages.ts';

test('the package has the dependencies of the generic libs, in their versions', () => {
  const theirs = genericPackages().flatMap(({ manifest }) => Object.entries(manifest.dependencies));
  const { dependencies } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
  expect(new Set(Object.entries(dependencies).map(String))).toEqual(
    new Set(theirs.filter(([name]) => !name.startsWith('@howdah/')).map(String)),
  );
});

test('each entry of a generic lib is a subpath of the package', () => {
  const subpaths = globSync('**/*.ts', { cwd: `${ROOT}/libs/howdah/src` }).map(
    (path) => `@howdah/${path.slice(0, -3)}`,
  );
  const entries = genericPackages()
    .flatMap(entriesOf)
    .map(([specifier]) => specifier);
  expect(subpaths.sort()).toEqual(entries.sort());
});
