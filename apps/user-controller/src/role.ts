/** What a User's role should be, and the changes that get it there. Nothing here does any I/O. */
import type { User } from '@howdah/api';
import { keyOf } from '@howdah/kube';
import { systemRole } from '@howdah/postgres';
import type { Group, Role, RoleChange } from './data-plane.ts';

export function roleNameOf({ metadata, spec }: User): string {
  return spec.roleName ?? metadata.name;
}

/** By name and not by UID, so that a User applied again from Git finds its role in restored data. */
export function holderOf({ metadata }: User): string {
  return keyOf(metadata);
}

interface WantedAccess extends Pick<Role, 'groups' | 'actsAs'> {
  /** Those of the groups that this controller keeps. The owners are the Database controller's. */
  shared: Group[];
  /** Granted databases that do not exist. */
  missing: string[];
}

/** Every privilege comes through a group, so granting and revoking are each one change of membership. */
export function wantedAccess({ spec }: User, databases: { name: string; owner: string }[]): WantedAccess {
  const wanted: WantedAccess = { groups: [], actsAs: [], shared: [], missing: [] };
  for (const { database, access } of spec.grants) {
    const owner = databases.find(({ name }) => name === database)?.owner;
    if (owner === undefined) {
      wanted.missing.push(database);
    } else if (access === 'Owner') {
      // What it creates then belongs to the owner role: it outlives the User, and default privileges cover it.
      wanted.groups.push(owner);
      wanted.actsAs.push({ database, role: owner });
    } else {
      const writes = access === 'ReadWrite';
      const name = systemRole(writes ? 'writer' : 'reader', database);
      wanted.groups.push(name);
      wanted.shared.push({ name, database, owner, writes });
    }
  }
  return wanted;
}

export function planRole(
  found: Role | undefined,
  wanted: Pick<Role, 'groups' | 'actsAs'> & { holder: string; verifier: string },
): RoleChange[] {
  const { groups = [], actsAs = [] } = found ?? {};
  const changes: RoleChange[] = [];
  if (!found) changes.push({ type: 'create', holder: wanted.holder });
  if (!found?.login || found.verifier !== wanted.verifier) changes.push({ type: 'login', verifier: wanted.verifier });

  for (const group of wanted.groups) if (!groups.includes(group)) changes.push({ type: 'join', group });
  for (const group of groups) if (!wanted.groups.includes(group)) changes.push({ type: 'leave', group });

  for (const database of new Set([...actsAs, ...wanted.actsAs].map((entry) => entry.database))) {
    const roleIn = (entries: Role['actsAs']): string | undefined =>
      entries.find((entry) => entry.database === database)?.role;
    if (roleIn(actsAs) !== roleIn(wanted.actsAs))
      changes.push({ type: 'actAs', database, role: roleIn(wanted.actsAs) });
  }
  return changes;
}
