/** Reaching a Database's primary, from nothing but that Database's status. */
import { User, type Database } from '@howdah/api';
import { isTrue, whyNot } from '@howdah/conditions';
import { metadataOf, waiting, type Context, type Outcome, type StatusView } from '@howdah/controller';
import { ApiError, decodeSecret, Secret, type KubeObject } from '@howdah/kube';
import type { DataPlane, RoleStore } from './data-plane.ts';
import { roleNameOf } from './role.ts';

/** The status fields that `Writable` vouches for. */
export interface WritableDatabase {
  uid: string;
  lineage: string;
  endpoint: { host: string; port: number };
  adminSecretName: string;
  databases: { name: string; owner: string }[];
}

export function writable(database: StatusView<Database> | undefined): WritableDatabase | undefined {
  const { lineage, endpoint, adminSecretName, databases = [] } = database?.status ?? {};
  if (!database || !isTrue(database, 'Writable') || !lineage || !endpoint || !adminSecretName) return undefined;
  return { uid: database.metadata.uid, lineage, endpoint, adminSecretName, databases };
}

export function waitFor({ metadata, spec }: User, database: StatusView<Database> | undefined): Outcome {
  const start = `Waiting for Database "${spec.databaseRef.name}"`;
  return database
    ? waiting('DatabaseNotWritable', `${start}: ${whyNot(database, 'Writable')}`)
    : waiting('DatabaseNotFound', `${start}: it does not exist in namespace "${metadata.namespace ?? ''}".`);
}

/** Keyed by the cached metadata, so an entry lasts exactly as long as that version of the Secret does. */
const adminSecrets = new WeakMap<KubeObject, Secret>();

/** `Writable` is only a hint, so the lineage is checked again once the lock is held. */
export async function lockRole(
  user: User,
  { endpoint, adminSecretName, lineage }: WritableDatabase,
  ctx: Context<User>,
  plane: DataPlane,
): Promise<{ store: RoleStore; ca: string }> {
  const version = ctx.get(metadataOf(Secret), adminSecretName);
  const secret = (version && adminSecrets.get(version)) ?? (await ctx.live.get(Secret, adminSecretName));
  const { 'ca.crt': ca, 'tls.crt': cert, 'tls.key': key } = decodeSecret(secret);
  if (!secret || !ca || !cert || !key)
    throw new Error(`The Database's Secret "${adminSecretName}" is missing or incomplete.`);
  if (version) adminSecrets.set(version, secret);

  const target = { ...endpoint, serverName: endpoint.host, tls: { ca, cert, key }, signal: ctx.signal };
  const store = await plane.lockRole(target, roleNameOf(user));
  try {
    if ((await store.lineage()) !== lineage)
      throw new Error(`The server at ${endpoint.host} does not hold lineage ${lineage}.`);
    return { store, ca };
  } catch (error) {
    await store[Symbol.asyncDispose]();
    throw error;
  }
}

/**
 * Ends the pass unless the User, and its staged credentials, are still as the pass saw them. Called under the
 * role's lock, this keeps a slow or deposed process from undoing a newer one's SQL.
 */
export async function confirmUnchanged({ metadata }: User, ctx: Context<User>, staged?: Secret): Promise<void> {
  const [user, secret] = await Promise.all([
    ctx.live.get(User, metadata.name),
    staged && ctx.live.get(Secret, staged.metadata.name),
  ]);
  const sameUser = user?.metadata.uid === metadata.uid && user.metadata.generation === metadata.generation;
  if (!sameUser || secret?.metadata.resourceVersion !== staged?.metadata.resourceVersion) {
    throw new ApiError(409, 'Conflict', `User "${metadata.name}" changed during the pass.`);
  }
}
