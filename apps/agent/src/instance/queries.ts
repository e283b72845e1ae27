/** The user's own queries, as metrics. One that fails costs no other series, and says so in a series of its own. */
import { Path, Port, type Query } from '@howdah/agent-protocol';
import { startSession } from '@howdah/postgres/session';
import { Gauge, Registry, type Metric } from 'prom-client';
import * as z from 'zod';
import { log } from '../log.ts';
import { causeOf } from '../sql-errors.ts';
import { metricsOf, MOST_ROWS, type Table } from './query-metrics.ts';

/** For all of them together, which leaves a scrape its usual ten seconds. */
const BUDGET_MS = 7000;
const LONGEST_QUERY_MS = 5000;
/** The agent shares its container's memory with PostgreSQL. */
const MOST_BYTES = 2 ** 21;

/** How each query went at the last scrape. */
const last = new Map<string, { ms: number; cause?: string }>();

export async function runQueries(queries: Query[]): Promise<string> {
  const deadline = performance.now() + BUDGET_MS;
  const registry = new Registry();
  const help = '1 if it failed. The log says why.';
  const failed = new Gauge({ name: 'howdah_query_failed', help, labelNames: ['query'], registers: [registry] });

  // The quickest first, so that those which run out of time take none from the others.
  const tookMs = ({ name }: Query): number => last.get(name)?.ms ?? 0;
  for (const query of queries.toSorted((a, b) => tookMs(a) - tookMs(b))) {
    const began = performance.now();
    const cause = await fetchRows(query, deadline - began)
      .then((table) => register(registry, table ? metricsOf(query, table) : new Map<string, Metric>()))
      .catch(causeOf);
    if (cause && cause !== last.get(query.name)?.cause) log(`Query ${query.name} failed: ${cause}`, 'ERROR');
    last.set(query.name, { ms: performance.now() - began, cause });
    failed.set({ query: query.name }, cause ? 1 : 0);
  }
  return registry.metrics();
}

function register(registry: Registry, metrics: Map<string, Metric>): undefined {
  if (metrics.keys().some((name) => registry.getSingleMetric(name)))
    throw new Error('two columns come to the same name');
  for (const metric of metrics.values()) registry.registerMetric(metric);
}

/** Undefined where it is not to run. Howdah's settings are on the role, and leave it the application's time zone. */
async function fetchRows({ sql, database = 'postgres', primary }: Query, leftMs: number): Promise<Table | undefined> {
  if (leftMs < 1) throw new Error(`the queries before it took all ${BUDGET_MS / 1000} s`);
  const timeoutMs = Math.floor(Math.min(leftMs, LONGEST_QUERY_MS));
  await using session = await startSession(
    {
      host: Path.socket,
      port: Port.postgres,
      user: 'howdah_monitor',
      database,
      application_name: 'howdah queries',
      options: `-c default_transaction_read_only=on -c statement_timeout=${timeoutMs}`,
    },
    { signal: AbortSignal.timeout(timeoutMs + 2000) },
  );
  const { replica } = await session.row(z.object({ replica: z.boolean() }), 'SELECT pg_is_in_recovery() AS replica');
  if (primary && replica) return undefined;

  // A cursor sends no more rows than are asked for.
  await session.run('BEGIN');
  await session.run(`DECLARE query CURSOR FOR ${sql}`);
  const { stream } = session.client.connection;
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    if ((bytes += chunk.length) > MOST_BYTES) stream.destroy(new Error('its rows are larger than 2 MB'));
  });
  const asText = { getTypeParser: () => String };
  return await session.client.query({ text: `FETCH ${MOST_ROWS + 1} FROM query`, rowMode: 'array', types: asText });
}
