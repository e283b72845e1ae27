/** The checks on `spec.parameters` that need no server. */
import type { Database } from '@howdah/api';
import { malformedSetting, settingText } from '@howdah/postgres';
import { amountIn, isOn, valueFault } from '@howdah/postgres/setting-values';

/** The settings that a replica must have at least as high as its primary, with Patroni's default and its floor. */
export const LIMITS: Record<string, { standard: number; least: number }> = {
  max_connections: { standard: 100, least: 25 },
  max_locks_per_transaction: { standard: 64, least: 32 },
  max_prepared_transactions: { standard: 0, least: 0 },
  max_wal_senders: { standard: 24, least: 20 },
  max_worker_processes: { standard: 8, least: 2 },
};

export const REPLICATION_SLOTS = 24;

const FLOORS = new Map([
  ['max_replication_slots', 20],
  // For Patroni, the archive and a controller, when the application has taken all the rest.
  ['superuser_reserved_connections', 3],
]);

export const PRELOAD = 'shared_preload_libraries';

const WAL_SIZE = {
  context: 'sighup',
  type: 'integer',
  unit: 'MB',
  least: 32,
  most: 2 ** 31 - 1,
  choices: null,
} as const;

const REFUSED: [RegExp, string][] = [
  [/^ssl(_|$)|^password_encryption$/, 'belongs to TLS and logins, which Howdah sets up'],
  [/^archive_(mode|library)$|^recovery_/, 'belongs to archiving and recovery, which Howdah sets up'],
  [/^shared_preload_libraries$/, 'has a field of its own, spec.shared_preload_libraries'],
  [/_command$/, 'runs a command'],
  [
    /_(file|filename|keyfile|directory|directories|libraries|library(_path)?|control_path|destdir)$|^include(_|$)|^jit_provider$/,
    'names a file',
  ],
  [
    /^(listen_addresses|port|cluster_name|hot_standby|wal_log_hints|wal_keep_size|synchronous_standby_names)$/,
    'belongs to Patroni',
  ],
  [/^(primary_|unix_socket_|howdah\.)/, 'belongs to Patroni'],
  [
    /^(logging_collector|log_destination|log_rotation_(age|size)|log_truncate_on_rotation|log_file_mode)$/,
    "would take the log away from the pod's output",
  ],
  [/^transaction_(isolation|read_only|deferrable)$/, 'holds for one transaction only: put default_ before its name'],
];

const isOff = (value: string): boolean => /^(off|false|no|0)$/i.test(value);

/** These are refused unless they have a value that does no harm. */
const HARMFUL: [RegExp, (value: string) => boolean, string][] = [
  [/^(fsync|full_page_writes)$/, isOn, 'must be on, or a crash damages the data, and the replicas and backups with it'],
  [
    /^(data_sync_retry|ignore_checksum_failure|ignore_invalid_pages|zero_damaged_pages)$/,
    isOff,
    'must be off, or damaged data is lost or passed on without an error',
  ],
  [
    /^default_transaction_read_only$/,
    isOff,
    'must be off, since Writable promises writes. Give Users ReadOnly access instead',
  ],
  [/^lo_compat_privileges$/, isOff, 'must be off, or every User can read and change every large object'],
  [
    /^session_replication_role$/,
    (value) => /^(origin|local)$/i.test(value),
    'must be origin, or no foreign key is checked and no trigger runs',
  ],
  [
    /^(allow_in_place_tablespaces|allow_system_table_mods|ignore_system_indexes|jit_dump_bitcode|log_statement_stats|(pre|post)_auth_delay|send_abort_for_\w+|debug_discard_caches)$/,
    isOff,
    "is for PostgreSQL's own developers, and reaches Howdah's sessions too",
  ],
  [/^(debug_io_direct|wal_consistency_checking)$/, (value) => value === '', "is for PostgreSQL's own developers"],
  [/^(bonjour|db_user_namespace)$/, isOff, 'must be off, or nobody can connect'],
  [/^huge_pages$/, (value) => !isOn(value), 'must be try or off, since the pod is given no huge pages'],
  [/^old_snapshot_threshold$/, (value) => value === '-1', 'must be -1, or a long query may miss rows'],
  [
    /^wal_receiver_status_interval$/,
    (value) => (amountIn('s', value) ?? 1) >= 1,
    'must be at least 1s, or replicas stop confirming commits',
  ],
  // A reload passes over such a value, and the next start, perhaps months later, fails on it.
  [
    /^(commit_timestamp|multixact_member|multixact_offset|notify|serializable|subtransaction|transaction)_buffers$/,
    (value) => Math.round(amountIn('8kB', value) ?? 0) % 16 === 0,
    'must be a multiple of 16 blocks, which is 128kB',
  ],
  // These act before a session's own settings do, or on replication, which has none.
  [
    /^(transaction_timeout|idle_session_timeout|tcp_user_timeout|wal_(sender|receiver)_timeout)$/,
    (value) => (amountIn('ms', value) || Infinity) >= 1000,
    'must be 0 or at least 1s, or it cuts off logins and replication',
  ],
];

