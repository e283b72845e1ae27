/** From an HTTP request to a hook and back. */
import type { IncomingMessage, RequestListener } from 'node:http';
import type { Webhook, WebhookHost } from '@howdah/controller';
import { inSpan } from '@howdah/telemetry';
import { inFlight, latency, panics, requests } from './metrics.ts';
import { BadReview } from './review.ts';

/** An admission request holds two objects of up to 3 MiB each. A conversion request holds a whole list. */
const LIMIT_MIB = { validating: 7, mutating: 7, converting: 32 };

interface Answer {
  code: number;
  body: string;
}

export function route(
  webhooks: Webhook[],
  { app, kube, log: appLog }: Pick<WebhookHost, 'app' | 'kube' | 'log'>,
): RequestListener {
  const byPath = new Map(webhooks.map((webhook) => [webhook.path, webhook]));
  // A series that appears only with its first error has no rate for an alert to see.
  for (const webhook of byPath.keys()) for (const code of [200, 500]) requests.inc({ webhook, code }, 0);

  async function answer(webhook: Webhook, request: IncomingMessage, signal: AbortSignal): Promise<Answer> {
    const log = appLog.child({ webhook: webhook.path });
    if (request.method !== 'POST') return { code: 405, body: 'Send a review with POST.' };
    const limit = LIMIT_MIB[webhook.type];
    try {
      return await inSpan(`webhook ${webhook.path}`, { 'webhook.type': webhook.type }, async () => {
        const text = await read(request, limit * 2 ** 20);
        if (text === undefined) return { code: 413, body: `The request is larger than ${limit} MiB.` };
        const review = parseJson(text, webhook.type === 'converting' && /\d{16}/.test(text));
        return { code: 200, body: JSON.stringify(await webhook.answer(review, { kube, log, signal })) };
      });
    } catch (err) {
      if (err instanceof BadReview) return { code: 400, body: err.message };
      panics.inc();
      log.error({ err }, 'The webhook failed');
      // Not a refusal, so that the hook's failurePolicy applies. The error itself is not for every client to see.
      return { code: 500, body: `The webhook failed. See the log of ${app.name}.` };
    }
  }

  return (request, response) => {
    const webhook = byPath.get(request.url?.split('?', 1)[0] ?? '');
    if (!webhook) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end(`${app.name} has no such webhook.`);
      return;
    }
    const labels = { webhook: webhook.path };
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    const stopTimer = latency.startTimer(labels);
    inFlight.inc(labels);
    void answer(webhook, request, gone.signal).then(({ code, body }) => {
      inFlight.dec(labels);
      requests.inc({ ...labels, code });
      stopTimer();
      response.writeHead(code, { 'content-type': code === 200 ? 'application/json' : 'text/plain' }).end(body);
    });
  };
}

/** Undefined if there is too much. The rest is then read and thrown away, so that the client gets its answer. */
function read(request: IncomingMessage, limit: number): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else chunks.length = 0;
    });
    request.once('end', () => resolve(size <= limit ? Buffer.concat(chunks).toString() : undefined));
    request.once('error', () => reject(new BadReview('The request was cut short.')));
  });
}

/** Node has it, and TypeScript's libs do not yet. */
declare const JSON: typeof globalThis.JSON & { rawJSON(text: string): unknown };

/** A conversion returns whole objects, so an integer that a number would round has to pass through as its text. */
function keepExact(_key: string, value: unknown, { source = '' }: { source?: string } = {}): unknown {
  return /^-?\d+$/.test(source) && !Number.isSafeInteger(value) ? JSON.rawJSON(source) : value;
}

function parseJson(text: string, exact: boolean): unknown {
  try {
    return JSON.parse(text, exact ? keepExact : undefined);
  } catch {
    throw new BadReview('The request is not JSON.');
  }
}
