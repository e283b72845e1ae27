import { join } from 'node:path';
import { releaseFiles, unreleased } from '@howdah/manifests';
import { expect, it } from 'vitest';
import { howdah } from './howdah.ts';
import { PINNED, REGISTRY } from './pinned.fixture.ts';
import { byId, config, folderWith, kustomize, objectsIn, ofKind, render, variablesOf } from './programs.fixture.ts';

it('install.yaml is config/default in one file', async () => {
  const files = releaseFiles(howdah, unreleased(howdah));
  expect(byId(objectsIn(files.get('install.yaml')))).toEqual(byId(await kustomize(config('default'))));
});

it("install.yaml, the chart and the bundle all run the release's images, with its pull secrets", async () => {
  const files = releaseFiles(howdah, PINNED);
  const chart = await render({}, join(await folderWith(files), 'chart'));
  const [csv] = objectsIn(files.get('bundle/manifests/howdah.clusterserviceversion.yaml'));
  const ways = [
    ofKind(objectsIn(files.get('install.yaml')), 'Deployment'),
    ofKind(chart, 'Deployment'),
    csv.spec.install.spec.deployments,
  ];
  for (const deployments of ways) {
    const pods = deployments.map(({ spec }) => spec.template.spec);
    expect(pods).toHaveLength(3);
    for (const pod of pods) {
      expect(pod.containers[0].image).toBe(PINNED.images[pod.serviceAccountName]);
      expect(pod.imagePullSecrets).toEqual([{ name: 'first' }, { name: 'second' }]);
    }
    expect(deployments.map(variablesOf)).toContainEqual(
      expect.objectContaining({
        RELATED_IMAGE_AGENT: PINNED.images.agent,
        RELATED_IMAGE_POSTGRES_15: PINNED.images['postgres-15'],
        RELATED_IMAGE_POSTGRES_18: PINNED.images['postgres-18'],
        IMAGE_PULL_SECRETS: 'first,second',
      }),
    );
  }
  expect([...files].filter(([, text]) => text.includes('localhost/')).map(([path]) => path)).toEqual([]);
  expect(objectsIn(files.get('chart/Chart.yaml'))).toMatchObject([{ version: '1.2.3', appVersion: '1.2.3' }]);
});

it.each([
  ['is missing', undefined, 'No image is given for "postgres-18"'],
  ['has neither tag nor digest', `${REGISTRY}/postgres-18`, 'is not an image'],
  ['is in another registry', 'example.com/postgres-18:1.2.3', `Use ${REGISTRY}/postgres-18`],
  ['has a tag of its own', `${REGISTRY}/postgres-18:17`, 'with a digest or :1.2.3'],
])('refuses an image that %s', (_, image, message) => {
  expect(() => releaseFiles(howdah, { ...PINNED, images: { ...PINNED.images, 'postgres-18': image } })).toThrow(
    message,
  );
});
