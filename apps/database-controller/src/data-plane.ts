/** What this controller needs of PostgreSQL, Patroni and a CA. `postgres/` has the real thing, and the simulation has its own. */
import type { ArchiveStatus, InstanceStatus, VolumeUsage } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import type * as pki from '@howdah/pki';
import type { Target } from '@howdah/postgres';
import type { Task } from './model/task.ts';

export type LogicalDatabase = Database['spec']['databases'][number];
export type Publication = NonNullable<LogicalDatabase['publications']>[number];
/** `connection` is absent only for one that is to be dropped. */
export type Subscription = Omit<NonNullable<LogicalDatabase['subscriptions']>[number], 'uriFrom'> & {
  connection?: string;
};

/** Why a publication or a subscription is not as it is wanted, as the end of a sentence. */
export interface Shortfall {
  why: string;
  /** It will not pass by itself. */
  lasts?: true;
}

export interface DataPlane {
  pki: typeof pki;
  isVerifierOf(password: string, verifier: string | undefined): boolean;
  /** Rejects if the instance cannot be reached. */
  connect(instance: Target): Promise<Server>;
  /** Asks Patroni to write out the settings that it has, and to reload PostgreSQL. */
  reload(instance: Target): Promise<void>;
  /** Asks Patroni to restart PostgreSQL in place. It does nothing unless a changed setting is waiting for that. */
  restartIfPending(instance: Target): Promise<void>;
  /** Asks Patroni to move the primary, to any replica by default. It does nothing unless `from` is the primary and one can take over. */
  switchOver(primary: Target, from: string, to?: string): Promise<void>;
  /** Asks Patroni to make this replica the primary, although it may lack commits. */
  failOver(replica: Target, name: string): Promise<void>;
  /** Asks Patroni to copy a replica's data afresh. It does nothing to the primary, or while there is none. */
  rebuild(replica: Target): Promise<void>;
  /** Of a volume of the pod at this address. Absent if it does not say. */
  usageOf(host: string, path: string, signal: AbortSignal): Promise<VolumeUsage | undefined>;
  /** Resolves when one of these instances may differ from what it was `sinceMs` ago. */
  awaitChange(hosts: string[], sinceMs: number, signal: AbortSignal): Promise<void>;
  /** Of the agent of the instance at this address. Absent if it does not say. */
  statusOf(host: string, signal: AbortSignal): Promise<InstanceStatus | undefined>;
}

/** What any instance says of itself. */
export interface InstanceReport {
  inRecovery: boolean;
  /** The `howdah.settings` that it has loaded. Absent while Patroni is still working out what they need. */
  settingsId?: string;
  /** That is why it is absent. */
  justReloaded?: boolean;
  restartPending: boolean;
  /** Those that the restart is for. */
  pendingSettings?: string[];
  sharedMemoryBytes: number;
  /** For a replica, the position up to which it has WAL. */
  position?: number;
  /** What ALTER SYSTEM has set. */
  altered: Record<string, string>;
  /** The values in force of the settings that a replica must have at least as high as its primary. */
  limits: Record<string, number>;
  /** Its logical slots that are to outlast a failover. Absent on a replica that is set to keep no copies. */
  logicalSlots?: string[];
}

/** What the primary says besides. */
export interface PrimaryReport {
  lineage?: string;
  timeline: number;
  /** The position at which its oldest WAL file begins. */
  oldestPosition: number;
  walBytes: number;
  /** The pods that are streaming from it. */
  streaming: string[];
  /** The physical replication slots that have been given up, and keep no WAL any more. */
  lostSlots: string[];
  /** How far behind each connected replica's replay is. */
  lag: { name: string; seconds: number; bytes: number }[];
  /** `blocked`: a commit would wait for a replica that is not there. `unnamed`: Patroni has not yet recorded who could take over. */
  synchrony: 'off' | 'blocked' | 'unnamed' | 'on';
  databases: { name: string; owner: string; open: boolean; encoding: string; locale: string }[];
  /** It takes no writes in a database, until its agent has rebuilt the indexes that a new image sorts differently. */
  rebuildsIndexes?: boolean;
  /** The databases in which that left something for its owner to repair. */
  needRepair?: string[];
  /** The role and the function with which a pooler looks up passwords exist. */
  servesPooler: boolean;
  /** Of the role that standbys stream as, if it can log in. */
  standbyVerifier?: string;
  followers: Follower[];
  /** The databases that the exporter's role can connect to. */
  monitored: string[];
  archiver: {
    /** WAL files that wait for it. */
    backlog: number;
    /** It has WAL to archive, and failed at its last attempt. */
    resting: boolean;
    /** What its agent last found. */
    status?: ArchiveStatus;
    second?: ArchiveStatus;
  };
}

