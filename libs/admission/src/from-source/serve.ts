/** Webhooks under `npm run dev`: the cluster calls this process in place of the app's Service, until it ends. */
import { sleep } from '@howdah/clock';
import type { ServedWebhooks, Webhook, WebhookHost } from '@howdah/controller';
import { ApiError, ConfigMap } from '@howdah/kube';
import { createAuthority, issue } from '@howdah/pki';
import type { z } from 'zod';
import { TRUSTERS } from '../certificates/trusters.ts';
import { webhookManifests } from '../manifests.ts';
import { mutating } from '../mutating.ts';
import { configurationName, crdName } from '../names.ts';
import type { Settings } from '../settings.ts';
import { listen } from '../start.ts';
import { redirectConfiguration, redirectConversion } from './redirect.ts';

type Address = Record<'url' | 'caBundle', string>;

const CURE =
  'Give --webhook-host a name or an address by which it can. For kind, that is host.docker.internal with ' +
  'Docker Desktop, and on Linux the gateway in `docker network inspect kind`.';
const PROBE_TRIES = 100;

export async function serveFromSource(
  webhooks: Webhook[],
  host: WebhookHost,
  settings: z.output<typeof Settings>,
): Promise<ServedWebhooks | undefined> {
  const { app, clock, log } = host;
  const name = settings.WEBHOOK_HOST ?? 'localhost';
  const authority = await createAuthority(`${app.name} CA`, clock.now());
  const pair = await issue(authority, { commonName: app.name, dnsNames: [name] }, clock.now());
  const probe = probeFor(host);

  await using stack = new AsyncDisposableStack();
  const local = { ...settings, WEBHOOK_HOST: name, WEBHOOK_DRAIN_SECONDS: 0 };
  const served = stack.use(
    await listen([...webhooks, probe.hook], host, local, () => Promise.resolve({ pair, settled: true })),
  );
  const address = { url: `https://${name}:${served.port}`, caBundle: btoa(authority.cert) };

  const conversions = webhooks.filter(({ type }) => type === 'converting');
  const why = await probe.whyUnreachable(address);
  if (why !== undefined) {
    const message = `The API server cannot call the webhooks at ${address.url}. ${CURE}`;
    if (conversions.length > 0 || settings.WEBHOOK_HOST) throw new Error(`${message}\n${why}`);
    log.warn({ why }, `${message} Going on without them.`);
    return undefined;
  }

  for (const { kind, path } of conversions)
    stack.use(await redirectConversion(host, crdName(kind), { ...address, url: address.url + path }));
  for (const type of ['mutating', 'validating'] as const) {
    const entries = entriesFor(
      host,
      webhooks.filter((webhook) => webhook.type === type),
      address,
    );
    stack.use(await redirectConfiguration(host, TRUSTERS[type], configurationName(app), entries));
  }
  log.info({ url: address.url }, 'The cluster calls these webhooks until this process ends');
  const running = stack.move();
  return { whyNotReady: () => served.whyNotReady(), [Symbol.asyncDispose]: () => running.disposeAsync() };
}

function entriesFor({ app }: WebhookHost, webhooks: Webhook[], address: Address): object[] {
  const placement = { namespace: `${app.name}-system`, labels: {}, ...address };
  return webhookManifests({ ...app, webhooks: () => webhooks }, placement)?.configurations[0]?.webhooks ?? [];
}

/** A hook that only one ConfigMap leads to. That one is invalid, so it is never stored. */
function probeFor(host: WebhookHost): { hook: Webhook; whyUnreachable(at: Address): Promise<string | undefined> } {
  const { app, kube, clock } = host;
  const labels = { [`${app.group}/dev-probe`]: app.name };
  const options = { name: 'dev-probe', objectSelector: { matchLabels: labels }, timeoutSeconds: 3 };
  const called = new AbortController();
  const hook = mutating(ConfigMap, () => called.abort(), options);

  async function ask(address: Address): Promise<string | undefined> {
    const name = `probe.${configurationName(app)}`;
    await using stack = new AsyncDisposableStack();
    stack.use(await redirectConfiguration(host, TRUSTERS.mutating, name, entriesFor(host, [hook], address)));
    const invalid = { metadata: { name: '-', namespace: 'default', labels } };
    // The API server takes up a configuration a moment after it has stored it.
    for (let tries = 0; !called.signal.aborted; tries++) {
      if (tries === PROBE_TRIES) return 'It did not try to.';
      await sleep(clock, 100);
      await kube.create(ConfigMap, invalid, { fieldManager: 'dev' }).catch((error: unknown) => {
        if (!(error instanceof ApiError && error.code === 422)) throw error;
      });
    }
    return undefined;
  }
  return { hook, whyUnreachable: (address) => ask(address).catch(String) };
}
