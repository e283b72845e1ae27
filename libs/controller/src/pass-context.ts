import { metadataOf, project, type Source } from '@howdah/cache';
import type { Clock } from '@howdah/clock';
import {
  ApiError,
  isNotFound,
  keyOf,
  selectorOf,
  type Kind,
  type Kube,
  type KubeObject,
  type Manifest,
  type MergePatch,
  type Metadata,
  type ObjectRef,
  type PatchOptions,
  type WriteOptions,
} from '@howdah/kube';
import { generatedName } from '@howdah/naming';
import { currentTraceId, type Logger } from '@howdah/telemetry';
import type { Caches } from './caches.ts';
import { applyChild, changedMeanwhile, createChild, type ChildWriter } from './children.ts';
import { clusterKey, type Clusters } from './clusters.ts';
import type { ApplyOptions, Context, DeleteOptions, Name, NewManifest } from './context.ts';
import { recordEvent, type EventReport } from './events.ts';
import type { ObjectGauge, Reading } from './object-metrics.ts';
import type { Change } from './outside-watches.ts';
import type { Ownership } from './ownership.ts';
import { StatusDraft, type Reconciled } from './status-draft.ts';
import type { Wiring } from './wiring.ts';

/** What all passes of one controller share. */
export interface Surroundings<T extends KubeObject> {
  kube: Kube;
  clock: Clock;
  log: Logger;
  /** The field manager, and the source of Events. */
  manager: string;
  caches: Caches;
  clusters: Clusters;
  /** See `ChildWriter`. */
  dropped: Set<string>;
  wiring: Wiring<T>;
  ownership: Ownership;
  mayWriteStatus: boolean;
  /** Fires when the controller stops. The writes that conclude a pass go by this, so they outlast its deadline. */
  stopping: AbortSignal;
  events(before: T, after: T): EventReport[];
}

/** Keyed by the cached metadata, so an entry lasts exactly as long as that version of the object does. */
const fetched = new WeakMap<KubeObject, KubeObject>();

function isOf<W extends KubeObject>({ kind }: Kind<W>, object: KubeObject): object is W {
  return object.kind === kind;
}

/** Without `ref`, all the related objects of the kind. */
function readingOf(source: Source, ref?: ObjectRef): string {
  return `${source.plural}.${source.group}${clusterKey(source)} ${ref ? keyOf(ref) : ''}`;
}

function guarded(patch: MergePatch, { resourceVersion }: Metadata): MergePatch {
  return { ...patch, metadata: Object.assign({}, patch.metadata, { resourceVersion }) };
}

/** The `Context` of one pass. */
export class PassContext<T extends Reconciled> implements Context<T>, ChildWriter {
  /** The newest version of the object: the cached one, or the result of this pass's last write to it. */
  owner: T;
  /** When the reconciler returned. */
  decidedAt = 0;
  readonly signal: AbortSignal;
  readonly ownership: Ownership;
  readonly dropped: Set<string>;
  readonly draft = new StatusDraft();
  readonly readings: Reading[] = [];
  readonly awaited: Change[] = [];
  readonly #world: Surroundings<T>;
  readonly #pass: AbortController;
  readonly #origin: string;
  readonly #number: number;
  readonly #read = new Set<string>();
  #log: Logger | undefined;

  constructor(world: Surroundings<T>, object: T, pass: AbortController, number: number) {
    this.owner = object;
    this.signal = pass.signal;
    this.#pass = pass;
    this.ownership = world.ownership;
    this.dropped = world.dropped;
    this.#world = world;
    this.#origin = world.wiring.origin(keyOf(object.metadata));
    this.#number = number;
  }

