/** Reaching a Database's primary, from nothing but that Database's status. */
import { pairIn, type Database, type User } from '@howdah/api';
import { isTrue, whyNot } from '@howdah/conditions';
import { waiting, type Context, type Outcome, type StatusView } from '@howdah/controller';
import { Secret, type ObjectRef } from '@howdah/kube';
import type { Target } from '@howdah/postgres';
import { isGuest, notAllowed } from './allowance.ts';
import type { DataPlane, RoleStore } from './data-plane.ts';

/** PostgreSQL has no watch, so changes made by hand are found by looking. */
export const RECHECK_MS = 5 * 60_000;

type Status = NonNullable<Database['status']>;

/** The status fields that `Writable` vouches for. */
export interface WritableDatabase {
  uid: string;
  namespace?: string;
  lineage: string;
  version: number;
  endpoint: NonNullable<Status['endpoint']>;
  allowedNamespaces: NonNullable<Status['allowedNamespaces']>;
  enableSuperuserAccess?: boolean;
  wasStandby?: boolean;
  adminSecretName: string;
  databases: { name: string; owner: string }[];
}

/** Something in the namespace of the User's Database, by default that Database itself. */
export function besideDatabase({ metadata, spec }: User, name = spec.databaseRef.name): ObjectRef {
  return { name, namespace: spec.databaseRef.namespace ?? metadata.namespace };
}

export function writable(database: StatusView<Database> | undefined): WritableDatabase | undefined {
  return isTrue(database, 'Writable') ? vouchedFor(database) : undefined;
}

/** `Standby` vouches for the same fields. */
export function standby(database: StatusView<Database> | undefined): WritableDatabase | undefined {
  return isTrue(database, 'Standby') ? vouchedFor(database) : undefined;
}

function vouchedFor(database: StatusView<Database> | undefined): WritableDatabase | undefined {
  const {
    lineage,
    version,
    endpoint,
    adminSecretName,
    databases = [],
    allowedNamespaces = [],
    enableSuperuserAccess,
  } = database?.status ?? {};
  if (!database || !lineage || !version || !endpoint || !adminSecretName) return undefined;
  const { uid, namespace } = database.metadata;
  return {
    uid,
    namespace,
    lineage,
    version,
    endpoint,
    adminSecretName,
    databases,
    allowedNamespaces,
    enableSuperuserAccess,
    wasStandby: database.status?.standby?.phase === 'Promoted',
  };
}

export function waitFor(user: User, database: StatusView<Database> | undefined): Outcome {
  const { name, namespace = '' } = besideDatabase(user);
  const start = `Waiting for Database "${name}"`;
  // Another team's troubles are not told to a namespace that it has not let in.
  const told =
    !isGuest(user) || database?.status?.allowedNamespaces?.some(({ name }) => name === user.metadata.namespace);
  if (database && !told) return notAllowed(user);
  return database
    ? waiting('DatabaseNotWritable', `${start}: ${whyNot(database, 'Writable')}`)
    : waiting('DatabaseNotFound', `${start}: it does not exist in namespace "${namespace}".`);
}

export async function reach(
  { namespace, endpoint: { host, port }, adminSecretName: name, version }: WritableDatabase,
  ctx: Pick<Context<User>, 'whole' | 'signal'>,
): Promise<Target> {
  const tls = pairIn(await ctx.whole(Secret, { name, namespace }));
  if (!tls) throw new Error(`The Database's Secret "${name}" is missing or incomplete.`);
  return { host, port, serverName: host, version, tls, signal: ctx.signal };
}

/** `Writable` is only a hint, so the lineage is checked again once the lock is held. */
export async function lockRole(
  role: string,
  { lineage }: WritableDatabase,
  target: Target,
  plane: DataPlane,
): Promise<RoleStore> {
  const store = await plane.lockRole(target, role);
  try {
    if ((await store.lineage()) !== lineage)
      throw new Error(`The server at ${target.host} does not hold lineage ${lineage}.`);
    return store;
  } catch (error) {
    await store[Symbol.asyncDispose]();
    throw error;
  }
}
