import { ESTABLISHED, installConda } from '@howdah/sandbox';
import { startApiServer } from '@howdah/testing/real';
import { expect, onTestFinished, test } from 'vitest';

test('the wait for a CRD goes on while its conditions are null, and ends whichever comes first', async () => {
  await installConda('kubernetes');
  const server = await startApiServer();
  onTestFinished(() => server.stop());
  const create = (object) => server.kubectl(['create', '--filename=-'], JSON.stringify(object));
  const wait = (state, object, seconds) => server.kubectl(['wait', state, object, `--timeout=${seconds}s`]);
  const openAPIV3Schema = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  await create({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'samples.other.test' },
    spec: {
      group: 'other.test',
      scope: 'Cluster',
      names: { plural: 'samples', kind: 'Sample' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  });
  for (const state of ESTABLISHED) expect(await wait(state, 'crd/samples.other.test', 60)).toMatchObject({ code: 0 });

  // A real CRD is like these only for a moment.
  const sample = (name, conditions) => ({
    apiVersion: 'other.test/v1',
    kind: 'Sample',
    metadata: { name },
    status: { conditions },
  });
  await expect.poll(() => create(sample('new', null)), { timeout: 30_000 }).toMatchObject({ code: 0 });
  expect((await wait(ESTABLISHED[0], 'sample/new', 1)).stderr).toContain('timed out');
  await create(
    sample('unapproved', [
      { type: 'KubernetesAPIApprovalPolicyConformant', status: 'False' },
      { type: 'Established', status: 'True' },
    ]),
  );
  for (const state of ESTABLISHED) expect(await wait(state, 'sample/unapproved', 60)).toMatchObject({ code: 0 });
});
