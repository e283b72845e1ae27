import { withLabels, type Cache, type Change, type Index, type Source } from '@howdah/cache';
import { keyOf, type KubeObject, type ObjectRef } from '@howdah/kube';
import { annotationsChanged, anyOf, deletionStarted } from '@howdah/predicates';
import type { Logger } from '@howdah/telemetry';
import { sameKind, sameSource, type Caches } from './caches.ts';
import { matters, type Declaration, type Watch } from './declaration.ts';
import type { Ownership } from './ownership.ts';
import type { Priority } from './queue.ts';
import type { Reconciled } from './status-draft.ts';

/** A cache that one controller may read, with the index from its own objects to that cache's. */
export interface Readable<W extends KubeObject> {
  cache: Cache<W>;
  byOwner: Index<KubeObject>;
  owned: boolean;
}

function serves<W extends KubeObject>(
  readable: Readable<KubeObject> | Readable<W>,
  source: Source<W>,
): readable is Readable<W> {
  const cached = readable.cache.source;
  return (source.labels ?? source.expressions ?? source.fields)
    ? sameSource(cached, source)
    : sameKind(cached, source) && cached.view === source.view;
}

/** Whether somebody asked for something while no controller was running, and is still waiting for it. */
function isOwed({ metadata, status }: Reconciled): boolean {
  if (metadata.deletionTimestamp) return true;
  return status?.observedGeneration !== undefined && status.observedGeneration !== metadata.generation;
}

/** Opens the caches that a declaration names, and turns their changes into keys to reconcile. */
export class Wiring<T extends KubeObject> {
  readonly primary: Cache<T>;
  readonly unlabelled: Readable<KubeObject>[] = [];
  readonly #name: string;
  readonly #log: Logger;
  readonly #readable: Readable<KubeObject>[] = [];
  #begun = false;
  readonly #wake: (key: string, priority: Priority) => void;

  constructor(
    declaration: Declaration<T>,
    { caches, ownership, group, log }: { caches: Caches; ownership: Ownership; group: string; log: Logger },
    wake: (key: string, priority: Priority) => void,
  ) {
    this.#name = declaration.name;
    this.#log = log;
    this.#wake = wake;
    this.primary = caches.open(declaration.for);

    const asked = annotationsChanged(`${group}/reconcile-requested-at`);
    const when = declaration.when && anyOf<T>(declaration.when, deletionStarted, asked);
    this.primary.onChange((change) => {
      const object = change.after ?? change.before;
      if (!object || !this.ask(() => matters(change, when), true)) return;
      this.#wakeFor(change, [keyOf(object.metadata)]);
    });

    for (const { when, ...kind } of declaration.owns ?? []) {
      const belongsTo = (child: KubeObject): string | undefined => ownership.ownerName(child);
      this.#readable.push(this.#watch(caches, { source: withLabels(kind, ownership.labels), when, belongsTo }, true));
      this.unlabelled.push(this.#watch(caches, { source: ownership.unlabelled(kind), belongsTo }, true));
    }
    for (const watch of declaration.watches ?? []) this.#readable.push(this.#watch(caches, watch, false));
    this.#readable.push({ cache: caches.open<KubeObject>(declaration.for), byOwner: () => [], owned: false });
  }

  /** Wakes every object once. Changes until now wake nothing, as on a standby they are another process's work. */
  begin(): void {
    this.#begun = true;
    for (const object of this.primary.all()) this.#wake(keyOf(object.metadata), isOwed(object) ? 'high' : 'low');
  }

  /** Records the writes of one object's passes, whose echoes need not wake that object again. */
  origin(key: string): string {
    return `${this.#name} ${key}`;
  }

  /** Calls the declaration's code. One object that makes it throw must not stop the work on all the others. */
  ask<Answer>(question: () => Answer, fallback: Answer): Answer {
    try {
      return question();
    } catch (error) {
      this.#log.error({ err: error }, 'A function in the declaration threw');
      return fallback;
    }
  }

  /** The first cache of this kind and view, children first. A selector in the source chooses among several. */
  readable<W extends KubeObject>(source: Source<W>): Readable<W> {
    for (const readable of this.#readable) if (serves(readable, source)) return readable;
    throw new Error(
      `Controller "${this.#name}" reads ${source.kind} objects, but neither owns nor watches them in that form.`,
    );
  }

  #watch(caches: Caches, watch: Watch<T>, owned: boolean): Readable<KubeObject> {
    const { source, namedBy } = watch;
    const byOwner: Index<KubeObject> = (watched) => {
      const owner = this.ask(() => watch.belongsTo?.(watched), undefined);
      if (owner === undefined) return [];
      const { name, namespace = watched.metadata.namespace }: ObjectRef =
        typeof owner === 'string' ? { name: owner } : owner;
      return [keyOf({ name, namespace: this.primary.source.namespaced ? namespace : undefined })];
    };
    const byNamed: Index<T> | undefined =
      namedBy &&
      ((object) =>
        this.ask(() => namedBy(object), []).map(({ name, namespace = object.metadata.namespace }) =>
          keyOf({ name, namespace: source.namespaced ? namespace : undefined }),
        ));

    const when = watch.when?.bind(watch);
    const cache = caches.open(source);
    cache.onChange((change) => {
      const watched = change.after ?? change.before;
      if (!watched || !this.ask(() => matters(change, when), true)) return;
      const naming = byNamed ? this.primary.lookUp(byNamed, keyOf(watched.metadata)) : [];
      const owners = [change.before, change.after].flatMap((version) => (version ? byOwner(version) : []));
      const keys = new Set([...owners, ...naming.map(({ metadata }) => keyOf(metadata))]);
      this.#wakeFor(change, keys);
    });
    return { cache, byOwner, owned };
  }

  #wakeFor({ origin }: Change<KubeObject>, keys: Iterable<string>): void {
    if (this.#begun) for (const key of keys) if (origin !== this.origin(key)) this.#wake(key, 'high');
  }
}
