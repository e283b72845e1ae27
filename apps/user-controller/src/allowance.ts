/** What a User may have, which is less if it is in another namespace. Nothing here does any I/O. */
import type { Access, Database, User } from '@howdah/api';
import { stalled, type Outcome } from '@howdah/controller';

/** Connect is no part of ReadOnly, since it may call the functions that write. */
const WITHIN: Record<Access, Access[]> = {
  Owner: ['Owner', 'ReadWrite', 'ReadOnly', 'Connect'],
  ReadWrite: ['ReadWrite', 'ReadOnly', 'Connect'],
  ReadOnly: ['ReadOnly'],
  Connect: ['Connect'],
};

const NEVER_FOR_GUESTS = [
  'replication',
  'inRoles',
  'createDatabase',
  'createRole',
  'bypassRLS',
  'superuser',
  'clientCertificate',
  'adoptExisting',
] as const;

type Allowance = Pick<NonNullable<Database['status']>, 'allowedNamespaces' | 'enableSuperuserAccess' | 'version'>;

export function isGuest({ metadata, spec }: User): boolean {
  return (spec.databaseRef.namespace ?? metadata.namespace) !== metadata.namespace;
}

function listOf({ spec: { databaseRef } }: User): string {
  return `spec.allowedNamespaces of Database "${databaseRef.name}" in "${databaseRef.namespace ?? ''}"`;
}

export function notAllowed(user: User): Outcome {
  return stalled('NamespaceNotAllowed', `This namespace is not in ${listOf(user)}. Ask its owners to add it.`);
}

/** The spec, cut down to what is allowed, with a fault if anything was cut. No spec means no login at all. */
export function allowedOf(
  user: User,
  status: Allowance,
): { spec: User['spec']; fault?: Outcome } | { spec?: undefined; fault: Outcome } {
  const { metadata, spec } = user;
  if (!isGuest(user)) return withoutSuperuser(user, status);
  const allowance = status.allowedNamespaces?.find(({ name }) => name === metadata.namespace);
  if (!allowance) return { fault: notAllowed(user) };

  const { databases, maxAccess = 'ReadOnly' } = allowance;
  const tooHigh = (access: Access): boolean => !WITHIN[maxAccess].includes(access);
  const grants = spec.grants
    // ReadOnly would give it tables that it has not asked for.
    .filter(({ database, access }) => databases.includes(database) && !(access === 'Connect' && tooHigh(access)))
    .map((grant) => (tooHigh(grant.access) ? { ...grant, access: maxAccess } : grant));
  const beyond = spec.grants.find(({ database, access }) => !databases.includes(database) || tooHigh(access));
  const never =
    NEVER_FOR_GUESTS.find((field) => (field === 'inRoles' ? spec.inRoles?.length : spec[field])) ??
    (spec.deletionPolicy === 'Retain' ? 'deletionPolicy' : undefined);

  const cause = beyond
    ? `spec.grants asks for ${beyond.access} on "${beyond.database}", which is beyond ${listOf(user)}. Lower or remove it.`
    : never && `spec.${never} is only for a User in the Database's own namespace. Remove it.`;
  const cut = Object.fromEntries(NEVER_FOR_GUESTS.map((field) => [field, undefined]));
  return {
    spec: { ...spec, ...cut, grants, deletionPolicy: undefined },
    fault: cause ? stalled('BeyondAllowance', `${cause} The rest applies.`) : undefined,
  };
}

function withoutSuperuser(
  { spec }: User,
  { enableSuperuserAccess, version = 0 }: Allowance,
): { spec: User['spec']; fault?: Outcome } {
  // Before 16, a role that may create roles can grant itself any other, such as the one that runs programs.
  const isUnlimited = spec.createRole === true && version < 16;
  if (enableSuperuserAccess || !(spec.superuser === true || isUnlimited)) return { spec };
  const asked = spec.superuser
    ? 'spec.superuser'
    : `spec.createRole, which on PostgreSQL ${version} is as good as superuser,`;
  const message = `${asked} needs spec.enableSuperuserAccess on Database "${spec.databaseRef.name}". Set that, or remove this. The rest applies.`;
  return {
    spec: { ...spec, superuser: undefined, createRole: isUnlimited ? undefined : spec.createRole },
    fault: stalled('BeyondAllowance', message),
  };
}
