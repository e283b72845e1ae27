/** PgBouncer's admin console. */
import { setTimeout } from 'node:timers/promises';
import { Port } from '@howdah/agent-protocol';
import { identifier } from '@howdah/postgres/quoting';
import { startSession } from '@howdah/postgres/session';
import * as z from 'zod';
import { LOOKUP } from './config.ts';

/** Undefined if it is not there, refuses or takes long. PAUSE answers only when all transactions have ended, and stays on. */
export async function tell(command: string): Promise<unknown[] | undefined> {
  try {
    const login = { host: '/tmp', port: Port.postgres, user: 'pgbouncer', database: 'pgbouncer' };
    await using session = await startSession(login, { signal: AbortSignal.timeout(2000) });
    return await session.rows(z.unknown(), command);
  } catch {
    return undefined;
  }
}

async function show<Row>(what: string, schema: z.ZodType<Row>): Promise<Row[]> {
  return schema.array().parse((await tell(`SHOW ${what}`)) ?? []);
}

export async function resume(): Promise<void> {
  // An agent may have died between a KILL and its RESUME.
  const databases = await show('DATABASES', z.object({ name: z.string(), paused: z.int() }));
  if (databases.some(({ name, paused }) => name === LOOKUP && paused)) await tell(`RESUME ${LOOKUP}`);
  for (;;) {
    const state = await show('STATE', z.object({ key: z.string(), value: z.string() }));
    if (state.some(({ key, value }) => key === 'paused' && value === 'no')) return;
    if (!(await tell('RESUME'))) await setTimeout(100);
  }
}

/** Each connection is closed once its client has let go of it. */
export async function reconnect(database?: string): Promise<void> {
  await tell(`RECONNECT ${database === undefined ? '' : identifier(database)}`);
}

const Pool = z.object({
  database: z.string(),
  cl_active: z.int(),
  cl_waiting: z.int(),
  sv_active: z.int(),
  sv_idle: z.int(),
  sv_used: z.int(),
  sv_tested: z.int(),
  sv_login: z.int(),
});
export type Pool = z.infer<typeof Pool>;

/** One for each role and database that clients use. */
export async function pools(): Promise<Pool[]> {
  return (await show('POOLS', Pool)).filter(({ database }) => ![LOOKUP, 'pgbouncer'].includes(database));
}

const Socket = z.object({
  id: z.coerce.string(),
  database: z.string(),
  addr: z.string(),
  local_port: z.int(),
  ptr: z.string(),
  link: z.string().nullable(),
});

/** A query that was sent to a lost node would be sent again for a quarter of an hour. */
export async function endClientsOf(isLost: (server: z.infer<typeof Socket>) => boolean): Promise<void> {
  const lost = (await show('SERVERS', Socket)).filter((server) => server.link && isLost(server));
  if (lost.length === 0) return;
  for (const { id, link } of await show('CLIENTS', Socket))
    if (lost.some(({ ptr }) => ptr === link)) await tell(`KILL_CLIENT ${id}`);
  // A client whose password is being looked up is in no list. PgBouncer refuses this while it is paused.
  if (lost.some(({ database }) => database === LOOKUP) && (await tell(`KILL ${LOOKUP}`)))
    await tell(`RESUME ${LOOKUP}`);
}
