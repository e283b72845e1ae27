/** What each builder is asked to do. The builders are stand-ins. */
import { join } from 'node:path';
import { productVersion } from '@howdah/sandbox';
import { afterEach, expect, test, vi } from 'vitest';
import { standIns } from '../stand-ins.fixture.ts';
import { findArchitectures } from './architectures.ts';
import { publish } from './publish.ts';
import { readSettings } from './settings.ts';

afterEach(() => void vi.unstubAllEnvs());

function using(program: string) {
  const { folder, calls } = standIns(program);
  const settings = readSettings({ HOWDAH_BUILDER: join(folder, program) });
  return { settings, builder: settings.builder, calls };
}

test.each([
  ['with', '--load --provenance string', 'docker build --load --provenance=false --file=f --tag=a .'],
  ['without', '--no-cache', 'docker build --file=f --tag=a .'],
])('Docker %s buildx gets only the flags that it knows', async (_, help, call) => {
  vi.stubEnv('STAND_IN_HELP', help);
  const { builder, calls } = using('docker');
  await builder.build({ name: 'a', dockerfile: 'f', context: '.', labels: {} });
  expect(calls()).toContain(call);
});

test.each([
  ['none', ['amd64', 'arm64']],
  ['arm64', ['amd64']],
  ['amd64', ['arm64']],
])('a builder that cannot run %s makes %j', async (lacks, architectures) => {
  vi.stubEnv('STAND_IN_LACKS', lacks);
  expect((await findArchitectures(using('podman').settings)).toSorted()).toEqual(architectures);
});

const REPOSITORY = 'localhost/team/agent';
const TAGGED = `${REPOSITORY}:${productVersion()}`;
const IDS = ['a', 'b'].map((letter) => `sha256:${letter.repeat(64)}`);
const PINNED = /localhost\/team\/agent@sha256:[0-9a-f]{64}/g;

test.each(['docker', 'podman', 'buildah'])('%s publishes two architectures as one list, by digest', async (program) => {
  const { builder, calls } = using(program);
  const reference = await publish(builder, IDS, REPOSITORY);
  const members = new Set(calls().join(' ').match(PINNED));
  expect(members.size).toBe(2);
  expect(reference).toMatch(new RegExp(`^${PINNED.source}$`));
  expect(members).not.toContain(reference);
  // The version's tag must never name the image of one architecture.
  const pushes = calls().filter((call) => call.includes(' push ') && call.endsWith(TAGGED));
  expect(pushes).toEqual([expect.stringContaining(`${program} manifest push`)]);
});

test('one architecture needs no list, and also gets a tag that never moves', async () => {
  const { builder, calls } = using('docker');
  await publish(builder, IDS.slice(0, 1), REPOSITORY);
  expect(calls().filter((call) => !call.startsWith('docker tag'))).toEqual([
    `docker push ${TAGGED}-aaaaaaaaaaaa`,
    `docker push ${TAGGED}`,
  ]);
});
