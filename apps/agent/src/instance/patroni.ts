/** What this instance's Patroni knows of all members. */
import type { RequestOptions } from 'node:https';
import { Port } from '@howdah/agent-protocol';
import * as z from 'zod';
import { requestJson, requestText } from '../https.ts';
import { clientTls } from '../sessions.ts';

const Member = z.object({
  name: z.string(),
  role: z.string(),
  state: z.string(),
  host: z.string().optional(),
  timeline: z.int().optional(),
  /** The bytes of WAL that a replica has not received, or `unknown`. */
  lag: z.union([z.number(), z.string()]).optional(),
});
export type Member = z.infer<typeof Member>;

const Config = z.object({ synchronous_mode: z.union([z.boolean(), z.string()]), maximum_lag_on_failover: z.number() });

function own(path: string): RequestOptions {
  // No certificate names the loopback address.
  return { host: '127.0.0.1', port: Port.patroni, path, ...clientTls(), checkServerIdentity: () => undefined };
}

function ask<Answer>(schema: z.ZodType<Answer>, path: string): Promise<Answer> {
  return requestJson(schema, { ...own(path), timeoutMs: 2000 });
}

/** Of this instance's PostgreSQL, unless it has become the primary. Resolves once it is up again. */
export async function restart(): Promise<void> {
  await requestText({ ...own('/restart'), method: 'POST', body: { role: 'replica' }, timeoutMs: 120_000 });
}

export async function members(): Promise<Member[]> {
  return (await ask(z.object({ members: z.array(Member) }), '/cluster')).members;
}

export function leads({ role }: Member): boolean {
  return role === 'leader' || role === 'standby_leader';
}

/** The replicas that Patroni would promote. */
export async function candidates(): Promise<Member[]> {
  const { synchronous_mode: synchronous, maximum_lag_on_failover: mostLag } = await ask(Config, '/config');
  return (await members()).filter(({ role, lag }) =>
    synchronous ? ['sync_standby', 'quorum_standby'].includes(role) : role === 'replica' && Number(lag) <= mostLag,
  );
}
