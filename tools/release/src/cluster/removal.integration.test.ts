/** Removing Howdah with kubectl and deploying it again, on a real API server. Each test goes on from the one before. */
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { howdah } from '@howdah/generate';
import { releaseFiles, unreleased } from '@howdah/manifests';
import { attempt, checkoutPath, condaProgram, ESTABLISHED, installConda } from '@howdah/sandbox';
import { type ApiServer, startApiServer } from '@howdah/testing/real';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';

let server: ApiServer;
const file = (name: string): string => join(dirname(server.kubeconfig), name);
const CRDS = 'crd/backups.howdah.dev crd/databases.howdah.dev crd/users.howdah.dev';
const GUARD = 'validatingadmissionpolicy/howdah-guard validatingadmissionpolicybinding/howdah-guard';

async function kubectl(line: string, input?: object): Promise<string> {
  const { code, stdout, stderr } = await server.kubectl(line.split(' '), input && JSON.stringify(input));
  if (code !== 0) throw new Error(stderr);
  return stdout.trim();
}

const deletionsOf = (objects: string) => kubectl(`get ${objects} -o=jsonpath={..metadata.deletionTimestamp}`);

async function deploy() {
  const flags = [`--context=${await kubectl('config current-context')}`, `--from=${file('without-pods.yaml')}`];
  const env = {
    PATH: dirname(condaProgram('kubernetes', 'kubectl')),
    KUBECONFIG: server.kubeconfig,
    KUBECACHEDIR: file('cache'),
  };
  return attempt([process.execPath, checkoutPath('tools/release/src/main.ts'), 'deploy', ...flags], { env });
}

const untilGuarded = () =>
  vi.waitFor(async () => {
    expect(await kubectl('delete crd/users.howdah.dev --dry-run=server').catch(String)).toContain('is kept');
  }, 30_000);

beforeAll(async () => {
  await installConda('kubernetes');
  server = await startApiServer();
  const text = releaseFiles(howdah, unreleased(howdah)).get('install.yaml');
  writeFileSync(file('install.yaml'), text);
  // Nothing here would make a Deployment available.
  const others = text.split(/^---\n/m).filter((document) => !/^kind: Deployment$/m.test(document));
  writeFileSync(file('without-pods.yaml'), others.join('---\n'));

  await kubectl(`apply --server-side --filename=${file('install.yaml')}`);
  for (const state of ESTABLISHED) await kubectl(`wait ${state} ${CRDS}`);
  const metadata = { name: 'shop', namespace: 'howdah-system', finalizers: ['howdah.dev/test'] };
  await kubectl('create --filename=-', { apiVersion: 'howdah.dev/v1alpha1', kind: 'Database', metadata, spec: {} });
  await untilGuarded();
});
afterAll(() => server.stop());

test('kubectl delete removes the controllers and nothing that holds a Database, however often it is run', async () => {
  for (const source of [`--filename=${file('install.yaml')}`, `--kustomize=${checkoutPath('config/default')}`]) {
    const { stderr } = await server.kubectl(['delete', source]);
    expect(stderr.match(/It is kept/g)).toHaveLength(4);
    expect(stderr).toContain('kubectl annotate namespaces/howdah-system howdah.dev/allow-deletion=true');
    expect(await kubectl('get deployments -n=howdah-system -o=name')).toBe('');
    expect(await deletionsOf(`${CRDS} namespace/howdah-system database/shop -n=howdah-system`)).toBe('');
    expect(await deletionsOf(GUARD)).toMatch(/^\S+ \S+$/);
  }
});

test("other people's namespaces and CRDs are not guarded", async () => {
  await kubectl('create namespace other');
  await kubectl('create --filename=-', {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'databases.other.test' },
    spec: {
      group: 'other.test',
      scope: 'Cluster',
      names: { plural: 'databases', kind: 'Database' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
    },
  });
  await kubectl('delete crd/databases.other.test');
  await kubectl('delete namespace/other --wait=false');
  expect(await deletionsOf('namespace/other')).not.toBe('');
});

test('kubectl can install over the marked guard, and npm run deploy renews it', async () => {
  await kubectl(`apply --server-side --filename=${file('install.yaml')}`);
  await untilGuarded();
  expect(await deploy()).toMatchObject({ code: 0 });
  expect(await deletionsOf(GUARD)).toBe('');
  await untilGuarded();
});

test('annotated CRDs can be deleted, and npm run deploy puts them back once their objects are let go', async () => {
  await kubectl(`annotate ${CRDS} howdah.dev/allow-deletion=true`);
  await kubectl(`delete ${CRDS} --wait=false`);
  await kubectl('wait --for=delete crd/users.howdah.dev --timeout=60s');
  await kubectl('delete serviceaccount/user-controller -n=howdah-system');

  const deployed = deploy();
  // As a controller would, once it has been installed.
  await kubectl('wait --for=create serviceaccount/user-controller -n=howdah-system --timeout=60s');
  expect(await deletionsOf('crd/databases.howdah.dev')).not.toBe('');
  await kubectl('patch databases.howdah.dev/shop -n=howdah-system --type=merge -p={"metadata":{"finalizers":null}}');

  expect(await deployed).toMatchObject({ code: 0, stderr: expect.stringContaining('Apply your Databases') });
  expect(await deletionsOf(CRDS)).toBe('');
  await untilGuarded();
});

test('with its finalizers taken off the guard goes, and kubectl can then delete the CRDs', async () => {
  await kubectl(`delete --kustomize=${checkoutPath('config/guard')} --wait=false`);
  await kubectl(
    'patch validatingadmissionpolicy,validatingadmissionpolicybinding howdah-guard --type=merge -p={"metadata":{"finalizers":null}}',
  );
  await vi.waitFor(
    () => kubectl(`delete --kustomize=${checkoutPath('config/default')} --ignore-not-found --wait=false`),
    30_000,
  );
  await expect.poll(() => kubectl('get crds,validatingadmissionpolicies -o=name'), { timeout: 30_000 }).toBe('');
});
