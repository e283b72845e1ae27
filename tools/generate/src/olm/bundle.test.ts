import { globSync, readFileSync } from 'node:fs';
import { releaseFiles } from '@howdah/manifests';
import { satisfies } from 'semver';
import { expect, it } from 'vitest';
import { howdah } from '../howdah.ts';
import { PINNED } from '../pinned.fixture.ts';
import { config } from '../programs.fixture.ts';
import { brokenRules, readPackage } from './rules.fixture.ts';

const paths = globSync('{bundle,catalog}/**/*.*', { cwd: config('') });
const committed = readPackage(new Map(paths.map((path) => [path, readFileSync(config(path), 'utf8')])));

it('config/bundle and config/catalog keep every rule', () => {
  expect(brokenRules(committed)).toEqual([]);
});

it("so do a release's", () => {
  const released = readPackage(releaseFiles(howdah, PINNED));
  expect(brokenRules(released)).toEqual([]);
  expect(released.bundles).toMatchObject([{ name: 'howdah.v1.2.3', image: PINNED.bundleImage }]);
});

it.each([
  ['0.1.0', true],
  ['1.2.2', true],
  ['1.2.3', false],
  ['1.3.0', false],
])('an install of %s upgrades to the release 1.2.3: %s', (installed, upgrades) => {
  const { channels, csv } = readPackage(releaseFiles(howdah, PINNED));
  // The resolver reads the channel's entry, and a catalog that is made from the bundle reads the annotation.
  for (const range of [channels[0].entries[0].skipRange, csv.metadata.annotations['olm.skipRange']]) {
    expect(satisfies(installed, range)).toBe(upgrades);
  }
});
