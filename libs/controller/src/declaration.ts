import type { Change, Source } from '@howdah/cache';
import type { Kind, KubeObject, ObjectRef, PolicyRule } from '@howdah/kube';
import type { Predicate } from '@howdah/predicates';
import type { Context, Name } from './context.ts';
import type { EventReport } from './events.ts';
import type { Outcome } from './outcome.ts';

/** All that a controller touches. Its caches, its wake-ups and its RBAC rules are derived from this alone. */
export interface Declaration<T extends KubeObject> {
  /** The label on its logs and metrics. */
  name: string;
  /** The objects to reconcile. Those of a kind from `defineKind` get `Ready`, `Reconciling` and `Stalled`, except through a view. */
  for: Source<T> & { reportsConditions?: true };
  /**
   * Lets `ctx.status` write to a kind that others define. Nothing is added to what the pass sets, and the write fails if
   * another has come first. So several controllers can each keep their own part of one status.
   */
  writesStatus?: true;
  /** Which updates to them need a pass. Default: any that this controller did not make. */
  when?: Predicate<T>;
  /** The kinds of its children. Another's change to a child wakes its owner, unless `onlyWhen` narrows that. */
  owns?: Owned[];
  /** Other objects that it reads, each from `watch(source, options)`. */
  watches?: Watch<T>[];
  /** Further permissions, for live reads of kinds that are not watched and for Roles that it hands out. */
  alsoMay?: PolicyRule[];

  /** One pass. It is not told what changed. If it throws, it is repeated after a back-off. */
  reconcile(object: T, ctx: Context<T>): Promise<Outcome>;
  /** Runs instead of `reconcile` once the object is being deleted, which waits until this returns `ready`. */
  finalize?(object: T, ctx: Context<T>): Promise<Outcome>;

  /** The Events that a change of status is worth. It is asked after each write, so none is told twice or in vain. */
  events?(before: T, after: T): EventReport[];
  /** The `traceparent` of a trace that this object's passes continue. Default: each pass is a trace. */
  traceOf?(object: T): string | undefined;

  /** Passes at the same time. Default 16. */
  concurrency?: number;
  /**
   * Objects in one group hold at most `limit` workers, and wait apart from the rest, which so go ahead of them. It is for
   * those that depend on one outside thing that may hang, or that come in crowds. An object may be in no group.
   */
  concurrencyGroup?: { of(object: T): string | undefined; limit: number };
  /** When a pass's signal fires. Default one minute. */
  deadlineMs?: number;
}

/** Other objects that a controller reads, and how a change to one finds the objects to reconcile. */
export interface Watch<T> {
  /** A kind, or a part of one from `withLabels`, `metadataOf`, `inCluster` and the like. */
  source: Source;
  /** The watched objects that one of ours names. Without a namespace, they are in its own. */
  namedBy?: (object: T) => ObjectRef[];
  /** The one of ours that a watched object belongs to. A name alone is in that object's namespace. See `ctx.related`. */
  belongsTo?(watched: KubeObject): Name | undefined;
  /** Which updates matter. Default: all. */
  when?(before: KubeObject, after: KubeObject): boolean;
  /** Writes that the controller makes to these objects, although it does not own them. */
  may?: ('create' | 'patch' | 'delete')[];
}

export function watch<T, W extends KubeObject>(
  source: Source<W>,
  options: Pick<Watch<T>, 'namedBy' | 'may'> & { belongsTo?(watched: W): Name | undefined; when?: Predicate<W> },
): Watch<T> {
  return { source, ...options };
}

export type Owned = Kind & Pick<Watch<never>, 'when'>;

/** For children that something else rewrites all the time. */
export function onlyWhen<W extends KubeObject>(kind: Kind<W>, when: Predicate<W>): Owned {
  const narrowed: Pick<Watch<never>, 'when'> = { when };
  return { ...kind, ...narrowed };
}

/**
 * Creation, removal and replacement always matter. So does what a list finds: a pass may have read, live, a state that
 * came and went unseen. The predicate is asked only about an update that a watch reports.
 */
export function matters<T extends KubeObject>({ before, after, listed }: Change<T>, when?: Predicate<T>): boolean {
  if (!when || !before || !after || listed) return true;
  return before.metadata.uid !== after.metadata.uid || when(before, after);
}
