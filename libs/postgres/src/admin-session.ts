/** How a controller logs in: as the superuser, over verified TLS, with a span for each statement. */
import { checkServerIdentity } from 'node:tls';
import { inSpan } from '@howdah/telemetry';
import { asOptions, sessionSettings } from './session-settings.ts';
import { startSession, type Session } from './session.ts';

export interface Target {
  /** Where to connect: a name, or a pod's address. */
  host: string;
  port: number;
  /** The name that the server's certificate must have. */
  serverName: string;
  /** The server's major version. */
  version: number;
  /** The Database's CA, and the administrator's client certificate, in PEM. With the `sslmode` verify-ca, no name is checked. */
  tls: { ca: string; cert: string; key: string; sslmode?: string };
  /** Closes the connection, and so fails whatever is waiting on it. */
  signal: AbortSignal;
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

export function openSession(
  { host, port, serverName, version, tls, signal }: Target,
  database = 'postgres',
): Promise<Session> {
  return startSession(
    {
      host,
      port,
      database,
      user: 'postgres',
      application_name: 'howdah',
      ssl: {
        ...tls,
        checkServerIdentity: (_, certificate) =>
          tls.sslmode === 'verify-ca' ? undefined : checkServerIdentity(serverName, certificate),
      },
      options: asOptions({ ...sessionSettings(version, { superuser: true }), ...CONTROLLER_SETTINGS }),
      connectionTimeoutMillis: 3000,
    },
    {
      signal,
      around: (verb, query) =>
        inSpan(
          `sql ${verb}`,
          { 'db.system.name': 'postgresql', 'db.namespace': database, 'db.operation.name': verb },
          query,
        ),
    },
  );
}
