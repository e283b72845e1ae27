/** What this controller needs of PostgreSQL. `postgres/` has the real thing, and the simulation has its own. */
import type { Target } from '@howdah/postgres';

export interface DataPlane {
  /** Connects to the primary and takes this role's advisory lock, which is held until the store is disposed of. */
  lockRole(target: Target, role: string): Promise<RoleStore>;
  /** The roles that have a User on record. */
  heldRoles(target: Target): Promise<Login[]>;
  verifierOf(password: string): string;
  isVerifierOf(password: string, verifier: string | undefined): boolean;
}

/** Without `database`, it holds in all. The setting `role` is the one that its sessions act as. */
export interface Setting {
  database?: string;
  name: string;
  value: string;
}

/** The logical databases in which a role's privileges and objects are left to SQL. */
export type Spared = string[] | 'all';

export type DeletionPolicy = 'Delete' | 'Retain';

export interface Role {
  /** `namespace/name` of the User on record. None for a role made by hand. */
  holder?: string;
  /** That User's, when it last had a pass. 0.1.0 recorded none. */
  deletionPolicy?: DeletionPolicy;
  /** The memberships that Howdah gave it, if SQL may give it others. */
  given?: string[];
  /** An import made it, and no User has held it yet. */
  imported?: boolean;
  login: boolean;
  verifier?: string;
  /** Those that it has of SUPERUSER, CREATEDB, CREATEROLE, REPLICATION, BYPASSRLS, NOINHERIT and VALID UNTIL. */
  attributes: string[];
  /** -1 for none. */
  connectionLimit: number;
  /** The roles that it is a member of. */
  groups: string[];
  /** Those of them where that has other terms than the plain ones, such as the right to add members. */
  alteredGroups: string[];
  /** The roles that are members of it, and so have all that it has. Those of Users are left out, unless they may administer it. */
  members: string[];
  settings: Setting[];
  /** The databases in which something has been granted to it directly. */
  grantedIn: string[];
  ownsDatabase: boolean;
}

export interface Login extends Pick<Role, 'login' | 'deletionPolicy'> {
  name: string;
  holder: string;
}

export type RoleChange =
  | { type: 'create' | 'adopt' | 'record'; holder: string; deletionPolicy: DeletionPolicy; given?: string[] }
  | { type: 'login'; verifier: string }
  | { type: 'noLogin' }
  | { type: 'attributes'; attributes: string[]; connectionLimit: number; taken: string[] }
  | { type: 'join' | 'leave'; group: string }
  | { type: 'dismiss'; member: string }
  | { type: 'set'; database?: string; name: string; value?: string }
  | { type: 'revokeDirect'; databases: string[] };

/** A system role through which Users read, or read and write, one logical database or one schema of it. */
export interface Group {
  name: string;
  database: string;
  schema?: string;
  owner: string;
  writes: boolean;
}

export interface RoleStore extends AsyncDisposable {
  lineage(): Promise<string | undefined>;
  read(role: string): Promise<Role | undefined>;
  /** The encrypted password in the Secret of the User that has this role. */
  readSealed(role: string): Promise<string | undefined>;
  writeSealed(role: string, sealed: string): Promise<void>;
  /** For each of these that a session could not set for itself, why. */
  checkSettings(settings: Setting[]): Promise<Record<string, string>>;
  /** Makes the group, and gives it its privileges on each object once. False if its schema is not there. */
  ensureGroup(group: Group): Promise<boolean>;
  /** Makes the group that may connect to this database, and do no more there than PUBLIC could. */
  ensureConnect(database: string): Promise<void>;
  /** Sees that what these members of its owner role create in this database passes to that role. */
  ensureHandOver(database: string, roles: string[]): Promise<void>;
  /**
   * One transaction. A role that loses a group or an attribute loses its open sessions too, and what it owned outside
   * the `spared` databases. If that cannot be taken from it, it is left without login.
   */
  change(role: string, changes: RoleChange[], spared?: Spared): Promise<void>;
  /** Ends the role's login and its sessions. Nothing that an Owner does to a logical database can hold that up. */
  endLogin(role: string): Promise<void>;
  preparedBy(roles: string[]): Promise<{ gid: string; database: string }[]>;
  /** Ends the role's login, and then takes its objects and its memberships. */
  lockOut(role: string): Promise<void>;
  /**
   * Locks the role out, and drops it.
   * Resolves to false if it had to stay, without login, because it owns a database, or something in one that is not Howdah's.
   */
  retire(role: string): Promise<boolean>;
}
