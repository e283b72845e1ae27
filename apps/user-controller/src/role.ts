/** What a User's role should be, and the changes that get it there. Nothing here does any I/O. */
import { isDeepStrictEqual } from 'node:util';
import type { User } from '@howdah/api';
import { keyOf } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { SYSTEM_ROLE_PREFIX, systemRole } from '@howdah/postgres';
import type { DeletionPolicy, Group, Role, RoleChange, Setting, Spared } from './data-plane.ts';

export function roleNameOf({ metadata, spec }: User): string {
  return spec.roleName ?? metadata.name;
}

/** A role has one password, so an overlap takes a second. Both have the same access, and the Secret alternates between them. */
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

export interface Wanted extends Pick<Role, 'groups' | 'settings' | 'connectionLimit' | 'attributes'> {
  deletionPolicy: DeletionPolicy;
  /** Those of the groups that this controller keeps. The owners are the Database controller's. */
  shared: Group[];
  /** The databases that it may only connect to, and those that it is an Owner of. */
  connects: string[];
  owns: string[];
  /** The databases in which its privileges and objects are left to SQL, and whether its memberships are. */
  spared: Spared;
  keepsMemberships: boolean;
  /** Granted databases that do not exist. */
  missing: string[];
}

const ATTRIBUTES = {
  superuser: 'SUPERUSER',
  createDatabase: 'CREATEDB',
  createRole: 'CREATEROLE',
  replication: 'REPLICATION',
  bypassRLS: 'BYPASSRLS',
} as const;
/** A group with no rights. A role is in it while it has lost access, and has yet to be relieved of what it owns. */
export const UNFINISHED = 'howdah_unfinished';
export const GIVEN_ATTRIBUTES: string[] = Object.values(ATTRIBUTES);

export function groupOf({ database, schema, owner, writes }: Omit<Group, 'name'>): Group {
  return { name: systemRole(writes ? 'writer' : 'reader', database, schema), database, schema, owner, writes };
}

/** Every privilege comes through a group, so granting and revoking are each one change of membership. */
export function wantedAccess(spec: User['spec'], databases: { name: string; owner: string }[]): Wanted {
  const { inRoles = [], connectionLimit = -1, deletionPolicy = 'Delete', login = true } = spec;
  const asked = new Set(Object.entries(spec).flatMap(([field, value]) => (value === true ? field : [])));
  // Not only those that exist, so that one which is missing for a while costs the role nothing.
  const connectOnly = spec.grants.filter(({ access }) => access === 'Connect').map(({ database }) => database);
  const wanted: Wanted = {
    groups: [...new Set(inRoles)],
    settings: [],
    attributes: Object.entries(ATTRIBUTES).flatMap(([field, attribute]) => (asked.has(field) ? attribute : [])),
    deletionPolicy,
    connectionLimit,
    shared: [],
    // Frameworks connect there to create a database.
    connects: spec.createDatabase ? ['postgres'] : [],
    owns: [],
    spared: login ? connectOnly : 'all',
    // Whoever creates a role becomes a member of it.
    keepsMemberships: !login || connectOnly.length > 0 || asked.has('createRole'),
    missing: [],
  };
  for (const { database, access, schemas = [undefined] } of spec.grants) {
    const owner = databases.find(({ name }) => name === database)?.owner;
    if (owner === undefined) {
      wanted.missing.push(database);
    } else if (access === 'Owner') {
      wanted.groups.push(owner);
      wanted.owns.push(database);
    } else if (access === 'Connect') {
      wanted.connects.push(database);
    } else {
      const writes = access === 'ReadWrite';
      for (const schema of new Set(schemas)) {
        const group = groupOf({ database, schema, owner, writes });
        wanted.groups.push(group.name);
        wanted.shared.push(group);
      }
    }
  }
  wanted.groups.push(...wanted.connects.map((database) => systemRole('connect', database)));
  return wanted;
}

/** The second role is a member of the first, and so has whatever privileges and policies name that. */
export function wantedFor(name: string, first: string, wanted: Wanted): Wanted {
  if (name === first) return wanted;
  // Where nothing hands over what it creates, that must belong to the first, which takes over again at the next rotation.
  const createsMore = wanted.attributes.some((attribute) => /^(CREATE|SUPERUSER)/.test(attribute));
  const actsAsFirst = (createsMore ? [undefined] : wanted.connects).map((database) => ({
    database,
    name: 'role',
    value: first,
  }));
  return { ...wanted, groups: [...wanted.groups, first], settings: [...wanted.settings, ...actsAsFirst] };
}

/** Without a verifier, the role is to have no login. */
export function planRole(found: Role | undefined, wanted: Wanted, holder: string, verifier?: string): RoleChange[] {
  const { groups = [], alteredGroups = [], settings = [], attributes = [], connectionLimit = -1 } = found ?? {};
  const changes: RoleChange[] = [];
  const { deletionPolicy, keepsMemberships } = wanted;
  const given = keepsMemberships ? wanted.groups : undefined;
  const record = { holder, deletionPolicy, ...(given && { given }) };
  if (!found?.holder) changes.push({ type: found ? 'adopt' : 'create', ...record });
  else if (found.holder !== holder || found.deletionPolicy !== deletionPolicy || !isDeepStrictEqual(found.given, given))
    changes.push({ type: 'record', ...record });
  if (verifier && (!found?.login || found.verifier !== verifier)) changes.push({ type: 'login', verifier });
  if (!verifier && (found?.login || found?.verifier)) changes.push({ type: 'noLogin' });

  const taken = attributes.filter((attribute) => !wanted.attributes.includes(attribute));
  const lacks = wanted.attributes.some((attribute) => !attributes.includes(attribute));
  if (taken.length > 0 || lacks || connectionLimit !== wanted.connectionLimit)
    changes.push({ type: 'attributes', attributes: wanted.attributes, connectionLimit: wanted.connectionLimit, taken });

  const ours = found?.given ?? (found?.holder ? groups : []);
  const isLeftToSql = (group: string): boolean =>
    keepsMemberships &&
    // Neither was given by SQL. A role made by hand becomes a caller, which a reader in this group must not inherit.
    group !== UNFINISHED &&
    !group.startsWith('howdah_caller_') &&
    !ours.includes(group) &&
    !(group.startsWith(SYSTEM_ROLE_PREFIX) && alteredGroups.includes(group));
  const kept = groups.filter((group) =>
    wanted.groups.includes(group) ? !alteredGroups.includes(group) : isLeftToSql(group),
  );
  for (const group of groups) if (!kept.includes(group)) changes.push({ type: 'leave', group });
  for (const group of wanted.groups) if (!kept.includes(group)) changes.push({ type: 'join', group });
  for (const member of keepsMemberships ? [] : (found?.members ?? [])) changes.push({ type: 'dismiss', member });
  const databases = found?.grantedIn.filter((database) => !isSpared(database, wanted.spared)) ?? [];
  if (databases.length > 0) changes.push({ type: 'revokeDirect', databases });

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

export function isSpared(database: string, spared: Spared): boolean {
  return spared === 'all' || spared.includes(database);
}
