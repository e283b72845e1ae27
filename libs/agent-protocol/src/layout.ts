/** Where things are in every pod that runs the PostgreSQL image. */

export const Path = {
  /** The init container copies the agent here, with the Node that runs it. */
  agent: '/howdah',
  /** The data volume. */
  volume: '/var/lib/howdah',
  data: '/var/lib/howdah/pgdata',
  /** The WAL volume, if there is one. `pg_wal` is then a link to a folder on it. */
  walVolume: '/var/lib/howdah-wal',
  archiveVolume: '/var/lib/howdah-archive',
  archiveAccess: '/etc/howdah/archive',
  /** The same, for the archive that a standby follows. */
  sourceAccess: '/etc/howdah/source',
  config: '/etc/howdah/config',
  tls: '/etc/howdah/tls',
  /** The files of a migration. */
  files: '/etc/howdah/task',
  socket: '/run/postgresql',
  /** Pipes, from which the agent copies PostgreSQL's log to the pod's. */
  log: '/tmp/log',
  archiveStatus: '/tmp/archive-status.json',
  secondArchiveStatus: '/tmp/second-archive-status.json',
  /** The logical slots whose copies on this replica have all that they need, one to a line. */
  wholeSlots: '/tmp/whole-slots',
  /** It is there from when a module finds indexes in another order, until the agent has rebuilt them. */
  staleCollations: '/tmp/stale-collations',
  /** Where an upgrade's init container puts another version's two folders, which the pod then has in their own places. */
  otherPrograms: '/var/lib/howdah-other',
  /** The accounts of a pod whose uid is not the image's. */
  passwd: '/howdah/passwd',
} as const;

export const Port = {
  postgres: 5432,
  patroni: 8008,
  progress: 8080,
  pgbackrest: 8432,
  /** For a rewind's copies and for an upgrade's subscriber, which never run together. */
  secondCopy: 9184,
  metrics: 9187,
} as const;

/** In an instance's pod: where its scripts call the agent, and where the agent asks postgres_exporter. */
export const LoopbackPort = { calls: 9185, exporter: 9186 } as const;

/** The most that `spec.replicas` allows. */
export const MOST_INSTANCES = 16;

/** A replica whose replay is further behind than this is not ready, and so leaves the Service `-ro`. */
export const LONGEST_LAG_S = 60;

/** How often an agent looks for a change that the Database controller waits for. */
export const LOOK_FOR_CHANGES_MS = 20_000;

/** PostgreSQL's `archive_command`. pgBackRest insists on finding its own name there. */
export function archiveCommandFor(archiveId: string): string {
  return `pgbackrest-push %p ${archiveId}`;
}

export function archiveIdIn(archiveCommand: string): string | undefined {
  return /^pgbackrest-push %p (\S+)$/.exec(archiveCommand)?.[1];
}

/** One of the image's modules, as LOAD takes it. Any role may load from this folder. */
export function moduleNamed(
  name: 'confine_functions' | 'ignore_attver' | 'report_settings' | 'share_statements',
): string {
  return `$libdir/plugins/howdah_${name}`;
}

/** The setting that carries `spec.replicaTransactionTimeoutSeconds` to the agent. */
export const REPLICA_TIMEOUT_SETTING = 'howdah.replica_transaction_timeout';

/** The name of an upgrade's publications and subscriptions, and what the names of its slots begin with. */
export const UPGRADE_NAME = 'howdah_upgrade';
export const NOT_OF_UPGRADE_SQL = `NOT starts_with(slot_name, '${UPGRADE_NAME}_')`;

/** In SQL, the logical slots that each replica keeps a copy of. A subscription's slots for its first copy are short-lived. */
export const LASTING_SLOTS_SQL = `pg_replication_slots WHERE slot_type = 'logical' AND NOT temporary AND wal_status <> 'lost'
  AND confirmed_flush_lsn IS NOT NULL AND slot_name !~ '^pg_[0-9]+_sync_' AND ${NOT_OF_UPGRADE_SQL}`;

/** The two folders of a major version in its image. */
export function foldersOf(version: number): Record<'lib' | 'share', string> {
  return { lib: `/usr/lib/postgresql/${version}`, share: `/usr/share/postgresql/${version}` };
}

/** Of a logical database: the oids of the indexes and partitions that a new sort order has left for their owner to repair. */
export const REPAIRS_SETTING = 'howdah.sort_order_repairs';

/** In SQL, the rows of `pg_database` that have that setting. */
export const NEED_REPAIR_SQL = `pg_db_role_setting JOIN pg_database d ON d.oid = setdatabase, unnest(setconfig) setting
  WHERE setrole = 0 AND starts_with(setting, '${REPAIRS_SETTING}=')`;

/** How a standby logs in to its source. The server proves that it knows the password too, so no CA is shared. */
export const STANDBY_LOGIN = {
  user: 'howdah_standby',
  passfile: '/tmp/standby-pgpass',
  sslmode: 'require',
  channel_binding: 'require',
  application_name: 'howdah_standby',
  // PostgreSQL would wait two minutes for an address that does not answer, and read no archive meanwhile.
  tcp_user_timeout: '10000',
};

/** It is `on` in a standby. */
export const STANDBY_SETTING = 'howdah.standby';
/** It has `status.standby.demotion`, for a successor that streams. */
export const DEMOTION_SETTING = 'howdah.demotion';