  get log(): Logger {
    this.#log ??= this.#world.log.child({
      object: keyOf(this.owner.metadata),
      pass: this.#number,
      traceId: currentTraceId(),
    });
    return this.#log;
  }

  now(): number {
    return this.#world.clock.now();
  }

  get<W extends KubeObject>(source: Source<W>, name: Name): W | undefined {
    this.#read.add(readingOf(source, this.#resolve(source, name)));
    return this.cached(source, name);
  }

  cached<W extends KubeObject>(source: Source<W>, name: Name): W | undefined {
    return this.#world.wiring.readable(source).cache.get(this.#resolve(source, name));
  }

  async fetch<W extends KubeObject>(source: Source<W>, name: Name): Promise<W | undefined> {
    const object = await this.#kube(source).get(source, this.#resolve(source, name), { signal: this.signal });
    return object && project(source, object);
  }

  related<W extends KubeObject>(source: Source<W>): W[] {
    const { cache, byOwner, owned } = this.#world.wiring.readable(source);
    this.#read.add(readingOf(source));
    const objects = cache.lookUp(byOwner, keyOf(this.owner.metadata));
    return owned ? objects.filter((object) => this.#ifOurs(object)) : objects;
  }

  child<W extends KubeObject>(kind: Kind<W>, name: Name): W | undefined {
    return this.#ifOurs(this.get(kind, name));
  }

  async whole<W extends KubeObject>(kind: Kind<W>, name: Name): Promise<W | undefined> {
    const version = this.get(metadataOf(kind), name);
    const known = version && fetched.get(version);
    if (known && isOf(kind, known)) return known;
    const object = await this.fetch(kind, name);
    if (version && object) fetched.set(version, object);
    return object;
  }

  readonly live: Context<T>['live'] = {
    get: (source, name) => {
      this.#read.add(readingOf(source, this.#resolve(source, name)));
      return this.fetch(source, name);
    },
    list: async (source) => {
      this.#read.add(readingOf(source));
      const { namespace } = this.owner.metadata;
      const metadataOnly = source.view === 'metadata';
      const options = { namespace, ...selectorOf(source), metadataOnly, signal: this.signal };
      return (await this.#kube(source).list(source, options)).items.map((object) => project(source, object));
    },
    child: async (kind, name) => this.#ifOurs(await this.live.get(kind, name)),
    confirm: async (...others) => {
      const [owner] = await Promise.all([
        this.#reread(this.#world.wiring.primary.source, this.owner, 'generation'),
        ...others.map(([kind, seen]) => this.#reread(kind, seen, 'resourceVersion')),
      ]);
      return owner;
    },
    serves: async (kind) => (await this.#kube(kind).verbs(kind, { signal: this.signal })).includes('create'),
  };

  apply<W extends KubeObject>(kind: Kind<W>, manifest: Manifest<W>, options: ApplyOptions<W> = {}): Promise<W> {
    // It replaces the very version that it has read, and so knows what became of that.
    if (options.over) this.#read.delete(readingOf(kind, this.#resolve(kind, manifest.metadata)));
    return applyChild(this, kind, manifest, options);
  }

  get manager(): string {
    return this.#world.manager;
  }

  withManagedFields(kind: Kind, ref: ObjectRef): Promise<KubeObject | undefined> {
    return this.#world.kube.get(kind, ref, { signal: this.signal, managedFields: true });
  }

  serverSideApply<W extends KubeObject>(kind: Kind<W>, manifest: Manifest<W>): Promise<W> {
    const write = this.#world.kube.apply(kind, manifest, this.#writing());
    return this.#world.caches.track(
      kind,
      manifest.metadata,
      write,
      manifest.metadata.resourceVersion && this.#originOf(kind, manifest.metadata),
    );
  }

  async prune(kind: Kind, name: Name): Promise<void> {
    const child = this.child(kind, name);
    if (child && !child.metadata.deletionTimestamp) await this.delete(kind, child);
  }

  create<W extends KubeObject>(kind: Kind<W>, manifest: NewManifest<W>, { owned = false } = {}): Promise<W> {
    const { clock, caches } = this.#world;
    // Chosen here and not by the API server, so that the cache knows which object to expect.
    const {
      generateName = '',
      name = generatedName(generateName, () => clock.random()),
      namespace,
    } = manifest.metadata;
    const metadata = { ...manifest.metadata, ...this.#resolve(kind, { name, namespace }) };
    const named: Manifest<W> = { ...manifest, metadata };
    if (owned) return createChild(this, kind, named);
    const write = this.#kube(kind).create(kind, named, this.#writing());
    return caches.track(kind, metadata, write, this.#originOf(kind, metadata));
  }

  patch<W extends KubeObject>(kind: Kind<W>, { metadata }: W, patch: MergePatch, options?: PatchOptions): Promise<W> {
    const write = this.#kube(kind).patch(kind, metadata, guarded(patch, metadata), { ...this.#writing(), ...options });
    // A pass that edits its own object has not seen the result, so that edit wakes it like anybody else's.
    const origin = metadata.uid === this.owner.metadata.uid ? undefined : this.#originOf(kind, metadata);
    return this.#world.caches.track(kind, metadata, write, origin);
  }

  async delete(
    kind: Kind,
    { metadata }: KubeObject,
    { ifUnchanged, ...propagation }: DeleteOptions = {},
  ): Promise<void> {
    const preconditions = { uid: metadata.uid, resourceVersion: ifUnchanged ? metadata.resourceVersion : undefined };
    const options = { preconditions, ...propagation, signal: this.signal };
    await this.#world.caches.track(kind, metadata, this.#kube(kind).delete(kind, metadata, options));
  }

  readonly status: Context<T>['status'] = {
    set: (fields) => this.#writableDraft().set(fields),
    report: (...findings) => this.#writableDraft().report(...findings),
    save: async () => {
      const seen = this.owner;
      await this.saveStatus(this.signal);
      // With nothing to write, only a read can tell that the cache was not behind.
      if (this.owner === seen) await this.#reread(this.#world.wiring.primary.source, seen, 'resourceVersion');
    },
  };

  get stopping(): AbortSignal {
    return this.#world.stopping;
  }

  /** Brings into the caches the children that lack our label, as an earlier controller leaves them. */
  async labelChildren(): Promise<void> {
    const metadata = { labels: this.ownership.labels };
    for (const { cache, byOwner } of this.#world.wiring.unlabelled) {
      for (const child of cache.lookUp(byOwner, keyOf(this.owner.metadata)))
        if (this.#ifOurs(child))
          await this.patch(cache.source, child, { metadata }).catch((error: unknown) => {
            throw isNotFound(error) ? changedMeanwhile(child) : error;
          });
    }
  }

  /** Ends what a failed reconciler left running, such as the rest of a `Promise.all`, before the next pass starts. */
  abandon(): void {
    this.#pass.abort(new Error('The pass has ended.'));
  }

  async saveStatus(signal: AbortSignal): Promise<void> {
    const status = this.draft.over(this.owner, this.now());
    if (!status) return;
    const { kube, wiring } = this.#world;
    const before = this.owner;
    await this.#writeOwner(kube.replaceStatus(wiring.primary.source, { ...before, status }, this.#writing(signal)));
    for (const { reason, message, type } of this.#world.events(before, this.owner))
      await this.event(reason, message, type, signal);
  }

  setFinalizers(finalizers: string[], signal: AbortSignal): Promise<void> {
    const { kube, wiring } = this.#world;
    const { metadata } = this.owner;
    const patch = guarded({ metadata: { finalizers } }, metadata);
    return this.#writeOwner(kube.patch(wiring.primary.source, metadata, patch, this.#writing(signal)));
  }

  async event(
    reason: string,
    message: string,
    type: 'Normal' | 'Warning' = 'Normal',
    signal?: AbortSignal,
  ): Promise<void> {
    const event = { reason, message, type };
    // An Event is a courtesy, and a namespace that is being deleted refuses them. Neither may fail a pass.
    await recordEvent(this.#world.kube, this.owner, event, this.now(), this.#writing(signal)).catch((error: unknown) =>
      this.log.debug({ err: error }, 'Dropped an Event'),
    );
  }

  wakeWhen(change: Change): void {
    this.awaited.push(change);
  }

  measure<Label extends string>(gauge: ObjectGauge<Label>, labels: Record<Label, string>, value?: number): void {
    if (value !== undefined && !Number.isNaN(value)) this.readings.push({ gauge, labels, value });
  }

  /** A write of its own wakes an object only if the pass had read what that changes, since its status may rest on it. */
  #originOf(kind: Kind, ref: ObjectRef): string | undefined {
    return this.#read.has(readingOf(kind)) || this.#read.has(readingOf(kind, ref)) ? undefined : this.#origin;
  }

  #writableDraft(): StatusDraft {
    if (this.#world.mayWriteStatus) return this.draft;
    const cure = 'Add `writesStatus: true` to its declaration, whose `for` must then be the whole kind and no view.';
    throw new Error(`This controller may not write the status of a ${this.owner.kind}. ${cure}`);
  }

  /** A kind that has no generation, such as a ConfigMap, goes by its version. */
  async #reread<W extends KubeObject>(source: Source<W>, seen: W, by: 'generation' | 'resourceVersion'): Promise<W> {
    const now = await this.fetch(source, seen.metadata);
    const version = ({ metadata }: W): unknown => metadata[by] ?? metadata.resourceVersion;
    if (now?.metadata.uid !== seen.metadata.uid || version(now) !== version(seen)) throw changedMeanwhile(seen);
    return now;
  }

  async #writeOwner(write: Promise<T>): Promise<void> {
    const { caches, wiring } = this.#world;
    const { source } = wiring.primary;
    try {
      this.owner = project(source, await caches.track(source, this.owner.metadata, write, this.#origin));
    } catch (error) {
      // That the object went during its pass is no failure: the cache was behind.
      throw isNotFound(error) ? new ApiError(409, 'Conflict', `The ${source.kind} is gone.`) : error;
    }
  }

  #kube(source: Source): Kube {
    return this.#world.clusters.of(source);
  }

  #writing(signal = this.signal): WriteOptions {
    return { fieldManager: this.#world.manager, signal };
  }

  #resolve({ kind, namespaced }: Kind, name: Name): ObjectRef {
    const ref = typeof name === 'string' ? { name } : name;
    const namespace = namespaced ? (ref.namespace ?? this.owner.metadata.namespace) : undefined;
    if (namespaced && namespace === undefined) {
      throw new Error(`Give ${kind} "${ref.name}" a namespace: a ${this.owner.kind} has none to lend it.`);
    }
    return { name: ref.name, namespace };
  }

  #ifOurs<W extends KubeObject>(child: W | undefined): W | undefined {
    return child && this.ownership.owns(this.owner, child) ? child : undefined;
  }
}
