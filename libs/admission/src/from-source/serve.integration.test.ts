import { writeFileSync } from 'node:fs';
import { systemClock as clock } from '@howdah/clock';
import { connect } from '@howdah/kube';
import { createLogger } from '@howdah/telemetry';
import { startApiServer } from '@howdah/testing/real';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { app, CronJob, CronJobV2 } from '../../../../examples/cron-job/src/controller.ts';
import { TRUSTERS } from '../certificates/trusters.ts';
import { webhookManifests } from '../manifests.ts';
import { serveFromSource } from './serve.ts';

const installed = webhookManifests(app, { namespace: 'cron-job-system', labels: {} });
const [crd, configuration] = [{ name: 'cronjobs.batch.example.com' }, { name: 'cron-job.batch.example.com' }];
const jobTemplate = { spec: { template: { spec: { containers: [{ name: 'main', image: 'busybox' }] } } } };
let server, kube;

beforeAll(async () => {
  server = await startApiServer();
  kube = connect({ userAgent: 'test', kubeconfig: server.kubeconfig });
  await kube.apply(TRUSTERS.converting, installed.crd(CronJob), { fieldManager: 'kubectl' });
  // Only one of the two, so that the other must be made and deleted.
  installed.configurations[1].metadata.annotations = { 'cert-manager.io/inject-ca-from': 'a/b' };
  await kube.apply(TRUSTERS.validating, installed.configurations[1], { fieldManager: 'kubectl' });
  return async () => (await kube[Symbol.asyncDispose](), server.stop());
});

const serve = (settings, webhooks = app.webhooks(), to = kube) =>
  serveFromSource(webhooks, { app, kube: to, clock, log: createLogger('silent') }, { WEBHOOK_PORT: 0, ...settings });

async function whatIsCalled() {
  const of = async (kind, ref) => {
    const { metadata, spec, webhooks } = await kube.get(kind, ref, { managedFields: true });
    const owners = metadata.managedFields.filter(({ subresource }) => !subresource);
    return [metadata.annotations, owners, spec?.conversion, webhooks];
  };
  return [
    await of(TRUSTERS.converting, crd),
    await of(TRUSTERS.validating, configuration),
    (await kube.list(TRUSTERS.mutating)).items,
  ];
}

test.each([undefined, '127.0.0.1'])(
  'with the host %s, all three are served, and then put back',
  async (WEBHOOK_HOST) => {
    const before = await whatIsCalled();
    const name = `hourly-${WEBHOOK_HOST?.length}`;
    {
      await using served = await serve({ WEBHOOK_HOST });
      expect(served.whyNotReady()).toBeUndefined();
      const apply = (schedule) =>
        server.apply(CronJob, { metadata: { name }, spec: { schedule, jobTemplate } }).catch(String);
      await expect.poll(() => apply('99 * * * *')).toContain('spec.schedule');
      await expect.poll(() => apply('@hourly')).toMatchObject({ name });
      expect((await server.waitFor(CronJobV2, { name })).spec.schedule).toMatchObject({ minute: '0', hour: '*' });
    }
    expect(await whatIsCalled()).toEqual(before);
  },
);

test('the run after one that never ended puts back what was installed', async () => {
  const before = await whatIsCalled();
  const killed = await serve({});
  onTestFinished(() => killed[Symbol.asyncDispose]());
  await (await serve({}))[Symbol.asyncDispose]();
  expect(await whatIsCalled()).toEqual(before);
});

test('an API server that cannot call this process is told nothing', async () => {
  // All that it calls goes through a proxy that is not there.
  const file = `${server.kubeconfig}.egress`;
  const connection = { proxyProtocol: 'HTTPConnect', transport: { uds: { udsName: `${file}.socket` } } };
  const egressSelections = [{ name: 'controlplane', connection }];
  writeFileSync(
    file,
    JSON.stringify({ apiVersion: 'apiserver.k8s.io/v1beta1', kind: 'EgressSelectorConfiguration', egressSelections }),
  );
  await using far = await startApiServer({ flags: [`--egress-selector-config-file=${file}`] });

  await expect(serve({}, app.webhooks(), far.kube)).rejects.toThrow(/Give --webhook-host.*failed calling webhook/s);
  const optional = app.webhooks().filter(({ type }) => type !== 'converting');
  expect(await serve({}, optional, far.kube)).toBeUndefined();
  await expect(serve({ WEBHOOK_HOST: 'localhost' }, optional, far.kube)).rejects.toThrow('Give --webhook-host');
  for (const kind of [TRUSTERS.mutating, TRUSTERS.validating]) expect((await far.kube.list(kind)).items).toEqual([]);
});
