/** Runs an app's webhooks in the test's own process, for a real API server on loopback. */
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { systemClock, type Clock } from '@howdah/clock';
import type { App, Webhook } from '@howdah/controller';
import { isCustom, type CustomKind } from '@howdah/crd';
import { ApiError, ConfigMap, connect, Secret, type Kube, type KubeObject } from '@howdah/kube';
import { createLogger, type Logger } from '@howdah/telemetry';
import { TRUSTERS } from './certificates/trusters.ts';
import { webhookManifests } from './manifests.ts';
import { mutating } from './mutating.ts';
import { configurationName, crdName, secretName } from './names.ts';
import { listen } from './start.ts';
import { validating } from './validating.ts';

interface Options {
  /** Raw values of the app's own settings. */
  settings?: Record<string, unknown>;
  clock?: Clock;
  /** Default: errors go to standard output. */
  log?: Logger;
}

const asTest = { fieldManager: 'webhook-test' };
const PROBE = { 'webhook-test-probe': 'true' };

/**
 * Serves the webhooks on a free port, installs their configurations and the CRDs of their kinds, and resolves once
 * the API server really calls them. Disposing of the result removes the configurations, and leaves the CRDs.
 */
export async function serveWebhooks(
  app: App,
  { kubeconfig }: { kubeconfig: string },
  { settings, clock = systemClock, log = createLogger('error') }: Options = {},
): Promise<AsyncDisposable & { stop(): Promise<void> }> {
  const own = app.webhooks(settings);
  if (own.length === 0) throw new Error(`${app.name} has no webhooks. List them in defineApp({ webhooks }).`);
  const webhooks = [...own, ...probes()];

  await using stack = new AsyncDisposableStack();
  const kube = stack.use(connect({ userAgent: app.name, kubeconfig }));
  const local = { WEBHOOK_PORT: 0, WEBHOOK_HOST: 'localhost', WEBHOOK_DRAIN_SECONDS: 0 };
  const served = stack.use(await listen(webhooks, { app, kube, clock, log }, local));
  await until(() => Promise.resolve(served.whyNotReady()));

  const secret = await kube.get(Secret, { name: secretName(app), namespace: kube.namespace });
  const manifests = webhookManifests(
    { ...app, webhooks: () => webhooks },
    // Not the namespace of the test, which hooks on built-in kinds would then leave out.
    { namespace: app.name, labels: {}, url: `https://localhost:${served.port}`, caBundle: secret?.data?.['ca.crt'] },
  );
  if (!manifests) throw new Error('There are no manifests for the webhooks.');

  for (const kind of storedKinds(own)) {
    const crd = manifests.crd(kind);
    await kube.apply<KubeObject>(TRUSTERS.converting, crd, asTest);
    const versions = [kind, ...(kind.definition.otherVersions ?? [])];
    for (const version of versions.filter((_, index) => crd.spec.versions[index]?.served)) {
      await until(() => kube.list(version).then(() => undefined, String));
    }
  }

  stack.defer(async () => {
    for (const kind of [TRUSTERS.mutating, TRUSTERS.validating])
      await kube.delete(kind, { name: configurationName(app) });
    await until(async () => ((await probe(kube)) === 'neither' ? undefined : 'The API server still calls them'));
  });
  for (const configuration of manifests.configurations) {
    const kind = configuration.kind === TRUSTERS.mutating.kind ? TRUSTERS.mutating : TRUSTERS.validating;
    await kube.apply<KubeObject>(kind, configuration, asTest);
  }
  await until(async () => {
    const seen = await probe(kube);
    return seen === 'both' ? undefined : `The API server does not call them yet (${seen})`;
  });

  const running = stack.move();
  return { stop: () => running.disposeAsync(), [Symbol.asyncDispose]: () => running.disposeAsync() };
}

/** A hook may be for one of the other versions of a kind, whose CRD is then that of the stored one. */
function storedKinds(webhooks: Webhook[]): CustomKind[] {
  const kinds = webhooks.map(({ kind }) => kind).filter(isCustom);
  const storedLast = kinds.toSorted(
    (a, b) => Number('otherVersions' in a.definition) - Number('otherVersions' in b.definition),
  );
  return [...new Map(storedLast.map((kind) => [crdName(kind), kind])).values()];
}

/** The API server takes up a configuration a moment after storing it. One more hook in each shows when it has. */
function probes(): Webhook[] {
  const options = { name: 'probe', objectSelector: { matchLabels: PROBE }, namespaceSelector: {} };
  return [
    mutating(ConfigMap, (draft) => void (draft.data = PROBE), options),
    validating(
      ConfigMap,
      ({ data }) => [{ field: 'data', message: data ? 'probed' : 'only the validating ones' }],
      options,
    ),
  ];
}

async function probe(kube: Kube): Promise<string> {
  const metadata = { name: `probe-${randomUUID()}`, namespace: 'kube-system', labels: PROBE };
  try {
    const { data } = await kube.create(ConfigMap, { metadata }, asTest);
    await kube.delete(ConfigMap, metadata);
    return data ? 'only the mutating ones' : 'neither';
  } catch (error) {
    return error instanceof ApiError && error.message.endsWith('data: probed') ? 'both' : String(error);
  }
}

async function until(whyNot: () => Promise<string | undefined>): Promise<void> {
  const deadline = Date.now() + 60_000;
  for (let why = await whyNot(); why !== undefined; why = await whyNot()) {
    if (Date.now() > deadline) throw new Error(`Gave up on the webhooks after a minute. ${why}`);
    await setTimeout(25);
  }
}
