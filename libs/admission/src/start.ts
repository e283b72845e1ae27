import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { createSecureContext } from 'node:tls';
import { backoffMs, sleep } from '@howdah/clock';
import type { ServedWebhooks, Webhook, WebhookHost } from '@howdah/controller';
import type { KeyPair } from '@howdah/pki';
import type { z } from 'zod';
import { fromFolder } from './certificates/folder.ts';
import { selfRenewing } from './certificates/self-renewing.ts';
import type { CertificateSource } from './certificates/source.ts';
import { certificateErrors, certificateReads } from './metrics.ts';
import { refuseTwins, serviceName } from './names.ts';
import { route } from './requests.ts';
import type { Settings } from './settings.ts';

/** The certificate is checked this often, and sooner while something is amiss. */
const CHECKS = { firstMs: 500, longestMs: 10_000 };
/** How long a request that has begun can delay the exit. */
const FINISH_MS = 2000;

/** Here port 0 means any free one. */
export async function listen(
  webhooks: Webhook[],
  host: Omit<WebhookHost, 'parse'>,
  settings: z.output<typeof Settings>,
  certificate?: CertificateSource,
): Promise<ServedWebhooks & { port: number }> {
  refuseTwins(webhooks);
  const { app, kube, clock, log } = host;
  const dnsName = settings.WEBHOOK_HOST ?? `${serviceName(app)}.${kube.namespace}.svc`;
  const folder = settings.WEBHOOK_CERT_DIR;
  const check = certificate ?? (folder === undefined ? selfRenewing(webhooks, host, dnsName) : fromFolder(folder));

  const stopping = new AbortController();
  const handle = route(webhooks, host);
  // The API server waits 30 s at most, and closes an idle connection after 90 s. If we closed it first, a request
  // could be on its way.
  const limits = { requestTimeout: 30_000, headersTimeout: 30_000, keepAliveTimeout: 120_000 };
  const https = createServer(limits, (request, response) => {
    if (stopping.signal.aborted) response.setHeader('connection', 'close');
    handle(request, response);
  });
  await once(
    https.listen(settings.WEBHOOK_PORT, ['localhost', '127.0.0.1'].includes(dnsName) ? '127.0.0.1' : undefined),
    'listening',
  );

  let serving: (KeyPair & { expires: Date }) | undefined;
  let fault = 'it has not been read yet';

  function serveWith({ cert, key }: KeyPair): void {
    if (cert === serving?.cert && key === serving.key) return;
    // This throws for a key that does not fit, before anything has changed.
    createSecureContext({ cert, key });
    https.setSecureContext({ cert, key });
    serving = { cert, key, expires: new X509Certificate(cert).validToDate };
    log.info({ expires: serving.expires }, 'Serving webhooks with a new certificate');
  }

  async function keepCurrent(signal: AbortSignal): Promise<void> {
    for (let unsettled = 0; !signal.aborted;) {
      certificateReads.inc();
      try {
        const { pair, settled } = await check(signal);
        serveWith(pair);
        unsettled = settled ? 0 : unsettled + 1;
      } catch (err) {
        if (stopping.signal.aborted) return;
        unsettled++;
        certificateErrors.inc();
        fault = err instanceof Error ? err.message : String(err);
        log.error({ err }, "Cannot bring the webhooks' certificate up to date");
      }
      await sleep(clock, backoffMs(clock, unsettled || Infinity, CHECKS), signal);
    }
  }
  const checking = keepCurrent(stopping.signal);

  const address = https.address();
  return {
    port: typeof address === 'object' && address ? address.port : settings.WEBHOOK_PORT,
    whyNotReady() {
      if (!serving) return `The webhooks have no certificate: ${fault}`;
      return serving.expires.getTime() <= clock.now() ? "The webhooks' certificate has expired" : undefined;
    },
    async [Symbol.asyncDispose]() {
      stopping.abort();
      await checking;
      if (serving && settings.WEBHOOK_DRAIN_SECONDS > 0) await sleep(clock, settings.WEBHOOK_DRAIN_SECONDS * 1000);
      const closed = new AbortController();
      https.close(() => closed.abort());
      await sleep(clock, FINISH_MS, closed.signal);
      https.closeAllConnections();
    },
  };
}
