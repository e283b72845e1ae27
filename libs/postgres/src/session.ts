import { checkServerIdentity } from 'node:tls';
import { inSpan } from '@howdah/telemetry';
import { Client, DatabaseError } from 'pg';
import type { z } from 'zod';
import { asOptions, sessionSettings } from './session-settings.ts';

export interface Target {
  /** Where to connect: a name, or a pod's address. */
  host: string;
  port: number;
  /** The name that the server's certificate must have. */
  serverName: string;
  /** The server's major version. */
  version: number;
  /** The Database's CA, and the administrator's client certificate, in PEM. */
  tls: { ca: string; cert: string; key: string };
  /** Closes the connection, and so fails whatever is waiting on it. */
  signal: AbortSignal;
}

export interface Session extends AsyncDisposable {
  /** Several statements separated by semicolons are one transaction. */
  run(sql: string, values?: unknown[]): Promise<void>;
  rows<Row>(schema: z.ZodType<Row>, sql: string, values?: unknown[]): Promise<Row[]>;
  row<Row>(schema: z.ZodType<Row>, sql: string, values?: unknown[]): Promise<Row>;
}

/** What a controller's sessions have, beyond the settings of all of Howdah's. */
const CONTROLLER_SETTINGS = {
  statement_timeout: '30s',
  lock_timeout: '10s',
  // A controller that freezes must not hold its locks for ever.
  idle_session_timeout: '60s',
  idle_in_transaction_session_timeout: '60s',
  // A statement may hold a verifier, and each of these would show it whole.
  log_statement: 'none',
  log_min_error_statement: 'panic',
  log_min_duration_statement: '-1',
  log_min_duration_sample: '-1',
  log_transaction_sample_rate: '0',
  track_activities: 'off',
  'pg_stat_statements.track_utility': 'off',
};

export async function openSession(
  { host, port, serverName, version, tls, signal }: Target,
  database = 'postgres',
): Promise<Session> {
  signal.throwIfAborted();
  const client = new Client({
    host,
    port,
    database,
    user: 'postgres',
    application_name: 'howdah',
    ssl: { ...tls, checkServerIdentity: (_, certificate) => checkServerIdentity(serverName, certificate) },
    options: asOptions({ ...sessionSettings(version, { superuser: true }), ...CONTROLLER_SETTINGS }),
    connectionTimeoutMillis: 3000,
  });
  // A lost connection fails the next statement, which is where it is handled.
  client.on('error', () => undefined);
  const cut = (): void => void client.connection.stream.destroy();
  signal.addEventListener('abort', cut);

  function query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    const verb = /\w+/.exec(sql)?.[0] ?? 'SQL';
    const attributes = { 'db.system.name': 'postgresql', 'db.namespace': database, 'db.operation.name': verb };
    return inSpan(`sql ${verb}`, attributes, () =>
      client.query(sql, values).catch((error: unknown) => Promise.reject(withoutInput(error, verb))),
    );
  }

  const session: Session = {
    run: (sql, values) => query(sql, values).then(() => undefined),
    rows: async (schema, sql, values) => (await query(sql, values)).rows.map((row) => schema.parse(row)),
    row: async (schema, sql, values) => schema.parse((await query(sql, values)).rows[0]),
    async [Symbol.asyncDispose]() {
      await client.end();
      signal.removeEventListener('abort', cut);
    },
  };

  try {
    await client.connect();
  } catch (error) {
    cut();
    signal.removeEventListener('abort', cut);
    throw error;
  }
  return session;
}

/** What the server said, for the errors whose message has been replaced. */
const originals = new WeakMap<Error, string>();

/** PostgreSQL quotes what it could not read, which may be a secret, and a message goes on to logs, spans and status. */
function withoutInput(error: unknown, verb: string): Error {
  if (!(error instanceof Error)) return new Error(String(error));
  const state = sqlState(error) ?? '';
  if (!/^(22|42601)/.test(state)) return error;
  originals.set(error, error.message);
  error.stack =
    error.message = `PostgreSQL could not read a ${verb} statement or one of its values (SQLSTATE ${state}).`;
  return error;
}

/** The server's own words, if it refused a statement. They may quote it, so ask only about one that holds no secret. */
export function refusalIn(error: unknown): string | undefined {
  return error instanceof DatabaseError ? (originals.get(error) ?? error.message) : undefined;
}

/** The SQLSTATE of an error that the server sent. Any other error has none. */
export function sqlState(error: unknown): string | undefined {
  return error instanceof DatabaseError ? error.code : undefined;
}