/** An import that follows its source, from before its copy until its slot there has been dropped. */
export interface Follower {
  database: string;
  slot: string;
  /** When it stopped following. Until then no User gets in. */
  endedAt?: string;
  /** The two annotations, as they were when its copy began. */
  cutoverRequest: string;
  reimportRequest: string;
}

/** What a follower's source says. */
export type Lag =
  | { streaming: boolean; lagBytes: number; lagSeconds?: number; fault?: 'SchemaChanged' | 'ApplyFailing' }
  | { fault: 'SlotLost' }
  | { fault: 'SourceUnreachable'; why: string };

/** The indexes that are out of use, and the tables that may have rows in the wrong partition. */
export interface Unrepaired {
  indexes: string[];
  tables: string[];
}

export interface Server extends AsyncDisposable {
  report(): Promise<InstanceReport>;
  /** Undoes ALTER SYSTEM for these settings. Says why, if it cannot. */
  resetSystem(names: string[]): Promise<string | undefined>;
  /** The rest is for the primary only. */
  reportAsPrimary(): Promise<PrimaryReport>;
  /** Drops the slot and makes it anew. Does nothing unless it is lost. */
  renewSlot(slot: string): Promise<void>;
  /** For each parameter that this server would not accept, why. */
  checkParameters(parameters: Record<string, string>): Promise<Record<string, string>>;
  /** In one transaction, turns off the logins that came with the data and records that it is this lineage's. Does nothing if that is on record. */
  claimLineage(lineage: string): Promise<void>;
  /** The same for a promoted standby, whose logins stay. */
  takeOverLineage(lineage: string): Promise<void>;
  /** Lets standbys stream with this password. Without one, it ends their login and their connections. */
  admitStandbys(password: string | undefined): Promise<void>;
  /** Makes the database and its owner role if they are missing, and closes it to everyone without a grant. Says why, if it cannot be made. */
  ensureDatabase(wanted: LogicalDatabase, owner: string): Promise<string | undefined>;
  servePooler(): Promise<void>;
  /** Makes the exporter's role, and lets it connect to these databases. */
  admitMonitor(databases: string[]): Promise<void>;
  /** For each extension that cannot be created, why. `unloaded` are those that must be preloaded first. */
  ensureExtensions(
    database: string,
    extensions: string[],
  ): Promise<{ faults: Record<string, string>; unloaded: string[] }>;
  /** The installed extensions that must stay preloaded, each with a database that has it. */
  preloadedExtensions(): Promise<Record<string, string>>;
  /** For a database in `needRepair`. It leaves that list once there is none. */
  findUnrepaired(database: string): Promise<Unrepaired>;
  ensurePublication(database: string, wanted: Publication): Promise<Shortfall | undefined>;
  ensureSubscription(database: string, owner: string, wanted: Subscription): Promise<Shortfall | undefined>;
  /** Subscribes, once the copy has committed. Without `connection`, it keeps the one that it has. */
  follow(follower: Follower, owner: string, connection?: string): Promise<Lag>;
  /** Drops the subscription, and makes the database fit for Users. It does not reach the source. */
  stopFollowing(follower: Follower): Promise<void>;
  /** Drops its slot and its publication on the source. Says why, if it cannot. */
  leaveSource(follower: Pick<Follower, 'database' | 'slot' | 'endedAt'>): Promise<string | undefined>;
  /** For one that has stopped following. */
  forgetSource(follower: Follower): Promise<void>;
  wakeArchiver(): Promise<void>;
  /** Makes it, if it is missing. Says why, if something else has its name. */
  readLedger(database: string): Promise<Ledger | string>;
  /** Lets the Jobs' role act as this owner and as no other, and prepares the database for an import's `copy`. Says why, if it cannot. */
  admitWorker(database: string, owner: string, needs?: Pick<Task, 'copy' | 'asReplica'>): Promise<string | undefined>;
}

/** What has been done to a logical database, as recorded there in the transaction that did it. */
export interface Ledger {
  /** `format` is absent in a ledger that 0.1.0 made. */
  migrations: { name: string; sha256: string; format?: number }[];
  imported?: { tables: number; rows: number; completionTime: string };
  /** Its `follow` has been ended by a cutover, which found it the same as its source. */
  isCutOver?: boolean;
  /** It has no table, view or sequence but those of extensions. */
  empty: boolean;
  bytes: number;
  /** The image's extensions that must be preloaded: whether it has each, and whether the server has loaded that. */
  libraries?: { name: string; installed: boolean; loaded: boolean }[];
}
