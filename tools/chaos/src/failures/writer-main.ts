/** Clients that write until standard input ends, and print each commit that was acknowledged and each error. */
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { Client } from 'pg';
import { Plan, type Attempt, type Writer } from './plan.ts';

const input = createInterface(process.stdin);
const { login, writers } = Plan.parse(JSON.parse(String(await once(input, 'line'))));
const stopping = new AbortController();
input.on('close', () => stopping.abort());

const INSERT = `INSERT INTO commits VALUES ($1)
  RETURNING current_setting('server_version_num') || '/' || left(pg_walfile_name(pg_current_wal_insert_lsn()), 8) AS "primary"`;

async function connect({ host, route, asynchronous }: Writer): Promise<Client> {
  // A client of a Service must give up on a lost node by itself. One of the pooler just waits.
  const limits =
    route === 'direct' ? { connectionTimeoutMillis: 1000, query_timeout: 2000 } : { query_timeout: 60_000 };
  const client = new Client({ ...login, host, ssl: { ca: login.ca, checkServerIdentity: () => undefined }, ...limits });
  client.on('error', () => undefined);
  await client.connect();
  if (asynchronous) await client.query('SET synchronous_commit = off');
  return client;
}

async function write(writer: Writer): Promise<void> {
  const tell = (attempt: Omit<Attempt, 'writer' | 'at'>): void =>
    console.log(JSON.stringify({ writer: writer.name, at: Date.now(), ...attempt }));
  let client: Client | undefined;
  while (!stopping.signal.aborted) {
    const id = crypto.randomUUID();
    try {
      client ??= await connect(writer);
      await client.query('BEGIN');
      const { rows } = await client.query<{ primary: string }>(INSERT, [id]);
      const sent = Date.now();
      await client.query('COMMIT');
      tell({ id, sent, ...rows[0] });
      if (writer.reconnects) await client.end();
      if (writer.reconnects) client = undefined;
    } catch (error) {
      tell({ error: error instanceof Error ? error.message : String(error) });
      client?.connection.stream.destroy();
      client = undefined;
    }
    await setTimeout(writer.reconnects ? 100 : 25);
  }
}

for (const writer of writers) void write(writer);
await once(stopping.signal, 'abort');
process.stdout.write('', () => process.exit(0));
