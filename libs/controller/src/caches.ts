import { Cache, type CacheOptions, type Source } from '@howdah/cache';
import { selectorOf, type KubeObject } from '@howdah/kube';
import { clusterKey, type Clusters } from './clusters.ts';

export function sameKind(a: Source, b: Source): boolean {
  return a.plural === b.plural && a.group === b.group && clusterKey(a) === clusterKey(b);
}

export function sameSource(a: Source, b: Source): boolean {
  return (
    sameKind(a, b) &&
    a.view === b.view &&
    a.keeps === b.keeps &&
    JSON.stringify(selectorOf(a)) === JSON.stringify(selectorOf(b))
  );
}

function holds<T extends KubeObject>(cache: Cache<KubeObject> | Cache<T>, source: Source<T>): cache is Cache<T> {
  return sameSource(cache.source, source);
}

/** The caches of one process. Controllers that ask for the same source share one watch. */
export class Caches {
  readonly #options: CacheOptions;
  readonly #clusters: Clusters;
  readonly #caches: Cache<KubeObject>[] = [];

  constructor(options: CacheOptions, clusters: Clusters) {
    this.#clusters = clusters;
    this.#options = options;
  }

  /** The cache for exactly this source. Only declarations call this, so no read ever starts a watch. */
  open<T extends KubeObject>(source: Source<T>): Cache<T> {
    for (const cache of this.#caches) if (holds(cache, source)) return cache;
    this.#caches.push(new Cache<KubeObject>(source, { ...this.#options, kube: this.#clusters.of(source) }));
    return this.open(source);
  }

  async run(signal: AbortSignal): Promise<void> {
    await Promise.all(this.#caches.map((cache) => cache.run(signal)));
  }

  async filled(): Promise<void> {
    await Promise.all(this.#caches.map((cache) => cache.filled));
  }

  /** Makes a write visible in every cache of its kind. See `Cache.track`. */
  async track<W extends KubeObject | undefined>(
    kind: Source,
    target: Parameters<Cache<KubeObject>['track']>[0],
    write: Promise<W>,
    origin?: string,
  ): Promise<W> {
    const caches = this.#caches.filter((cache) => sameKind(cache.source, kind));
    await Promise.all(caches.map((cache) => cache.track(target, write, origin)));
    return write;
  }
}
