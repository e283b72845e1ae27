import type { Source } from '@howdah/cache';
import type { Condition, Finding } from '@howdah/conditions';
import type { Kind, KubeObject, Manifest, MergePatch, Metadata, ObjectRef, PatchOptions } from '@howdah/kube';
import type { Logger } from '@howdah/telemetry';
import type { ObjectGauge } from './object-metrics.ts';

/** A name alone is in the namespace of the object being reconciled. If that is cluster-scoped, give both. */
export type Name = string | ObjectRef;

/** What the loop keeps on a kind from `defineKind` is left out. */
export type StatusFields<T> = T extends { status?: infer Status }
  ? Required<NonNullable<Status>> extends { conditions: Condition[] }
    ? Omit<NonNullable<Status>, 'conditions' | 'observedGeneration'>
    : Partial<NonNullable<Status>>
  : never;

/** Nothing, where the status has no `conditions` of its own. */
type FindingOf<T> = T extends { status?: infer Status }
  ? 'conditions' extends keyof NonNullable<Status>
    ? Finding
    : never
  : never;

/** With `generateName` in place of a name, five random characters are added to that. */
export type NewManifest<W extends KubeObject> = Omit<W, keyof KubeObject | 'status'> & {
  metadata: Partial<Metadata> & ({ name: string } | { generateName: string });
};

/** The third argument. */
export interface ApplyOptions<W extends KubeObject> {
  /** Leaves out the owner reference, so that the child outlives its owner. One of the same name adopts it. */
  retain?: boolean;
  /**
   * Compare-and-swap: the write fails, and the pass is repeated, unless the child is still this version.
   * `absent` means that it must not exist. Do not count on a second pass: set status from what the write returns.
   */
  over?: W | 'absent';
}

/** The third argument. By default, its dependents are deleted after it. */
export interface DeleteOptions {
  /** It stays until its dependents are gone. */
  foreground?: boolean;
  /** Its dependents stay. */
  orphan?: boolean;
  /** A pod goes without its kubelet's word that it has stopped, and so may still be running. */
  now?: boolean;
  /** Only this version of it. */
  ifUnchanged?: boolean;
}

/** What a pass can do. Every request made through it ends when `signal` fires. */
export interface Context<T extends KubeObject> {
  /** Fires at the pass's deadline, when the lease is lost, and at shutdown. Hand it to anything that waits. */
  readonly signal: AbortSignal;
  /** A pino logger that names the controller, the object and the pass. */
  readonly log: Logger;
  /** Milliseconds since the Unix epoch. */
  now(): number;

  /** Reads a cache. The source must be declared. It may be behind, but never behind this process's own writes. */
  get<W extends KubeObject>(source: Source<W>, name: Name): W | undefined;
  /** The cached objects that this one owns or, for a watched source, that `belongsTo` it. */
  related<W extends KubeObject>(source: Source<W>): W[];
  /** A cached child, if this object owns or retains it. */
  child<W extends KubeObject>(kind: Kind<W>, name: Name): W | undefined;

  /** All of an object that is watched by `metadataOf`. Each version of it is fetched once. */
  whole<W extends KubeObject>(kind: Kind<W>, name: Name): Promise<W | undefined>;

  /** Reads from the API server itself, for a decision that a stale cache would make unsafe. */
  readonly live: {
    /** Its kind needs no watch. If it has none, allow the read in `alsoMay`. */
    get<W extends KubeObject>(source: Source<W>, name: Name): Promise<W | undefined>;
    /** All that the source selects in this object's namespace, or in the cluster if it has none. */
    list<W extends KubeObject>(source: Source<W>): Promise<W[]>;
    /** Like `child`. */
    child<W extends KubeObject>(kind: Kind<W>, name: Name): Promise<W | undefined>;
    /**
     * Ends the pass, to be repeated, unless its object still has the same spec and each other one the same version.
     * Resolves to its object as it is now, whose status may be newer.
     */
    confirm(...others: [Kind, KubeObject][]): Promise<T>;
    /**
     * Whether objects of the kind can be made. Not so if the cluster lacks it, or while its CRD is being deleted.
     * That deletes every object, so a `finalize` which destroys data asks this first.
     */
    serves(kind: Kind): Promise<boolean>;
  };

  /**
   * Makes a child match the manifest, and writes nothing if it does already. If the name is taken by an object
   * that is not ours, that object is left alone and the pass ends as stalled.
   */
  apply<W extends KubeObject>(kind: Kind<W>, manifest: Manifest<W>, options?: ApplyOptions<W>): Promise<W>;
  /** Deletes a child that is no longer wanted, if there is one. */
  prune(kind: Kind, name: Name): Promise<void>;

  /**
   * Makes an object, which this one does not own unless `owned` says so. `related` finds such a child at once. If the
   * answer is lost, a later pass may not, and with a generated name it would then make a second.
   */
  create<W extends KubeObject>(kind: Kind<W>, manifest: NewManifest<W>, options?: { owned?: boolean }): Promise<W>;
  /** Changes the object, provided that it is still this version. */
  patch<W extends KubeObject>(kind: Kind<W>, object: W, patch: MergePatch, options?: PatchOptions): Promise<W>;
  /** Deletes the object, and never a newer one of the same name. */
  delete(kind: Kind, object: KubeObject, options?: DeleteOptions): Promise<void>;

  /**
   * The status that this pass will leave, even if it throws. What is not set keeps its value. For a kind that others
   * define, the declaration must have `writesStatus`.
   */
  readonly status: {
    /** Replaces these fields. One that is undefined is removed. */
    set(fields: StatusFields<T>): void;
    /** Sets `status.conditions`, each from `finding` in `howdah/conditions`. Those of other types stay. */
    report(...findings: FindingOf<T>[]): void;
    /**
     * Stores it now, provided that the object has not changed since the pass began. Use it to put a decision on
     * record before acting on it: of two processes that decide at once, only one gets past this call. If status
     * has it already, the object's version is checked all the same.
     */
    save(): Promise<void>;
  };

  /** Records an Event on the object, or counts one that has happened before. Changes of `Ready` get one without this. */
  event(reason: string, message: string, type?: 'Normal' | 'Warning'): Promise<void>;

  /**
   * Watches something outside the cluster: another pass is queued when `change` resolves. If it rejects, that pass
   * comes after a back-off. Its signal fires when the object's next pass begins, which must ask again.
   */
  wakeWhen(change: (signal: AbortSignal) => Promise<unknown>): void;

  /** Exports a series, unless the value is unknown. It lasts until the object's next pass, or until the object goes. */
  measure<Label extends string>(gauge: ObjectGauge<Label>, labels: Record<Label, string>, value?: number): void;
}
