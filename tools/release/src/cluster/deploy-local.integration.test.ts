/** The whole command, with the real Nx and stand-ins for the builder and the cluster's programs. */
import { delimiter, join } from 'node:path';
import { appNames, attempt, checkoutPath, howdahImage } from '@howdah/sandbox';
import { afterEach, expect, test, vi } from 'vitest';
import { standIns } from '../stand-ins.fixture.ts';
import { loaderFor } from './loaders.ts';

afterEach(() => void vi.unstubAllEnvs());

async function deployLocal(context: string) {
  const { folder, calls } = standIns('docker', 'kubectl', 'kind');
  const env = {
    PATH: folder + delimiter + process.env.PATH,
    HOWDAH_BUILDER: join(folder, 'docker'),
    STAND_IN_CONTEXT: context,
  };
  const main = checkoutPath('tools/release/src/main.ts');
  const result = await attempt([process.execPath, main, 'deploy-local', `--context=${context}`], { env });
  return { ...result, calls: calls() };
}

test('it builds the apps and the newest PostgreSQL, loads each, and then deploys config/default', async () => {
  const { code, stdout, stderr, calls } = await deployLocal('kind-my-own');
  expect(code, stdout + stderr).toBe(0);
  const found = (pattern: RegExp) => calls.flatMap((call) => pattern.exec(call)?.[1] ?? []).toSorted();
  const names = [...appNames(), 'postgres-18'].toSorted();
  expect(found(/^docker build .*--tag=(\S+)/)).toEqual(names.map(howdahImage));
  expect(found(/--build-arg=VERSION=(\d+)/)).toEqual(['18']);
  expect(found(/^docker save --output \S+ (\S+)$/)).toEqual(names.map(howdahImage));
  expect(found(/^kind load image-archive \S+\/(\S+)\.tar --name=my-own$/)).toEqual(names);

  expect(calls).toContain(`kubectl kustomize ${checkoutPath('config/default')}`);
  expect(calls.slice(calls.findLastIndex((call) => call.startsWith('kind ')) + 2)).toEqual(
    ['rollout restart', 'apply --server-side --force-conflicts', 'rollout status --timeout=300s'].map(
      (command) => `kubectl --context=kind-my-own ${command} --filename=-`,
    ),
  );
}, 300_000);

test('any other cluster is sent to a registry before anything is built', async () => {
  const { code, stderr, calls } = await deployLocal('production');
  expect([code, stderr]).toEqual([2, expect.stringContaining('use "npm run release"')]);
  expect(calls.filter((call) => call.startsWith('docker'))).toEqual([]);
});

test.each([
  ['k3d-my-own', 'k3d image import a.tar --cluster=my-own'],
  ['minikube', 'minikube image load a.tar --profile=minikube'],
])('%s is loaded with "%s", if that program is there', (context, command) => {
  vi.stubEnv('PATH', standIns('k3d', 'minikube').folder);
  expect(loaderFor(context)('a.tar').join(' ')).toBe(command);
  vi.stubEnv('PATH', standIns().folder);
  expect(() => loaderFor(context)).toThrow('is not on the PATH');
});
