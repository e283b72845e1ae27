import { timestamp, type Clock } from '@howdah/clock';
import {
  ApiError,
  keyOf,
  type Kind,
  type KubeObject,
  type ListOptions,
  type Manifest,
  type MergePatch,
  type ObjectRef,
  type Page,
  type Preconditions,
  type WatchEvent,
} from '@howdah/kube';
import { fieldsOf, mergePatch, sameJson, sealed } from './json.ts';
import { finalizersAtBirth, FOREGROUND, gracePeriodOf, ORPHAN, withoutEmptyData } from './lifecycle.ts';
import { applied, stillOwned } from './server-side-apply.ts';
import { withDefaults } from './shape.ts';
import { eventFor, Table, type Selection, type Write } from './table.ts';

export interface DeleteOptions {
  preconditions?: Preconditions;
  foreground?: boolean;
  orphan?: boolean;
  /** Ends a pod's grace period, as its kubelet does. */
  now?: boolean;
}

/** The one place where stored JSON becomes a typed object. Each table holds only what was written as its kind. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
function typed<T = KubeObject>(json: unknown): T {
  return json as T;
}

/**
 * An API server at the level of objects. Its methods answer at once, which suits a simulated kubelet or user;
 * `connectTo` makes a `Kube` of it. Kinds need no registering. It fills in a CRD's defaults but not those of
 * built-in kinds, and it validates no schema and runs no CEL rule.
 */
export class MemoryApiServer {
  /** The names of the kinds that discovery is not to offer. It offers every other. */
  readonly unserved = new Set<string>(['SecurityContextConstraints']);
  readonly #clock: Clock;
  readonly #tables = new Map<string, Table>();
  readonly #listeners: ((write: Write) => void)[] = [];
  /** The rest of each paged list, by its `continue` token. */
  readonly #pages = new Map<string, Page<KubeObject>>();
  /** The real server adds a status's default only when it reads, so the next write changes what it has stored. */
  readonly #defaultedOnRead = new Set<KubeObject>();
  #tokens = 0;
  /** Above 1, as on any real server, so that no object has the version 1. */
  #version = 100;
  #compactedTo = 100;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get resourceVersion(): string {
    return String(this.#version);
  }

