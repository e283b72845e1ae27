/** Patroni's REST API, over verified TLS with the administrator's certificate. */
import { Port } from '@howdah/agent-protocol';
import type { Target } from '@howdah/postgres';
import { Client } from 'undici';
import * as z from 'zod';

/** How Patroni says that what a request expected to find is not so. */
const NOT_APPLICABLE = [412, 503];

async function call(
  { host, serverName, tls, signal }: Target,
  path: string,
  body?: object,
  tolerated = NOT_APPLICABLE,
): Promise<string> {
  const client = new Client(`https://${host.includes(':') ? `[${host}]` : host}:${Port.patroni}`, {
    connect: { ...tls, servername: serverName, timeout: 3000 },
    headersTimeout: body ? 45_000 : 3000,
  });
  try {
    const response = await client.request({
      method: body ? 'POST' : 'GET',
      path,
      body: body && JSON.stringify(body),
      signal,
    });
    const text = await response.body.text();
    if (response.statusCode < 300 || (body && tolerated.includes(response.statusCode))) return text;
    throw new Error(`Patroni answered ${path} with status ${response.statusCode}: ${text.slice(0, 200)}`);
  } finally {
    await client.destroy();
  }
}

/** The settings that wait for a restart. Undefined if none is pending. */
export async function pendingSettings(target: Target): Promise<string[] | undefined> {
  const Answer = z.object({
    pending_restart: z.boolean().optional(),
    pending_restart_reason: z.looseObject({}).default({}),
  });
  const answer = Answer.parse(JSON.parse(await call(target, '/patroni')));
  return answer.pending_restart ? Object.keys(answer.pending_restart_reason) : undefined;
}

export async function reload(target: Target): Promise<void> {
  await call(target, '/reload', {});
}

export async function restartIfPending(target: Target): Promise<void> {
  await call(target, '/restart', { restart_pending: true });
}

export async function switchOver(target: Target, leader: string, candidate?: string): Promise<void> {
  await call(target, '/switchover', { leader, candidate });
}

export async function failOver(target: Target, candidate: string): Promise<void> {
  await call(target, '/failover', { candidate }, []);
}

export async function rebuild(target: Target): Promise<void> {
  await call(target, '/reinitialize', {});
}
