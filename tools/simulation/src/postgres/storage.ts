import type { Follower, Ledger } from '@howdah/database-controller';
import { PersistentVolumeClaim } from '@howdah/kube';
import type { Role } from '@howdah/user-controller';
import { named, type World } from '../world.ts';

/** One cluster of data. Replication takes no time here, so a primary and its replicas share one of these. */
export interface Data {
  /** The lineage that the Database controller leaves in it. */
  lineage?: string;
  /** The backup that it came from. */
  restoredFrom?: string;
  /** The last rewind that it has come of. */
  rewoundBy?: string;
  /** Its leader is in recovery. */
  isStandby?: boolean;
  standbyVerifier?: string;
  version: number;
  /** How often logical replication has taken it to another version. */
  moves?: number;
  /** What Patroni tells clusters apart by. A backup keeps it, and a conversion does not. */
  systemId: string;
  /** Rises whenever an instance begins to take writes. */
  timeline: number;
  /** The volume of the last instance that did. */
  lastLedFrom?: Volume;
  ledgers: Map<string, Ledger>;
  /** They are replaced and never edited. */
  followers?: Follower[];
  /** The one owner that the role of the tasks' Jobs can become. */
  workerActsAs?: string;
  roles: Map<string, Role>;
  /** The owner of each logical database. */
  databases: Map<string, string>;
}

export interface Copy {
  id: string;
  stanza: string;
  /** The UID of the Backup that it was made for. */
  madeFor: string;
  /** It was to be drilled, and is not known to have passed. */
  unverified: boolean;
  data: Data;
}

/** The copies of one lineage, oldest first. Every simulated backup is a full one. */
export function copiesOf(archive: Volume | undefined, lineage: string | undefined): Copy[] {
  return archive?.copies.filter(({ stanza }) => stanza === lineage) ?? [];
}

export interface Volume {
  data?: Data;
  /** It last ran as a replica, and so has `standby.signal`. */
  standby?: boolean;
  /** Patroni would not promote it by itself. */
  lacksCommits?: boolean;
  /** What `pg_upgrade` made of `data`, which was then at the timeline `asOf`. */
  converted?: { data: Data; asOf: number };
  /** By an instance or a conversion. */
  locked?: boolean;
  copies: Copy[];
}

export function emptyData(version: number, systemId: string): Data {
  return { version, systemId, timeline: 1, roles: new Map(), databases: new Map(), ledgers: new Map() };
}

/** WAL is not simulated, but it begins later after each upgrade, and after each move. */
export function firstWalOf(data: Data | undefined): string {
  return `00000001${String(data?.moves ?? 0).padStart(3, '0')}${data?.version ?? 0}`;
}

export function ledgerOf({ ledgers }: Data, database: string): Ledger {
  return ledgers.get(database) ?? { migrations: [], empty: true, bytes: 0 };
}

/** Roles and ledgers are replaced and never edited, so they can be shared. */
export function copyOf(data: Data): Data {
  const { roles, databases, ledgers } = data;
  return {
    ...data,
    lastLedFrom: undefined,
    roles: new Map(roles),
    databases: new Map(databases),
    ledgers: new Map(ledgers),
  };
}

/** What is on each claim's volume. A new claim of an old name gets an empty one. */
export class Storage {
  /** The ids of the copies that retention has removed. */
  readonly expired = new Set<string>();
  /** The data of every copy that was completed, oldest first. */
  readonly everCopied: Data[] = [];
  bucketsAreDown = false;
  readonly #world: World;
  readonly #volumes = new Map<string, Volume>();
  #clusters = 0;

  constructor(world: World) {
    this.#world = world;
  }

  newSystemId(): string {
    return String(++this.#clusters);
  }

  /** One with no claim is a bucket. */
  archive({ id = '', claimName }: { id?: string; claimName?: string } = {}): Volume | undefined {
    if (claimName) return this.mount(claimName);
    if (!this.#volumes.has(id)) this.#volumes.set(id, { copies: [] });
    return this.#volumes.get(id);
  }

  /** Undefined if no archive of that id is in a bucket. */
  bucket(id: string): Volume | undefined {
    return this.#volumes.get(id);
  }

  mount(claimName = ''): Volume | undefined {
    const uid = this.#world.server.get(PersistentVolumeClaim, named(claimName))?.metadata.uid;
    if (uid && !this.#volumes.has(uid)) this.#volumes.set(uid, { copies: [] });
    return uid ? this.#volumes.get(uid) : undefined;
  }
}
