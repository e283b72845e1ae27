/** What this controller needs of PostgreSQL. `postgres/` has the real thing, and the simulation has its own. */
import type { Target } from '@howdah/postgres';

export interface DataPlane {
  /** Connects to the primary and takes this role's advisory lock, which is held until the store is disposed of. */
  lockRole(target: Target, role: string): Promise<RoleStore>;
  verifierOf(password: string): string;
}

export interface Role {
  /** `namespace/name` of the User on record. None for a role made by hand. */
  holder?: string;
  login: boolean;
  verifier?: string;
  /** The system roles that it is a member of. */
  groups: string[];
  /** For each logical database where it has one, the role that its sessions start as. */
  actsAs: { database: string; role: string }[];
}

export type RoleChange =
  | { type: 'create'; holder: string }
  | { type: 'login'; verifier: string }
  | { type: 'join' | 'leave'; group: string }
  | { type: 'actAs'; database: string; role?: string };

/** A system role through which Users read, or read and write, one logical database. */
export interface Group {
  name: string;
  database: string;
  owner: string;
  writes: boolean;
}

export interface RoleStore extends AsyncDisposable {
  lineage(): Promise<string | undefined>;
  read(): Promise<Role | undefined>;
  /** Makes the group, and gives it what it lacks on present and future objects. */
  ensureGroup(group: Group): Promise<void>;
  /** One transaction. A role that leaves a group loses its open sessions too, and what it owned. */
  change(changes: RoleChange[]): Promise<void>;
  /**
   * Ends the role's login and sessions, hands its objects to the owner of their database, and drops it.
   * Resolves to false if it had to stay, without login, because it owns something elsewhere.
   */
  retire(): Promise<boolean>;
}
