import { systemClock } from '@howdah/clock';
import { ConfigMap, connect } from '@howdah/kube';
import { expect, it, onTestFinished } from 'vitest';
import { until, useCluster } from './cluster.fixture.ts';
import type { ManagerOptions } from './manager.ts';
import { isWatch, refuse, startProxy } from './proxy.fixture.ts';

const cluster = useCluster();

/** A painter behind the proxy, at rest, with both of its watches open. */
async function setUp(options: Partial<ManagerOptions> = {}, prepare?: (setToken: (token: string) => void) => void) {
  const user = await cluster.namespace();
  const proxy = await startProxy(cluster.server);
  prepare?.(proxy.setToken);
  const kube = connect({ userAgent: 'painter', kubeconfig: proxy.kubeconfig });
  onTestFinished(() => kube[Symbol.asyncDispose]());
  const controller = cluster.start({}, { kube, namespaces: [user.name], ...options });
  await user.add('a');
  await user.reaches('a');
  await controller.idle();
  await until(() => expect(proxy.watches.size).toBe(3));
  proxy.requests.length = 0;

  return {
    proxy,
    controller,
    /** A deletion and a creation, on different watches. */
    async disturb() {
      await cluster.admin.delete(ConfigMap, user.ref('a'));
      await user.add('b');
    },
    async expectRecovery() {
      await user.reaches('b');
      await until(async () => expect(await cluster.admin.get(ConfigMap, user.ref('a'))).toBeDefined());
    },
    lists: () => proxy.requests.filter((request) => request.startsWith('GET ')),
  };
}

it('lists again after a 410, and notices what was deleted meanwhile', async () => {
  const { proxy, disturb, expectRecovery, lists } = await setUp();
  proxy.silenceWatches();
  await disturb();
  proxy.endWatches({ type: 'ERROR', object: { kind: 'Status', code: 410, reason: 'Expired', message: 'too old' } });
  await expectRecovery();
  expect(lists()).toHaveLength(3);
});

it('replaces a silent watch, and misses nothing', async () => {
  let skippedMs = 0;
  const timers: (() => void)[] = [];
  const clock = {
    ...systemClock,
    now: () => Date.now() + skippedMs,
    after: (ms: number, action: () => void) => (ms === 90_000 && timers.push(action), systemClock.after(ms, action)),
  };
  const { proxy, controller, disturb, expectRecovery, lists } = await setUp({ clock });
  proxy.silenceWatches();
  await disturb();
  skippedMs = 90_000;
  for (const fire of timers.splice(0)) fire();

  await expectRecovery();
  expect(lists()).toEqual([]);
  expect(controller.logs.find(({ level }) => level === 'warn')).toMatchObject({
    err: { message: 'The watch was silent for 90 s.' },
  });
});

it('repeats watches and writes that get a 429, and fails no pass', async () => {
  const { proxy, controller, disturb, expectRecovery } = await setUp();
  const refused = new Set<string>();
  proxy.inject((request, response) => {
    const verb = isWatch(request) ? 'WATCH' : String(request.method);
    if (refused.has(verb)) return false;
    refused.add(verb);
    return refuse(response, 429, { 'retry-after': '1' });
  });
  proxy.endWatches();
  await disturb();
  await expectRecovery();
  await controller.idle();
  expect([...refused].sort()).toEqual(['PATCH', 'POST', 'PUT', 'WATCH']);
  expect(await controller.metric('controller_runtime_reconcile_errors_total')).toBe(0);
});

it('goes on with requests and watches when its token is rotated', async () => {
  await cluster.kubectl(['create', 'serviceaccount', 'painter']);
  await cluster.kubectl([
    'create',
    'clusterrolebinding',
    'painter',
    '--clusterrole=cluster-admin',
    '--serviceaccount=default:painter',
  ]);
  const mint = () => cluster.kubectl(['create', 'token', 'painter']);
  const [old, fresh] = [await mint(), await mint()];
  const { proxy, controller, disturb, expectRecovery } = await setUp({}, (setToken) => setToken(old));

  let refusals = 0;
  proxy.setToken(fresh);
  proxy.inject(
    ({ headers }, response) => headers.authorization === `Bearer ${old}` && ++refusals > 0 && refuse(response, 401),
  );
  proxy.endWatches();
  await disturb();
  await expectRecovery();
  expect(refusals).toBeGreaterThan(0);
  expect(controller.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

it('recovers from a restart of the API server, and misses no deletion', async () => {
  const { proxy, disturb, expectRecovery } = await setUp();
  proxy.silenceWatches();
  await disturb();
  await cluster.server.restart();
  await expectRecovery();
  expect(proxy.requests.filter((request) => request.startsWith('WATCH ')).length).toBeGreaterThan(2);
});
