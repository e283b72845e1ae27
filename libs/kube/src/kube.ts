import type { Kind } from './kind.ts';
import type { KubeObject, Manifest, MergePatch, ObjectRef } from './object.ts';
import type { Selector } from './selector.ts';

export interface RequestOptions {
  signal?: AbortSignal;
}

export interface WriteOptions extends RequestOptions {
  /** The name under which the API server records who set each field. */
  fieldManager: string;
}

export interface Preconditions {
  uid?: string;
  resourceVersion?: string;
}

interface Selection extends RequestOptions, Selector {
  /** All namespaces when absent. */
  namespace?: string;
  /** Leaves out everything but `metadata`, on the server. */
  metadataOnly?: boolean;
}

export interface PatchOptions {
  /** One that takes and returns the whole object, such as a pod's `resize`. */
  subresource?: string;
}

export interface ListOptions extends Selection {
  limit?: number;
  continue?: string;
}

export interface WatchOptions extends Selection {
  resourceVersion: string;
  timeoutSeconds: number;
}

export interface Page<T> {
  items: T[];
  resourceVersion: string;
  /** Set while there are further pages. */
  continue?: string;
}

export type WatchEvent<T> =
  | { type: 'ADDED' | 'MODIFIED' | 'DELETED'; object: T }
  | { type: 'BOOKMARK'; object: { metadata: { resourceVersion: string } } };

/** The API server, as the other libs see it. Every refusal is an `ApiError`. No object has `managedFields`, unless `get` asks. */
export interface Kube {
  /** Resolves to undefined when there is no such object. */
  get<T extends KubeObject>(
    kind: Kind<T>,
    ref: ObjectRef,
    options?: RequestOptions & { managedFields?: true },
  ): Promise<T | undefined>;

  list<T extends KubeObject>(kind: Kind<T>, options?: ListOptions): Promise<Page<T>>;

  /** Resolves when the server ends the watch. Rejects with code 410 when `resourceVersion` is too old. */
  watch<T extends KubeObject>(
    kind: Kind<T>,
    options: WatchOptions,
    onEvent: (event: WatchEvent<T>) => void,
  ): Promise<void>;

  create<T extends KubeObject>(kind: Kind<T>, manifest: Manifest<T>, options: WriteOptions): Promise<T>;

  /**
   * Server-side apply, taking over conflicting fields. A `uid` in the manifest must be that of an existing
   * object. A `resourceVersion` must match if the object exists, and is ignored if it does not.
   */
  apply<T extends KubeObject>(kind: Kind<T>, manifest: Manifest<T>, options: WriteOptions): Promise<T>;

  /** A `metadata.resourceVersion` in the patch is a precondition. */
  patch<T extends KubeObject>(
    kind: Kind<T>,
    ref: ObjectRef,
    patch: MergePatch,
    options: WriteOptions & PatchOptions,
  ): Promise<T>;

  /** Replaces the status, on condition that the object's `resourceVersion` is still current. */
  replaceStatus<T extends KubeObject>(kind: Kind<T>, object: T, options: WriteOptions): Promise<T>;

  /**
   * Resolves to the object while finalizers or a grace period keep it, and to undefined once it is gone.
   * With `foreground`, it stays until its dependents are gone. With `orphan`, they stay.
   * With `now`, a pod goes without its kubelet's word that it has stopped.
   */
  delete<T extends KubeObject>(
    kind: Kind<T>,
    ref: ObjectRef,
    options?: RequestOptions & { preconditions?: Preconditions; foreground?: boolean; orphan?: boolean; now?: boolean },
  ): Promise<T | undefined>;

  /**
   * What discovery says can be done with a kind, which any account may ask. Empty if it is not served.
   * A kind whose CRD is being deleted has no `create`.
   */
  verbs(kind: Kind, options?: RequestOptions): Promise<string[]>;
}
