import { keyOf, lingers, selects, type KubeObject, type Metadata, type ObjectRef } from '@howdah/kube';
import { Reflector, type ReflectorOptions } from './reflector.ts';
import { isKept, project, type Source } from './source.ts';
import { isNewer, Store, type Change, type Index } from './store.ts';

export interface CacheOptions extends ReflectorOptions {
  /** All namespaces when empty. */
  namespaces?: readonly string[];
}

/** The object that a write is for, as the writer last saw it. */
type Target = ObjectRef & Partial<Pick<Metadata, 'uid' | 'resourceVersion' | 'labels'>>;

interface Writes<T> {
  inFlight: number;
  /** Changes that came while a write was in flight. One of them may be its echo. */
  held: Change<T>[];
  /** The origin of each write whose echo has not come yet, by resource version. */
  origins: Map<string, string>;
}

export class Cache<T extends KubeObject> {
  readonly source: Source<T>;
  /** Resolves once the first list of every namespace is in. */
  readonly filled: Promise<void>;
  readonly #store = new Store<T>();
  readonly #reflectors = new Map<string | undefined, Reflector<T>>();
  readonly #listeners: ((change: Change<T>) => void)[] = [];
  readonly #writes = new Map<string, Writes<T>>();

  constructor(source: Source<T>, options: CacheOptions) {
    this.source = source;
    const namespaces = source.namespaced && options.namespaces?.length ? options.namespaces : [undefined];
    this.filled = Promise.all(namespaces.map((namespace) => this.#reflect(namespace, options))).then(() => undefined);
  }

  /** Keeps the cache current until the signal fires. It never rejects. */
  async run(signal: AbortSignal): Promise<void> {
    await Promise.all([...this.#reflectors.values()].map((reflector) => reflector.run(signal)));
  }

  get(ref: ObjectRef | string): T | undefined {
    return this.#store.get(typeof ref === 'string' ? ref : keyOf(ref));
  }

  all(): T[] {
    return this.#store.all();
  }

  /** The objects for which `index` returns `value`. An index is built on first use and kept current after that. */
  lookUp(index: Index<T>, value: string): T[] {
    return this.#store.lookUp(index, value);
  }

  onChange(listener: (change: Change<T>) => void): void {
    this.#listeners.push(listener);
  }

  /**
   * Waits for a write and makes its result visible at once: the object, or nothing if the write removed it.
   *
   * `origin` is put on the change that the watch later reports for this write. Give one only for a write with a
   * `resourceVersion` precondition. Any other may be a no-op that returns the version of somebody else's change.
   */
  async track<W extends T | undefined>(target: Target, write: Promise<W>, origin?: string): Promise<W> {
    const key = keyOf(target);
    const writes = this.#writes.get(key) ?? { inFlight: 0, held: [], origins: new Map<string, string>() };
    this.#writes.set(key, writes);
    writes.inFlight++;
    try {
      const object = await write;
      if (object && !isFinalized(object)) {
        const version = object.metadata.resourceVersion;
        const ahead = this.#noteWritten(object, target);
        const echoed = writes.held.some(({ after }) => after?.metadata.resourceVersion === version);
        if (origin && version !== target.resourceVersion && (ahead || echoed)) writes.origins.set(version, origin);
      } else {
        const { uid, resourceVersion: version = '' } = target;
        this.#store.hide(key, { uid, version }, this.#isAwaited(target));
      }
      return object;
    } finally {
      writes.inFlight--;
      this.#release(key, writes);
    }
  }

  /** Whether the watch has yet to report this write. If it is past it, the write may since have been undone. */
  #noteWritten(object: T, target: Target): boolean {
    const { metadata } = object;
    if (!this.#isAhead(metadata)) return false;
    if (selects(this.source, object) && isKept(this.source, object)) {
      this.#store.noteWritten(project(this.source, object));
      return true;
    }
    this.#store.hide(keyOf(metadata), { version: metadata.resourceVersion }, this.#isAwaited(target));
    return false;
  }

  /** Whether the watch may yet report the object as the writer saw it. Only its metadata is known. */
  #isAwaited(target: Target): boolean {
    return this.#isAhead(target) && selects({ ...this.source, fields: undefined }, { metadata: target });
  }

  #isAhead({ namespace, resourceVersion = '' }: Target): boolean {
    const reflector = this.#reflectors.get(undefined) ?? this.#reflectors.get(namespace);
    return reflector !== undefined && isNewer(resourceVersion, reflector.reached);
  }

  #reflect(namespace: string | undefined, options: CacheOptions): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const reflector = new Reflector(this.source, namespace, options, {
      replace: (objects, version) => {
        const listed = new Map(objects.map((object) => [keyOf(object.metadata), object]));
        for (const key of new Set([...this.#store.keysIn(namespace), ...listed.keys()])) {
          const change = this.#store.observe(key, listed.get(key), version);
          // A list may skip changes, so even our own last write can hide somebody else's before it.
          this.#writes.get(key)?.origins.clear();
          if (change) this.#notify({ ...change, listed: true });
        }
        resolve(undefined);
      },
      update: (object, gone) => {
        const key = keyOf(object.metadata);
        const version = object.metadata.resourceVersion;
        // Most events are the echo of a write whose result is here, and frozen, already.
        const known = this.#store.get(key);
        const after = gone
          ? undefined
          : known?.metadata.resourceVersion === version
            ? known
            : project(this.source, object);
        const change = this.#store.observe(key, after, version);
        const writes = this.#writes.get(key);
        if (change && writes) {
          writes.held.push(change);
          this.#release(key, writes);
        } else if (change) {
          this.#notify(change);
        }
      },
    });
    this.#reflectors.set(namespace, reflector);
    return promise;
  }

  #release(key: string, writes: Writes<T>): void {
    if (writes.inFlight > 0) return;
    for (const change of writes.held.splice(0)) {
      const version = change.after?.metadata.resourceVersion ?? '';
      this.#notify({ ...change, origin: writes.origins.get(version) });
      writes.origins.delete(version);
    }
    if (writes.origins.size === 0 || !this.#store.get(key)) this.#writes.delete(key);
  }

  #notify(change: Change<T>): void {
    for (const listener of this.#listeners) listener(change);
  }
}

/** Removing the last finalizer answers with the object, although it is gone. */
function isFinalized(object: KubeObject): boolean {
  return Boolean(object.metadata.deletionTimestamp) && !lingers(object);
}
