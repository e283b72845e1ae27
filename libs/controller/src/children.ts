import { ApiError, type Kind, type KubeObject, type Manifest } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { ApplyOptions, Context } from './context.ts';
import { listRepairs, satisfies } from './drift.ts';
import { Halt, stalled, waiting } from './outcome.ts';
import type { Ownership } from './ownership.ts';

/** No object has this version, and apply ignores the version of one that does not exist: create, or fail. */
const ONLY_IF_ABSENT = '1';

/** A name held by an object that we do not watch frees itself without telling us. */
const NAME_RECHECK_MS = 30_000;

/**
 * For stored objects that an admission webhook keeps different from what we apply: the manifest that led to each.
 * Applying it again would only have the same result.
 */
const settled = new WeakMap<KubeObject, string>();

export interface ChildWriter extends Pick<Context<KubeObject>, 'get' | 'live' | 'patch'> {
  readonly owner: KubeObject;
  readonly ownership: Ownership;
  serverSideApply<W extends KubeObject>(kind: Kind<W>, manifest: Manifest<W>): Promise<W>;
}

export async function applyChild<W extends KubeObject>(
  writer: ChildWriter,
  kind: Kind<W>,
  manifest: Manifest<W>,
  { retain = false, over }: ApplyOptions,
): Promise<W> {
  const { owner, ownership } = writer;
  const wanted = ownership.mark(owner, manifest, retain);
  const ref = { name: wanted.metadata.name, namespace: wanted.metadata.namespace };
  const apply = (preconditions: { uid?: string; resourceVersion?: string }): Promise<W> =>
    writer.serverSideApply(kind, { ...wanted, metadata: { ...wanted.metadata, ...preconditions } });

  let stored = writer.get(kind, ref);
  if (!stored) {
    try {
      return await apply({ resourceVersion: ONLY_IF_ABSENT });
    } catch (error) {
      // It exists, but is not in the cache: it is very new, has lost our label, or is somebody else's.
      stored =
        error instanceof ApiError && [409, 422].includes(error.code) ? await writer.live.get(kind, ref) : undefined;
      if (!stored) throw error;
    }
  }
  refuseUnlessOurs(writer, kind, stored);
  if (satisfies(stored, wanted) || settled.get(stored) === digest(wanted)) return stored;

  const { uid, resourceVersion } = stored.metadata;
  if (over && (over === 'absent' || over.metadata.resourceVersion !== resourceVersion)) {
    throw new ApiError(409, 'Conflict', `${kind.kind} "${ref.name}" changed during the pass.`);
  }

  // With the same metadata, digest included, the manifest is as it was: somebody has edited the child.
  const { metadata, ...content } = wanted;
  const repairs = satisfies(stored.metadata, metadata) ? listRepairs(stored, content) : undefined;
  if (repairs) stored = await writer.patch(kind, stored, repairs);
  if (satisfies(stored, wanted)) return stored;

  const applied = await apply({ uid, resourceVersion: over && stored.metadata.resourceVersion });
  if (repairs || !listRepairs(applied, content)) settled.set(writer.get(kind, ref) ?? applied, digest(wanted));
  return applied;
}

function refuseUnlessOurs({ owner, ownership }: ChildWriter, kind: Kind, child: KubeObject): void {
  if (ownership.owns(owner, child)) return;
  const what = `${kind.kind} "${child.metadata.name}"`;
  throw new Halt(
    ownership.ownerName(child) === owner.metadata.name
      ? waiting('NameInUse', `Waiting for ${what} of an earlier ${owner.kind} of this name to go.`, NAME_RECHECK_MS)
      : stalled(
          'NameConflict',
          `${what} exists already and does not belong to this ${owner.kind}. Remove it, or choose another name.`,
          NAME_RECHECK_MS,
        ),
  );
}
