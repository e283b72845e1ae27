import type { Source } from '@howdah/cache';
import {
  ApiError,
  isConflict,
  type Kind,
  type KubeObject,
  type Manifest,
  type ObjectRef,
  type Preconditions,
} from '@howdah/kube';
import { digest, MANAGED_BY, matchesLabels } from '@howdah/naming';
import type { ApplyOptions, Context } from './context.ts';
import { listRepairs, missingEmpties, satisfies } from './drift.ts';
import { lacksOnlyDropped } from './managed-fields.ts';
import { Halt, stalled, waiting } from './outcome.ts';
import type { Ownership } from './ownership.ts';

/** No object has this version, and apply ignores the version of one that does not exist: create, or fail. */
const ONLY_IF_ABSENT = '1';

/** An object that we do not watch can go out of the way without telling us. */
const RECHECK_MS = 30_000;

/**
 * For stored objects that an admission webhook keeps different from what we apply: the manifest that led to each.
 * Applying it again would only have the same result.
 */
const settled = new WeakMap<KubeObject, string>();

export interface ChildWriter extends Pick<Context<KubeObject>, 'patch'> {
  /** As `get` and `live.get`, but neither counts as a read by the reconciler. */
  cached: Context<KubeObject>['get'];
  fetch: Context<KubeObject>['live']['get'];
  readonly owner: KubeObject;
  readonly ownership: Ownership;
  /** The fields, each after its kind, whose empty value the server has been seen to drop. */
  readonly dropped: Set<string>;
  readonly manager: string;
  withManagedFields(kind: Kind, ref: ObjectRef): Promise<KubeObject | undefined>;
  serverSideApply<W extends KubeObject>(kind: Kind<W>, manifest: Manifest<W>): Promise<W>;
}

export async function applyChild<W extends KubeObject>(
  writer: ChildWriter,
  kind: Kind<W>,
  manifest: Manifest<W>,
  { retain = false, over }: ApplyOptions<W>,
): Promise<W> {
  const wanted = writer.ownership.claim(writer.owner, manifest, retain);
  refuseOutOfReach(writer.owner, kind, wanted.metadata);
  try {
    // A child that was to be replaced and has gone since must not be made anew.
    const known = writer.cached(kind, wanted.metadata) ?? (over === 'absent' ? undefined : over);
    const stored = known ?? (await createOrFind(writer, kind, wanted));
    refuseUnlessOurs(writer, kind, stored);
    const isWhole =
      satisfies(stored, wanted) && (over === 'absent' || (await hasEmpties(writer, kind, stored, wanted)));
    if (isWhole || settled.get(stored) === digest(wanted)) return stored;

    if (over && (over === 'absent' || over.metadata.resourceVersion !== stored.metadata.resourceVersion)) {
      // Without our labels, every later pass would end here too.
      const labels = { ...writer.ownership.labels, [MANAGED_BY]: wanted.metadata.labels?.[MANAGED_BY] ?? '' };
      if (!matchesLabels(stored.metadata.labels, labels)) await writer.patch(kind, stored, { metadata: { labels } });
      throw changedMeanwhile(stored);
    }
    return await update(writer, kind, stored, wanted, over !== undefined);
  } catch (error) {
    // The same manifest would be refused again, so only a change to the owner's spec can help.
    if (isInvalid(error) || isMistyped(error))
      throw new Halt(stalled('InvalidChild', `Correct the spec: ${error.message}`, RECHECK_MS));
    throw error;
  }
}

/** By an apply too, or no later one could take a field away again. */
export function createChild<W extends KubeObject>(
  writer: ChildWriter,
  kind: Kind<W>,
  manifest: Manifest<W>,
): Promise<W> {
  refuseOutOfReach(writer.owner, kind, manifest.metadata);
  return write(writer, kind, writer.ownership.claim(writer.owner, manifest, false), {
    resourceVersion: ONLY_IF_ABSENT,
  });
}

/** The API server would store such a child, and the garbage collector then delete it at once, or never. */
function refuseOutOfReach(
  owner: KubeObject,
  { kind, namespaced, cluster }: Source,
  { name, namespace }: ObjectRef,
): void {
  const home = owner.metadata.namespace;
  if (!cluster && (home === undefined || (namespaced && namespace === home))) return;
  throw new Error(
    `${kind} "${name}" cannot be a child: a ${owner.kind} can own only objects in its own ${cluster ? 'cluster' : 'namespace'}. ` +
      'Make it with ctx.create, and delete it in finalize.',
  );
}

