/** What a User's role should be, and the changes that get it there. Nothing here does any I/O. */
import type { User } from '@howdah/api';
import { keyOf } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { systemRole } from '@howdah/postgres';
import type { DeletionPolicy, Group, Role, RoleChange, Setting } from './data-plane.ts';

export function roleNameOf({ metadata, spec }: User): string {
  return spec.roleName ?? metadata.name;
}

/** A role has one password, so an overlap takes a second. Both have the same access, and each has the Secret in turn. */
export function loginRolesOf(user: User): [string, string] {
  const name = roleNameOf(user);
  return [name, secondRoleOf(holderOf(user), name)];
}

export function secondRoleOf(holder: string, first: string): string {
  let start = '';
  for (const letter of first) if (Buffer.byteLength(start + letter) <= 56) start += letter;
  return `${start}_${digest([holder, first], 6)}`;
}

/** By name and not by UID, so that a User applied again from Git finds its role in restored data. */
export function holderOf({ metadata }: User): string {
  return keyOf(metadata);
}

export interface Wanted extends Pick<Role, 'groups' | 'settings' | 'connectionLimit'> {
  replication: boolean;
  deletionPolicy: DeletionPolicy;
  /** Those of the groups that this controller keeps. The owners are the Database controller's. */
  shared: Group[];
  /** Granted databases that do not exist. */
  missing: string[];
}

export function groupOf({ database, schema, owner, writes }: Omit<Group, 'name'>): Group {
  return { name: systemRole(writes ? 'writer' : 'reader', database, schema), database, schema, owner, writes };
}

/** Every privilege comes through a group, so granting and revoking are each one change of membership. */
export function wantedAccess(spec: User['spec'], databases: { name: string; owner: string }[]): Wanted {
  const { inRoles = [], replication = false, connectionLimit = -1, deletionPolicy = 'Delete' } = spec;
  const wanted: Wanted = {
    groups: [...new Set(inRoles)],
    settings: [],
    replication,
    deletionPolicy,
    connectionLimit,
    shared: [],
    missing: [],
  };
  for (const { database, access, schemas = [undefined] } of spec.grants) {
    const owner = databases.find(({ name }) => name === database)?.owner;
    if (owner === undefined) {
      wanted.missing.push(database);
    } else if (access === 'Owner') {
      // What it creates then belongs to the owner role: it outlives the User, and default privileges cover it.
      wanted.groups.push(owner);
      wanted.settings.push({ database, name: 'role', value: owner });
    } else {
      const writes = access === 'ReadWrite';
      for (const schema of new Set(schemas)) {
        const group = groupOf({ database, schema, owner, writes });
        wanted.groups.push(group.name);
        wanted.shared.push(group);
      }
    }
  }
  return wanted;
}

/** Without a verifier, the role is to have no login. */
export function planRole(found: Role | undefined, wanted: Wanted, holder: string, verifier?: string): RoleChange[] {
  const { groups = [], alteredGroups = [], settings = [], attributes = [], connectionLimit = -1 } = found ?? {};
  const changes: RoleChange[] = [];
  const { deletionPolicy } = wanted;
  if (found?.holder !== holder) changes.push({ type: found ? 'adopt' : 'create', holder, deletionPolicy });
  else if (found.deletionPolicy !== deletionPolicy) changes.push({ type: 'record', holder, deletionPolicy });
  if (verifier && (!found?.login || found.verifier !== verifier)) changes.push({ type: 'login', verifier });
  if (!verifier && (found?.login || found?.verifier)) changes.push({ type: 'noLogin' });

  const { replication } = wanted;
  const taken = attributes.filter((attribute) => attribute !== 'REPLICATION' || !replication);
  if (
    taken.length > 0 ||
    replication !== attributes.includes('REPLICATION') ||
    connectionLimit !== wanted.connectionLimit
  )
    changes.push({ type: 'attributes', replication, connectionLimit: wanted.connectionLimit, taken });

  const kept = groups.filter((group) => wanted.groups.includes(group) && !alteredGroups.includes(group));
  for (const group of groups) if (!kept.includes(group)) changes.push({ type: 'leave', group });
  for (const group of wanted.groups) if (!kept.includes(group)) changes.push({ type: 'join', group });
  for (const member of found?.members ?? []) changes.push({ type: 'dismiss', member });
  if (found?.hasDirectGrants) changes.push({ type: 'revokeDirect' });

  const same = (a: Setting) => (b: Setting) => a.name === b.name && a.database === b.database;
  for (const { database, name } of settings.filter((setting) => !wanted.settings.some(same(setting))))
    changes.push({ type: 'set', database, name });
  for (const setting of wanted.settings)
    if (settings.find(same(setting))?.value !== setting.value) changes.push({ type: 'set', ...setting });
  return changes;
}

/** What somebody must have done for this change to be needed. It quotes no value. */
export function causeOf(change: RoleChange): string {
  switch (change.type) {
    case 'create':
      return 'it was dropped';
    case 'adopt':
    case 'record':
      return 'its comment was changed';
    case 'login':
    case 'noLogin':
      return 'its password or login was changed';
    case 'attributes':
      return change.taken.length > 0 ? `it was given ${change.taken.join(' and ')}` : 'its attributes were changed';
    case 'join':
      return `it was taken out of "${change.group}"`;
    case 'leave':
      return `it was granted "${change.group}"`;
    case 'dismiss':
      return `it was granted to "${change.member}"`;
    case 'set':
      return `its setting ${change.name} was changed`;
    case 'revokeDirect':
      return 'it was granted privileges directly';
  }
}

export function losesAccess(change: RoleChange): boolean {
  return change.type === 'leave' || (change.type === 'attributes' && change.taken.length > 0);
}
