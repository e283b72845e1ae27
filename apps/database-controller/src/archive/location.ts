/** Which archive a Database writes to. A fault in what the user asks for leaves it with the one that it has. */
import { GROUP, type Database, type Location } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { Pod, Secret, type PersistentVolumeClaim } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { ClaimNote } from '../claims.ts';
import type { Cluster } from '../instances.ts';
import type { Lineage } from '../lineage.ts';
import { hostOf, namesOf } from '../names.ts';
import type { Note } from '../report.ts';
import { describe } from '../restore/request.ts';
import { ensureArchiveClaim, notedOnVolumes } from '../volumes.ts';
import { accessIn, CIPHER_KEY, openArchive, storeAccess, type Access } from './access.ts';

const ACCESS_VERSION = `${GROUP}/archive-access-version`;

export interface Archive {
  location?: Location;
  claim?: PersistentVolumeClaim;
  /** The version of the Secret that pods read it from. */
  accessVersion?: string;
  problem?: Note;
}

export async function ensureArchive(database: Database, lineage: Lineage, ctx: Context<Database>): Promise<Archive> {
  const { access: name, archive: server } = namesOf(database);
  const secret = ctx.child(Secret, name) ?? (await ctx.live.child(Secret, name));
  const stored = accessIn(secret);
  const { volume, s3, encryption } = database.spec.archive ?? {};

  const found = volume && (await ensureArchiveClaim(database, volume, ctx));
  const [claim, conflict] = found && 'reason' in found ? [undefined, found] : [found];
  const { namespace = '', name: own } = database.metadata;
  const place = s3 ? { s3: bucketOf(s3, namespace, own) } : claim && { claimName: claim.metadata.name };
  // A volume that was replaced has none of the old one's backups.
  const id = digest([
    lineage.id,
    place?.s3 ? [place.s3.endpoint, place.s3.bucket, place.s3.path] : claim?.metadata.uid,
  ]);
  const wanted = place && { id, ...place, encryption };

  const opened = conflict ?? (wanted && (await openArchive(wanted, hostOf(database, server), 'spec.archive', ctx)));
  const problem = opened && ('reason' in opened ? opened : changedKey(database, stored, opened));
  const [location, access] = problem ? [locationIn(database.status?.archive), stored] : [wanted, opened];
  const known =
    access && 'id' in access ? { ...access, restoredFrom: restoredFrom(database, lineage, ctx) } : undefined;
  const { metadata } = await storeAccess(database, name, known, secret, ctx);
  return { location, claim, accessVersion: metadata.resourceVersion, problem };
}

/** A Database that has adopted its volumes knows it only from them. */
function restoredFrom(database: Database, lineage: Lineage, ctx: Context<Database>): string | undefined {
  const source = lineage.restore?.source ?? notedOnVolumes(database, lineage, ClaimNote.restoredFrom, ctx);
  // What 0.1.0 stored leaves out the source's lineage.
  const { restoreFrom: asked } = database.spec;
  const isShort = asked && !database.status?.defaultRetention && source === describe({ ...asked, lineage: undefined });
  return isShort ? describe(asked) : source;
}

/** Each Database has a folder of its own, so that a clone with the same settings is never taken for it. */
export function bucketOf(
  s3: NonNullable<Location['s3']>,
  namespace: string,
  name: string,
): NonNullable<Location['s3']> {
  const path = ['', ...(s3.path ?? '').split('/').filter(Boolean), namespace, name].join('/');
  return { ...s3, path, endpoint: s3.endpoint?.replace(/^https:\/\/|\/$/g, '') };
}

export function locationIn(described: Location | undefined): Location | undefined {
  const { id, claimName, s3, encryption } = described ?? {};
  return id === undefined ? undefined : { id, claimName, s3, encryption };
}

/** Until the archive has been seen to work, a key may simply be the wrong one, and can be corrected. */
function changedKey(database: Database, stored: Access | undefined, wanted: Access): Note | undefined {
  const { id, lastWal } = database.status?.archive ?? {};
  const inUse = stored?.id === wanted.id && id === wanted.id && lastWal !== undefined;
  if (!inUse || stored.options[CIPHER_KEY] === wanted.options[CIPHER_KEY]) return undefined;
  const cure = `Take the change back, or also move the archive. What is in use is in Secret "${namesOf(database).access}".`;
  return {
    reason: 'EncryptionChanged',
    message: `spec.archive.encryption differs from what the archive began with. ${cure}`,
  };
}

/** A kubelet looks at a pod's Secrets about once a minute, and at once when the pod changes. */
export async function hurryKubelet(
  { location, accessVersion }: Archive,
  { instances }: Cluster,
  ctx: Context<Database>,
): Promise<void> {
  if (!location || !accessVersion) return;
  for (const { name, report, pod: seen } of instances) {
    const pod = report && ctx.get(Pod, name);
    if (pod?.metadata.uid !== seen.metadata.uid || accessVersionOf(pod) === accessVersion) continue;
    await ctx.patch(Pod, pod, { metadata: { annotations: { [ACCESS_VERSION]: accessVersion } } });
  }
}

export function accessVersionOf({ metadata }: Pod): string | undefined {
  return metadata.annotations?.[ACCESS_VERSION];
}
