import { Deployment } from 'howdah/kube';
import { startApiServer } from 'howdah/testing/real';
import { expect, test } from 'vitest';
import { app } from '../controller.ts';
import { webAppController } from './controller.ts';
import { WebApp } from './kind.ts';

test('a WebApp gets a Deployment, and is Ready once that has rolled out', async () => {
  await using server = await startApiServer({ kinds: [WebApp] });
  await server.run({ ...app, controllers: () => [webAppController] });

  const spec = { image: 'nginx', tag: '1.29', replicas: 2 };
  const shop = await server.apply(WebApp, { metadata: { name: 'shop' }, spec });
  await server.waitFor(WebApp, shop, 'Reconciling');
  const deployment = await server.waitFor(Deployment, shop);
  expect(deployment.spec).toMatchObject({ replicas: 2, template: { spec: { containers: [{ image: 'nginx:1.29' }] } } });

  // No pod runs here, so the test reports what Kubernetes would.
  const status = { observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2 };
  await server.kube.replaceStatus(Deployment, { ...deployment, status }, { fieldManager: 'test' });
  expect((await server.waitFor(WebApp, shop, 'Ready')).status?.availableReplicas).toBe(2);

  await server.apply(WebApp, { metadata: { name: 'shop' }, spec: { ...spec, tag: '1.30' } });
  await server.waitFor(WebApp, shop, 'Reconciling');
});
