/** Webhooks under `npm run dev`: the cluster calls this process in place of the app's Service, until it ends. */
import type { ServedWebhooks, Webhook, WebhookHost } from '@howdah/controller';
import { createAuthority, issue } from '@howdah/pki';
import type { z } from 'zod';
import { TRUSTERS } from '../certificates/trusters.ts';
import { configurationName, crdName } from '../names.ts';
import type { Settings } from '../settings.ts';
import { listen } from '../start.ts';
import { probeFor } from './probe.ts';
import { redirectConfiguration, redirectConversion } from './redirect.ts';

const CURE =
  'Give --webhook-host a name or an address by which it can. For kind, that is host.docker.internal with ' +
  'Docker Desktop, and on Linux the gateway in `docker network inspect kind`.';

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
    const ofType = webhooks.filter((webhook) => webhook.type === type);
    stack.use(await redirectConfiguration(host, TRUSTERS[type], configurationName(app), ofType, address));
  }
  log.info({ url: address.url }, 'The cluster calls these webhooks until this process ends');
  for (const { kind } of conversions) {
    const command = `kubectl get ${kind.plural}.${kind.version}.${kind.group}`;
    stack.defer(() => log.info(`While nothing converts ${kind.plural}, read them with: ${command}`));
  }
  const running = stack.move();
  return { whyNotReady: () => served.whyNotReady(), [Symbol.asyncDispose]: () => running.disposeAsync() };
}
