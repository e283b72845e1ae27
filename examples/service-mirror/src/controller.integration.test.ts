import { EndpointSlice, Service } from 'howdah/kube';
import { startApiServer } from 'howdah/testing/real';
import { beforeAll, expect, test } from 'vitest';
import { app, MIRRORED, WANTED } from './controller.ts';

const asOther = { fieldManager: 'other' };
let here, there;

beforeAll(async () => {
  [here, there] = await Promise.all([startApiServer(), startApiServer()]);
  await here.run(app, { settings: { OTHER_KUBECONFIG: there.kubeconfig } });
  return () => here.stop().then(() => there.stop());
});

const service = (name, spec, labels = { [WANTED]: 'true' }) =>
  here.apply(Service, { metadata: { name, labels }, spec: { ports: [{ port: 80 }], ...spec } });
const slice = (name, of, address, labels) =>
  there.apply(EndpointSlice, {
    metadata: { name, labels: { 'kubernetes.io/service-name': of, ...labels } },
    addressType: 'IPv4',
    ports: [{ port: 8080 }],
    endpoints: address && [{ addresses: [address], nodeName: 'far' }],
  });
const addresses = async (name) =>
  (await here.kube.list(EndpointSlice, { labels: { 'kubernetes.io/service-name': name } })).items
    .map(({ endpoints }) => endpoints?.flatMap((each) => each.addresses).join() ?? '')
    .sort();
const reason = (ref, wanted) =>
  here.waitFor(
    Service,
    ref,
    ({ status }) => status.conditions?.find(({ type }) => type === MIRRORED)?.reason === wanted,
  );

test('copies follow the other cluster, and go with the label', async () => {
  const web = await service('web');
  await reason(web, 'NotFound');
  await slice('copy', 'web', '10.9.9.9', { 'endpointslice.kubernetes.io/managed-by': 'mirror.example.com' });
  await slice('a', 'web', '10.0.0.1');
  const b = await slice('b', 'web', '10.0.0.2');
  await reason(web, 'Mirrored');
  await expect.poll(() => addresses('web')).toEqual(['10.0.0.1', '10.0.0.2']);

  await there.kube.delete(EndpointSlice, b);
  await slice('a', 'web', '10.0.0.3');
  await expect.poll(() => addresses('web')).toEqual(['10.0.0.3']);
  await slice('a', 'web', undefined);
  await expect.poll(() => addresses('web')).toEqual(['']);

  await service('web', {}, {});
  await reason(web, undefined);
  expect(await addresses('web')).toEqual([]);
});

test("another controller's part of the status stays", async () => {
  const shop = await service('shop', { type: 'LoadBalancer' });
  const seen = await reason(shop, 'NotFound');
  const theirs = {
    type: 'cloud/Provisioned',
    status: 'True',
    reason: 'Done',
    message: 'Done.',
    lastTransitionTime: '2027-01-01T00:00:00Z',
  };
  const loadBalancer = { ingress: [{ hostname: 'lb.example.com' }] };
  await here.kube.replaceStatus(Service, { ...seen, status: { loadBalancer, conditions: [theirs] } }, asOther);
  await slice('shop', 'shop', '10.0.1.1');
  const { status } = await reason(shop, 'Mirrored');
  expect(status).toMatchObject({ loadBalancer, conditions: [theirs, { type: MIRRORED }] });
});

test('a Service with a selector keeps its own slices, and gets no copy', async () => {
  await slice('local', 'local', '10.0.2.1');
  const ref = await service('local', { selector: { app: 'local' } });
  const { metadata } = await reason(ref, 'HasSelector');
  const ownerReferences = [{ apiVersion: 'v1', kind: 'Service', name: 'local', uid: metadata.uid, controller: true }];
  const own = await here.apply(EndpointSlice, {
    metadata: { name: 'own', labels: { 'kubernetes.io/service-name': 'local' }, ownerReferences },
    addressType: 'IPv4',
    endpoints: [{ addresses: ['10.1.0.1'] }],
  });
  await service('local', { selector: { app: 'local' } }, {});
  await reason(ref, undefined);
  expect(await addresses('local')).toEqual(['10.1.0.1']);
  expect((await here.waitFor(EndpointSlice, own)).metadata.labels).toEqual({ 'kubernetes.io/service-name': 'local' });
});