export function changedMeanwhile({ kind, metadata }: KubeObject): ApiError {
  return new ApiError(409, 'Conflict', `${kind} "${metadata.name}" changed during the pass.`);
}

async function createOrFind<W extends KubeObject>(writer: ChildWriter, kind: Kind<W>, wanted: Manifest<W>): Promise<W> {
  try {
    return await write(writer, kind, wanted, { resourceVersion: ONLY_IF_ABSENT });
  } catch (error) {
    // It exists, but is not in the cache: it is very new, has lost our label, or is somebody else's.
    const found = isConflict(error) || isInvalid(error) ? await writer.fetch(kind, wanted.metadata) : undefined;
    if (!found) throw error;
    return found;
  }
}

async function update<W extends KubeObject>(
  writer: ChildWriter,
  kind: Kind<W>,
  stored: W,
  wanted: Manifest<W>,
  exact: boolean,
): Promise<W> {
  const { metadata: _, ...content } = wanted;
  const applyOver = ({ metadata: { uid, resourceVersion } }: W): Promise<W> =>
    write(writer, kind, wanted, exact ? { uid, resourceVersion } : { uid });
  const repairLists = (object: W): Promise<W> => {
    const repairs = listRepairs(object, content);
    return repairs ? writer.patch(kind, object, repairs) : Promise.resolve(object);
  };

  const applied = await applyOver(stored).catch(async (error: unknown) => {
    // Merging our list with an edited one can give an invalid whole, such as two ports of one name.
    if (!isInvalid(error) || !listRepairs(stored, content)) throw error;
    return applyOver(await repairLists(stored));
  });
  const result = await repairLists(applied);

  const cached = writer.cached(kind, wanted.metadata);
  if (cached?.metadata.resourceVersion === result.metadata.resourceVersion && !satisfies(result, wanted)) {
    settled.set(cached, digest(wanted));
  }
  return result;
}

async function write<W extends KubeObject>(
  writer: ChildWriter,
  kind: Kind<W>,
  wanted: Manifest<W>,
  preconditions: Preconditions,
): Promise<W> {
  const stored = await writer.serverSideApply(kind, { ...wanted, metadata: { ...wanted.metadata, ...preconditions } });
  if (satisfies(stored, wanted)) for (const field of emptiesLacking(kind, stored, wanted)) writer.dropped.add(field);
  return stored;
}

/** Whether it has each empty value that the server would keep. It asks once for each field of a kind. */
async function hasEmpties(writer: ChildWriter, kind: Kind, stored: KubeObject, wanted: object): Promise<boolean> {
  const lacking = emptiesLacking(kind, stored, wanted);
  if (lacking.every((field) => writer.dropped.has(field))) return true;
  const live = await writer.withManagedFields(kind, stored.metadata);
  if (!live || !satisfies(live, wanted) || !lacksOnlyDropped(live, wanted, writer.manager)) return false;
  for (const field of emptiesLacking(kind, live, wanted)) writer.dropped.add(field);
  return true;
}

function emptiesLacking({ apiVersion, kind }: Kind, stored: KubeObject, wanted: object): string[] {
  return missingEmpties(stored, wanted).map((path) => `${apiVersion} ${kind}${path}`);
}

function isInvalid(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code === 422;
}

/** Server-side apply answers an unknown field, or a value of the wrong type, with a 500 that has only these words. */
function isMistyped(error: unknown): error is ApiError {
  return (
    error instanceof ApiError && error.code === 500 && error.message.includes('failed to create typed patch object')
  );
}

function refuseUnlessOurs({ owner, ownership }: ChildWriter, kind: Kind, child: KubeObject): void {
  if (ownership.owns(owner, child)) return;
  const what = `${kind.kind} "${child.metadata.name}"`;
  throw new Halt(
    ownership.ownerName(child) === owner.metadata.name
      ? waiting('NameInUse', `Waiting for ${what} of an earlier ${owner.kind} of this name to go.`, RECHECK_MS)
      : stalled(
          'NameConflict',
          `${what} exists already and does not belong to this ${owner.kind}. Remove it, or choose another name.`,
          RECHECK_MS,
        ),
  );
}