/** Without enough of each, PostgreSQL cannot start on data that has used it. */
const NEEDED_BY_DATA = ['max_prepared_transactions', 'max_replication_slots', 'wal_level'];

/** Parameters as PostgreSQL reads them: lower-case names and text values. */
export function asText(parameters: Database['spec']['parameters'] = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, value]) => [name.toLowerCase(), settingText(value)]),
  );
}

/** For each parameter that is refused whatever the server would say, why. */
export function refusals(parameters: Database['spec']['parameters'] = {}, synchronous = false): Record<string, string> {
  const names = Object.keys(parameters).map((name) => name.toLowerCase());
  const faults = Object.entries(asText(parameters)).flatMap(([name, value]) => {
    const fault = malformedSetting(name, value, names, 127) ?? refusal(name, value, synchronous);
    return fault ? [[name, fault] as const] : [];
  });
  return { ...overReserved(asText(parameters)), ...Object.fromEntries(faults) };
}

/** PostgreSQL does not start with that. */
function overReserved(parameters: Record<string, string>): Record<string, string> {
  const {
    superuser_reserved_connections: own = 3,
    reserved_connections: other = 0,
    max_connections: all = 100,
  } = parameters;
  if (!(Number(own) + Number(other) >= Number(all))) return {};
  const given = ['superuser_reserved_connections', 'reserved_connections'].filter((name) => name in parameters);
  return Object.fromEntries(given.map((name) => [name, `leaves none of the ${all} of max_connections unreserved`]));
}

/** A setting that was accepted without synchronous replication must not undo it once it is on. */
export function inForce(accepted: Record<string, string>, synchronous: boolean): Record<string, string> {
  const { synchronous_commit: commit = 'on', ...rest } = accepted;
  return refusal('synchronous_commit', commit, synchronous) ? rest : accepted;
}

function refusal(name: string, value: string, synchronous: boolean): string | undefined {
  if (name === 'wal_level' && !['replica', 'logical'].includes(value.toLowerCase()))
    return 'must be replica or logical';
  if (name === 'synchronous_commit' && synchronous && /^(off|local|remote_write|false|no|0)$/i.test(value))
    return 'lets a failover lose commits, which needs spec.synchronous: false';
  // PostgreSQL reloads less than two segments without complaint, and then refuses to start with it.
  if (/^(min|max)_wal_size$/.test(name)) return valueFault(WAL_SIZE, value);
  if (name === 'output_plugin_libraries') return /^[-\w, ]*$/.test(value) ? undefined : 'must be names, and no paths';
  const least = FLOORS.get(name) ?? LIMITS[name]?.least;
  if (least !== undefined && !(/^\d+$/.test(value) && Number(value) >= least))
    return `must be a whole number of at least ${least}`;
  const harm = HARMFUL.find(([pattern, isHarmless]) => pattern.test(name) && !isHarmless(value))?.[2];
  return harm ?? REFUSED.find(([pattern]) => pattern.test(name))?.[1];
}

/**
 * Patroni itself drops a number or a switch that PostgreSQL would not take, so these cannot make its file unreadable.
 * The one library here comes with every PostgreSQL.
 */
export function isSafeUnchecked(name: string, value: string): boolean {
  if (name === PRELOAD) return value === 'pg_stat_statements';
  return /^(on|off|logical|-?[\d.]+\s*([kMGT]?B|us|ms|s|min|h|d)?)$/.test(value);
}

/**
 * The part of a change that removes settings, or gives ones that were accepted a value that is safe unchecked.
 * What the data may need is only ever raised.
 */
export function takenBack(before: Record<string, string>, wanted: Record<string, string>): Record<string, string> {
  const loadsLess = (libraries: string): boolean =>
    new Set(libraries.split(',')).isSubsetOf(new Set(before[PRELOAD]?.split(',')));
  const kept = Object.entries(before).flatMap(([name, old]) => {
    const value = Object.hasOwn(wanted, name) ? wanted[name] : undefined;
    if (value === undefined) return [];
    return [[name, isSafeUnchecked(name, value) || (name === PRELOAD && loadsLess(value)) ? value : old] as const];
  });
  const amount = (value = '0'): number => (/^logical$/i.test(value) ? 1 : Number(value) || 0);
  const needed = NEEDED_BY_DATA.flatMap((name) => {
    const value = amount(wanted[name]) >= amount(before[name]) ? wanted[name] : before[name];
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries([...kept, ...needed]);
}
