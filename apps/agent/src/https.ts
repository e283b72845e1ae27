import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request, type RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import type * as z from 'zod';

type Options = RequestOptions & { timeoutMs: number; body?: object | string };

export async function requestJson<Answer>(schema: z.ZodType<Answer>, options: Options): Promise<Answer> {
  return schema.parse(JSON.parse(await requestText(options)));
}

/** `fetch` would load undici, which takes more memory than all of the agent's own code. */
export async function requestText({ timeoutMs, body, ...options }: Options): Promise<string> {
  const sent = request({ ...options, agent: false, signal: AbortSignal.timeout(timeoutMs) });
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    sent
      .on('response', resolve)
      .on('error', reject)
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
  if (response.statusCode === 200) return text(response);
  await once(response.resume(), 'end');
  throw new Error(`${options.path ?? ''} answered with status ${response.statusCode ?? 0}`);
}
