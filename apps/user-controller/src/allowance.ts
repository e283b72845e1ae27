/** What a User in another namespace may have. Nothing here does any I/O. */
import type { Access, Database, User } from '@howdah/api';
import { stalled, type Outcome } from '@howdah/controller';

const LEVELS: Access[] = ['ReadOnly', 'ReadWrite', 'Owner'];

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
  { allowedNamespaces }: Pick<NonNullable<Database['status']>, 'allowedNamespaces'>,
): { spec: User['spec']; fault?: Outcome } | { spec?: undefined; fault: Outcome } {
  const { metadata, spec } = user;
  if (!isGuest(user)) return { spec };
  const allowance = allowedNamespaces?.find(({ name }) => name === metadata.namespace);
  if (!allowance) return { fault: notAllowed(user) };

  const { databases, maxAccess = 'ReadOnly' } = allowance;
  const tooHigh = (access: Access): boolean => LEVELS.indexOf(access) > LEVELS.indexOf(maxAccess);
  const grants = spec.grants
    .filter(({ database }) => databases.includes(database))
    .map((grant) => (tooHigh(grant.access) ? { ...grant, access: maxAccess } : grant));
  const beyond = spec.grants.find(({ database, access }) => !databases.includes(database) || tooHigh(access));
  const asked = {
    replication: spec.replication,
    inRoles: spec.inRoles?.length,
    adoptExisting: spec.adoptExisting,
    deletionPolicy: spec.deletionPolicy === 'Retain',
  };
  const [never] = Object.entries(asked).find(([, given]) => given) ?? [];

  const cause = beyond
    ? `spec.grants asks for ${beyond.access} on "${beyond.database}", which is beyond ${listOf(user)}. Lower or remove it.`
    : never && `spec.${never} is only for a User in the Database's own namespace. Remove it.`;
  return {
    spec: {
      ...spec,
      grants,
      replication: undefined,
      inRoles: undefined,
      adoptExisting: undefined,
      deletionPolicy: undefined,
    },
    fault: cause ? stalled('BeyondAllowance', `${cause} The rest applies.`) : undefined,
  };
}