  get<T extends KubeObject>(kind: Kind<T>, ref: ObjectRef): T | undefined {
    return typed<T | undefined>(this.#table(kind).objects.get(kind.namespaced ? keyOf(ref) : ref.name));
  }

  /** Every object of the kind, oldest first. */
  all<T extends KubeObject>(kind: Kind<T>): T[] {
    return typed<T[]>([...this.#table(kind).objects.values()]);
  }

  list<T extends KubeObject>(kind: Kind<T>, options: ListOptions = {}): Page<T> {
    const whole = options.continue
      ? this.#pages.get(options.continue)
      : { items: this.#table(kind).select(options), resourceVersion: this.resourceVersion };
    if (!whole) throw new ApiError(410, 'Expired', 'The continue token is too old.');
    const { limit } = options;
    if (!limit || whole.items.length <= limit) return typed<Page<T>>(whole);
    const token = String(++this.#tokens);
    this.#pages.set(token, { ...whole, items: whole.items.slice(limit) });
    return typed<Page<T>>({ ...whole, items: whole.items.slice(0, limit), continue: token });
  }

  /** Reports the changes since `resourceVersion` at once, and later ones as they happen. Returns what stops it. */
  watch<T extends KubeObject>(
    kind: Kind<T>,
    options: Selection & { resourceVersion: string },
    onEvent: (event: WatchEvent<T>) => void,
  ): () => void {
    const from = Number(options.resourceVersion);
    if (from < this.#compactedTo) throw new ApiError(410, 'Expired', `too old resource version: ${from}`);
    const { history, listeners } = this.#table(kind);
    const listener = (write: Write): void => {
      const event = eventFor(options, write);
      if (event) onEvent(typed<WatchEvent<T>>(event));
    };
    history.slice(history.findLastIndex(({ version }) => version <= from) + 1).forEach(listener);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  /** Tells of every change, and who made it, as it is stored. A listener must not write before it returns. */
  onWrite(listener: (write: Write) => void): void {
    this.#listeners.push(listener);
  }

  /** Like `onWrite`, for one kind. */
  onWriteTo<T extends KubeObject>(kind: Kind<T>, listener: (write: Write<T>) => void): void {
    this.#table(kind).listeners.add((write) => listener(typed<Write<T>>(write)));
  }

  /** Forgets the history, so that a watch from an earlier version and the next page of a list get 410. */
  compact(): void {
    this.#compactedTo = this.#version;
    this.#pages.clear();
    for (const table of this.#tables.values()) table.history = [];
  }

  create<T extends KubeObject>(kind: Kind<T>, manifest: Manifest<T>, user: string): T {
    if (this.get(kind, manifest.metadata)) {
      throw new ApiError(409, 'AlreadyExists', `${kind.plural} "${manifest.metadata.name}" already exists`);
    }
    return typed<T>(this.#insert(this.#table(kind), manifest, user, 'create'));
  }

  apply<T extends KubeObject>(kind: Kind<T>, manifest: Manifest<T>, user: string, fieldManager = user): T {
    const table = this.#table(kind);
    const { uid, resourceVersion, ...metadata } = manifest.metadata;
    const wanted = sealed({ ...withoutEmptyData(kind, manifest), metadata });
    const stored = this.get(kind, metadata);
    if (!stored) {
      if (uid) throw new ApiError(409, 'Conflict', `uid mismatch: no ${kind.kind} has the UID ${uid}`);
      const created = this.#insert(table, { ...fieldsOf(wanted), metadata }, user, 'apply');
      table.applied.set(created.metadata.uid, new Map([[fieldManager, wanted]]));
      return typed<T>(created);
    }

    const managers = table.applied.get(stored.metadata.uid) ?? new Map<string, unknown>();
    const others = [...managers].flatMap(([name, theirs]) =>
      name === fieldManager ? [] : [stillOwned(theirs, stored, table.traits.shape)],
    );
    const merged = applied(stored, wanted, managers.get(fieldManager), others, table.traits.shape);
    const guarded = typed(mergePatch(merged, { metadata: { uid, resourceVersion } }));
    const result = this.#update(table, stored, guarded, user, 'apply');
    table.applied.set(stored.metadata.uid, managers.set(fieldManager, wanted));
    return typed<T>(result);
  }

  patch<T extends KubeObject>(kind: Kind<T>, ref: ObjectRef, patch: MergePatch, user: string): T {
    const stored = this.#existing(kind, ref);
    return typed<T>(this.#update(this.#table(kind), stored, typed(mergePatch(stored, patch)), user, 'patch'));
  }

  replaceStatus<T extends KubeObject>(kind: Kind<T>, object: T, user: string): T {
    const stored = this.#existing(kind, object.metadata);
    check(stored, object.metadata);
    const table = this.#table(kind);
    const status = withDefaults(statusOf(object), table.traits.shape.fields?.status ?? {});
    if (sameJson(status, statusOf(stored))) return stored;
    return typed<T>(this.#store(table, stored, { ...stored, status }, user, 'status'));
  }

  delete<T extends KubeObject>(
    kind: Kind<T>,
    ref: ObjectRef,
    user: string,
    options: DeleteOptions = {},
  ): T | undefined {
    const stored = this.get(kind, ref);
    if (!stored) return undefined;
    check(stored, options.preconditions ?? {});

    const table = this.#table(kind);
    const { finalizers: before = [], deletionTimestamp, generation } = stored.metadata;
    const policy = options.orphan ? ORPHAN : options.foreground ? FOREGROUND : undefined;
    const others = before.filter((name) => name === policy || (name !== FOREGROUND && name !== ORPHAN));
    const finalizers = policy && !others.includes(policy) ? [...others, policy] : others;
    const grace = options.now ? 0 : (stored.metadata.deletionGracePeriodSeconds ?? gracePeriodOf(stored));
    if (finalizers.length === 0 && grace === 0) {
      this.#remove(table, stored, user, 'delete');
      return undefined;
    }
    const metadata = {
      ...stored.metadata,
      finalizers: finalizers.length > 0 ? finalizers : undefined,
      generation: generation && !deletionTimestamp ? generation + 1 : generation,
      deletionTimestamp: deletionTimestamp ?? timestamp(this.#clock.now() + grace * 1000),
      deletionGracePeriodSeconds: grace,
    };
    if (sameJson(metadata, stored.metadata)) return stored;
    return typed<T>(this.#store(table, stored, { ...stored, metadata }, user, 'delete'));
  }

  #insert(table: Table, manifest: Manifest<KubeObject>, user: string, verb: Write['verb']): KubeObject {
    const { apiVersion, kind } = table.kind;
    const metadata = {
      ...manifest.metadata,
      uid: `00000000-0000-4000-8000-${String(this.#version + 1).padStart(12, '0')}`,
      creationTimestamp: timestamp(this.#clock.now()),
      generation: table.traits.countsGenerations ? 1 : undefined,
      finalizers: finalizersAtBirth(kind, manifest.metadata.finalizers),
    };
    const object = withDefaults({ apiVersion, kind, ...manifest, metadata, status: undefined }, table.traits.shape);
    const created = this.#store(table, undefined, typed(object), user, verb);
    if (statusOf(created)) this.#defaultedOnRead.add(created);
    return created;
  }

  #update(table: Table, stored: KubeObject, wanted: KubeObject, user: string, verb: Write['verb']): KubeObject {
    const { uid, resourceVersion, finalizers = [] } = wanted.metadata;
    const { creationTimestamp, deletionTimestamp, deletionGracePeriodSeconds, generation } = stored.metadata;
    check(stored, { resourceVersion });
    if (uid !== stored.metadata.uid) throw new ApiError(422, 'Invalid', 'metadata.uid: field is immutable');
    if (deletionTimestamp && finalizers.some((name) => !stored.metadata.finalizers?.includes(name))) {
      throw new ApiError(422, 'Invalid', 'no new finalizers can be added if the object is being deleted');
    }

    const content = withDefaults(
      { ...wanted, metadata: stored.metadata, status: statusOf(stored) },
      table.traits.shape,
    );
    const edited = !sameJson(content, stored);
    const metadata = tidy({
      ...wanted.metadata,
      creationTimestamp,
      deletionTimestamp,
      deletionGracePeriodSeconds,
      generation: generation && edited ? generation + 1 : generation,
    });
    if (!edited && sameJson(metadata, stored.metadata) && !this.#defaultedOnRead.has(stored)) return stored;

    const next = { ...(edited ? typed(content) : stored), metadata };
    if (!deletionTimestamp || finalizers.length > 0 || deletionGracePeriodSeconds) {
      return this.#store(table, stored, next, user, verb);
    }
    this.#remove(table, stored, user, verb);
    return typed(sealed(next));
  }

  #store(
    table: Table,
    before: KubeObject | undefined,
    next: KubeObject & { status?: unknown },
    user: string,
    verb: Write['verb'],
  ): KubeObject {
    const version = ++this.#version;
    const after = typed(sealed({ ...next, metadata: tidy({ ...next.metadata, resourceVersion: String(version) }) }));
    this.#announce(table, { user, verb, kind: table.kind, version, before, after, object: after });
    return after;
  }

  #remove(table: Table, before: KubeObject, user: string, verb: Write['verb']): void {
    const version = ++this.#version;
    this.#announce(table, { user, verb, kind: table.kind, version, before, after: undefined, object: before });
  }

  #announce(table: Table, write: Write): void {
    table.record(write);
    for (const listener of this.#listeners) listener(write);
  }

  #existing<T extends KubeObject>(kind: Kind<T>, ref: ObjectRef): T {
    const stored = this.get(kind, ref);
    if (!stored) throw new ApiError(404, 'NotFound', `${kind.plural} "${ref.name}" not found`);
    return stored;
  }

  #table(kind: Kind): Table {
    // Looking up by the plural alone saves building a key on nearly every request.
    const first = this.#tables.get(kind.plural);
    if (first?.kind.group === kind.group) return first;
    const key = first ? `${kind.plural}.${kind.group}` : kind.plural;
    const table = this.#tables.get(key) ?? new Table(kind);
    this.#tables.set(key, table);
    return table;
  }
}

function statusOf(object: KubeObject): unknown {
  return 'status' in object ? object.status : undefined;
}

function check({ kind, metadata }: KubeObject, { uid, resourceVersion }: Preconditions): void {
  if ((uid && uid !== metadata.uid) || (resourceVersion && resourceVersion !== metadata.resourceVersion)) {
    throw new ApiError(409, 'Conflict', `${kind} "${metadata.name}" has been modified or replaced`);
  }
}

/** The server stores no empty list or map in metadata. */
function tidy(metadata: KubeObject['metadata']): KubeObject['metadata'] {
  for (const name of ['labels', 'annotations', 'finalizers', 'ownerReferences'] as const) {
    const value = metadata[name];
    if (value && sameJson(value, Array.isArray(value) ? [] : {})) metadata[name] = undefined;
  }
  return metadata;
}
