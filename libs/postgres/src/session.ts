import { Client, DatabaseError, type ClientConfig } from 'pg';
import type { z } from 'zod';

export interface Session extends AsyncDisposable {
  /** For notifications, and for answers whose columns are not known. */
  readonly client: Client;
  /** Several statements separated by semicolons are one transaction. */
  run(sql: string, values?: unknown[]): Promise<void>;
  rows<Row>(schema: z.ZodType<Row>, sql: string, values?: unknown[]): Promise<Row[]>;
  row<Row>(schema: z.ZodType<Row>, sql: string, values?: unknown[]): Promise<Row>;
}

interface Hooks {
  /** Closes the connection, and so fails whatever is waiting on it. */
  signal?: AbortSignal;
  /** Runs each statement, of which it learns only the first word. */
  around?: <Answer>(verb: string, query: () => Promise<Answer>) => Promise<Answer>;
}

export async function startSession(
  config: ClientConfig,
  { signal, around = (_, query) => query() }: Hooks = {},
): Promise<Session> {
  signal?.throwIfAborted();
  const client = new Client(config);
  // A lost connection fails the next statement, which is where it is handled.
  client.on('error', () => undefined);
  const cut = (): void => void client.connection.stream.destroy();
  signal?.addEventListener('abort', cut);

  function query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    const verb = /\w+/.exec(sql)?.[0] ?? 'SQL';
    return around(verb, () =>
      client.query(sql, values).catch((error: unknown) => Promise.reject(withoutInput(error, verb))),
    );
  }

  const session: Session = {
    client,
    run: (sql, values) => query(sql, values).then(() => undefined),
    rows: async (schema, sql, values) => (await query(sql, values)).rows.map((row) => schema.parse(row)),
    row: async (schema, sql, values) => schema.parse((await query(sql, values)).rows[0]),
    async [Symbol.asyncDispose]() {
      await client.end();
      signal?.removeEventListener('abort', cut);
    },
  };

  try {
    await client.connect();
  } catch (error) {
    cut();
    signal?.removeEventListener('abort', cut);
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
