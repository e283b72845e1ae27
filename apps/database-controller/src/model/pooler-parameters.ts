/** `spec.pooler.parameters`. PgBouncer does not start with a setting that it cannot read, so each is checked here. */
import type { Database } from '@howdah/api';
import { malformedSetting } from '@howdah/postgres';
import type { Note } from './note.ts';

type Pooler = NonNullable<Database['spec']['pooler']>;
type Check = [form: RegExp, described: string];

const COUNT: Check = [/^(0|[1-9]\d{0,8})$/, 'a whole number'];
const SECONDS: Check = [/^\d{1,9}(\.\d{1,6})?$/, 'a number of seconds, with no unit'];
const SWITCH: Check = [/^[01]$/, '0 or 1'];
const NAMES: Check = [/^([a-z_]\w*(\.[a-z_]\w*)*( *, *|$))*$/, 'names of settings, separated by commas'];
const SQL: Check = [/^/, 'SQL'];

const each = (check: Check, names: string): [string, Check][] => names.split(/\s+/).map((name) => [name, check]);

const ALLOWED = new Map<string, Check>([
  ['pool_mode', [/^(transaction|session)$/, 'transaction or session']],
  ['max_client_conn', [/^([1-9]\d{0,4}|100000)$/, 'a whole number from 1 to 100000']],
  ['max_packet_size', [/^[1-9]\d{4,8}$/, 'a number of bytes, of at least 10000']],
  ['stats_period', [/^[1-9]\d{0,5}$/, 'a whole number of seconds, of at least 1']],
  ...each(
    COUNT,
    `default_pool_size min_pool_size reserve_pool_size max_db_connections max_db_client_connections
     max_user_connections max_user_client_connections max_prepared_statements`,
  ),
  ...each(
    SECONDS,
    `autodb_idle_timeout cancel_wait_timeout client_idle_timeout client_login_timeout idle_transaction_timeout query_timeout
     query_wait_timeout reserve_pool_timeout server_check_delay server_idle_timeout server_lifetime`,
  ),
  ...each(
    SWITCH,
    `application_name_add_host log_connections log_disconnections log_pooler_errors log_stats server_fast_close
     server_reset_query_always server_round_robin`,
  ),
  ...each(NAMES, 'ignore_startup_parameters track_extra_parameters'),
  ...each(SQL, 'server_check_query server_reset_query'),
]);

const OURS =
  /^(auth_|(client|server)_tls_|listen_|unix_socket_|tcp_|(admin|stats)_users$|peer_id$|server_(connect_timeout|login_retry)$)/;

const FIELDS = {
  pool_mode: 'poolMode',
  default_pool_size: 'defaultPoolSize',
  max_client_conn: 'maxClientConnections',
} as const;

/** A change is taken whole or not at all. */
export function acceptPoolerParameters(
  pooler: Pooler,
  before: Record<string, string> = {},
): { accepted: Record<string, string>; problem?: Note } {
  const given = Object.entries(pooler.parameters ?? {}).map(([key, value]): [string, string] => {
    const [name, text] = [key.toLowerCase(), String(typeof value === 'boolean' ? Number(value) : value).trim()];
    return [name, ALLOWED.get(name) === NAMES ? text.toLowerCase() : text];
  });
  const names = given.map(([name]) => name);
  const faults = given.flatMap(([name, value]) => {
    const fault = malformedSetting(name, value, names, 63) ?? refusal(name, value, pooler);
    return fault ? `spec.pooler.parameters.${name} ${fault}` : [];
  });
  if (faults.length === 0) return { accepted: Object.fromEntries(given) };
  const message = `${faults.join('; ')}. Correct or remove it. The settings accepted before stay in force.`;
  return { accepted: before, problem: { reason: 'InvalidPoolerParameters', message } };
}

function refusal(name: string, value: string, pooler: Pooler): string | undefined {
  const [form, described] = ALLOWED.get(name) ?? [];
  if (!form)
    return OURS.test(name)
      ? 'belongs to logins, TLS and following the primary, which Howdah sets up'
      : "is not among the settings of PgBouncer's that can be given";
  if (!form.test(value)) return `must be ${described ?? ''}`;
  const [, field] = Object.entries(FIELDS).find(([setting]) => setting === name) ?? [];
  return field && String(pooler[field] ?? value) !== value ? `differs from spec.pooler.${field}` : undefined;
}

/** All that the spec decides. */
export function poolerSettings(pooler: Pooler, accepted: Record<string, string>): Record<string, string> {
  const fields = Object.entries(FIELDS).flatMap(([name, field]) =>
    pooler[field] === undefined ? [] : [[name, String(pooler[field])] as const],
  );
  return {
    pool_mode: 'transaction',
    default_pool_size: '20',
    max_client_conn: '1000',
    ...accepted,
    ...Object.fromEntries(fields),
  };
}
