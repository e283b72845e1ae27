import { toCrd } from '@howdah/crd';
import { connect } from '@howdah/kube';
import { startApiServer } from '@howdah/sandbox';
import { beforeAll, vi } from 'vitest';
import { describeContract, Widget } from './contract.fixture.ts';

let kube;

beforeAll(async () => {
  const server = await startApiServer();
  await server.kubectl(['create', '-f', '-'], JSON.stringify(toCrd(Widget)));
  kube = connect({ userAgent: 'contract', kubeconfig: server.kubeconfig });
  await vi.waitFor(() => kube.list(Widget), { timeout: 60_000 });
  return async () => {
    await kube[Symbol.asyncDispose]();
    await server.stop();
  };
});

// The server's history of a custom kind begins when its CRD is made, long after version 1.
describeContract({ kube: () => kube, expiredVersion: async () => '1' });
