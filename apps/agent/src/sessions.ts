/** How the agent logs in to PostgreSQL. Every session has the settings that all of Howdah's have. */
import { existsSync, readFileSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import { Path, Port } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import { startSession, type Session } from '@howdah/postgres/session';
import { asOptions, sessionSettings } from '@howdah/postgres/session-settings';
import * as z from 'zod';

export interface Login {
  /** The server's major version. */
  version: number;
  /** Default: `postgres`, for both. */
  user?: string;
  database?: string;
  /** For a local session. Default: the instance's. */
  port?: number;
  /** One that is undefined stays as the server, the database or the role has it. */
  settings?: Record<string, string | undefined>;
}

/** So that the server notices when a Job has been ended, and rolls back. */
export const CHECK_CLIENT = { client_connection_check_interval: '2s' };

/** As libpq's `options`, or PGOPTIONS. */
export function optionsFor({ version, user = 'postgres', settings }: Login): string {
  const all = Object.entries({ ...sessionSettings(version, { superuser: user === 'postgres' }), ...settings });
  return asOptions(Object.fromEntries(all.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]))));
}

/** Through a Unix socket in this folder. */
export function localSession(login: Login, socket: string = Path.socket, signal?: AbortSignal): Promise<Session> {
  const { user = 'postgres', database = 'postgres', port = Port.postgres } = login;
  const config = { host: socket, port, user, database, application_name: 'howdah agent' };
  return startSession({ ...config, options: optionsFor(login) }, { signal });
}

/** From an instance to another, by its address, which no certificate names. */
export function peerSession(host: string, login: Login): Promise<Session> {
  return startSession({
    host,
    port: Port.postgres,
    user: 'postgres',
    database: 'postgres',
    application_name: 'howdah agent',
    ssl: { ...clientTls('trust.crt'), checkServerIdentity: () => undefined },
    connectionTimeoutMillis: 3000,
    query_timeout: 10_000,
    // The lock of a replica that is lost must not outlast it.
    options: optionsFor({ ...login, settings: { idle_session_timeout: '150s', ...login.settings } }),
  });
}

/** From a Job, with the certificate in its pod. */
export function remoteSession(host: string, login: Login): Promise<Session> {
  const { user = 'postgres', database = 'postgres', settings } = login;
  return startSession({
    host,
    port: Port.postgres,
    user,
    database,
    application_name: 'howdah job',
    ssl: { ...clientTls(), ...(sslMode() === 'verify-ca' && { checkServerIdentity: () => undefined }) },
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    options: optionsFor({ ...login, settings: { ...CHECK_CLIENT, ...settings } }),
  });
}

/** The same, for psql and its kin. */
export function remoteEnvironment(host: string, login: Login): NodeJS.ProcessEnv {
  return {
    PGHOST: host,
    PGUSER: login.user ?? 'postgres',
    PGDATABASE: login.database ?? 'postgres',
    PGSSLMODE: sslMode(),
    PGSSLROOTCERT: `${Path.tls}/ca.crt`,
    PGSSLCERT: `${Path.tls}/tls.crt`,
    PGSSLKEY: `${Path.tls}/tls.key`,
    PGCONNECT_TIMEOUT: '10',
    PGAPPNAME: 'howdah job',
    PGOPTIONS: optionsFor({ ...login, settings: { ...CHECK_CLIENT, ...login.settings } }),
  };
}

/** `verify-ca` where the server's certificate lacks the Service's name. The CAs are then limited to the names that it has. */
function sslMode(): string {
  return existsSync(`${Path.tls}/sslmode`) ? readFileSync(`${Path.tls}/sslmode`, 'utf8') : 'verify-full';
}

/** Read afresh each time, since the kubelet renews the files. */
export function clientTls(authority = 'ca.crt'): Pick<ConnectionOptions, 'ca' | 'cert' | 'key'> {
  const [ca, cert, key] = [authority, 'tls.crt', 'tls.key'].map((name) => readFileSync(`${Path.tls}/${name}`));
  return { ca, cert, key };
}

/** Of a query with one column of text. */
export async function textsOf(session: Session, sql: string, values?: unknown[]): Promise<string[]> {
  return (await session.rows(z.record(z.string(), z.string()), sql, values)).flatMap((row) => Object.values(row));
}

/** The logical databases that take connections. */
export function databasesOf(session: Session): Promise<string[]> {
  return textsOf(session, 'SELECT datname FROM pg_database WHERE datallowconn AND datconnlimit <> -2');
}

/** Those of the session's database. Only for a scratch copy. */
export async function rollBackPrepared(session: Session): Promise<void> {
  for (const gid of await textsOf(session, 'SELECT gid FROM pg_prepared_xacts WHERE database = current_database()'))
    await session.run(`ROLLBACK PREPARED ${literal(gid)}`);
}
