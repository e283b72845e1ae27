import { systemClock } from '@howdah/clock';
import {
  ApiError,
  ConfigMap,
  keyOf,
  type Kube,
  type ListOptions,
  type WatchEvent,
  type WatchOptions,
} from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import { createLogger } from '@howdah/telemetry';
import { vi } from 'vitest';
import { Cache, type CacheOptions } from './cache.ts';
import type { Source } from './source.ts';
import type { Change } from './store.ts';

interface Watch {
  options: WatchOptions;
  at: number;
  send(event: WatchEvent<ConfigMap>): void;
  end(error?: unknown): void;
}

/** Every state that some ConfigMaps have had. Unlike a server, it tells a watch nothing until the test says so. */
export class History {
  readonly lists: ListOptions[] = [];
  readonly watched: WatchOptions[] = [];
  readonly watches = new Set<Watch>();
  /** Runs before each list or watch is answered, and may throw or wait. */
  onRequest: (verb: 'list' | 'watch') => unknown = () => undefined;
  // Versions soon gain a digit, where comparing them as text would go wrong.
  readonly #states = Array.from({ length: 8 }, () => new Map<string, ConfigMap>());

  get version(): number {
    return this.#states.length - 1;
  }

  get(key: string, version = this.version): ConfigMap | undefined {
    return structuredClone(this.#states[version]?.get(key));
  }

  put(key: string, metadata: Partial<ConfigMap['metadata']> = {}, data = {}): ConfigMap {
    const [namespace, name = ''] = key.split('/');
    const resourceVersion = String(this.version + 1);
    const uid = this.get(key)?.metadata.uid ?? `uid-${resourceVersion}`;
    const all = { name, namespace, uid, resourceVersion, creationTimestamp: '', ...metadata };
    const object = { apiVersion: 'v1', kind: 'ConfigMap', metadata: all, data };
    this.#states.push(new Map(this.#states.at(-1)).set(key, object));
    return structuredClone(object);
  }

  remove(key: string): undefined {
    const state = new Map(this.#states.at(-1));
    state.delete(key);
    this.#states.push(state);
  }

  /** Tells each open watch of up to this many further versions. */
  deliver(versions = Infinity): void {
    for (const watch of this.watches) {
      for (let left = versions; left > 0 && watch.at < this.version; left--) {
        const [before, after] = [this.#select(watch.options, watch.at), this.#select(watch.options, ++watch.at)];
        const resourceVersion = String(watch.at);
        for (const [key, object] of before) {
          if (!after.has(key))
            watch.send({ type: 'DELETED', object: { ...object, metadata: { ...object.metadata, resourceVersion } } });
        }
        for (const [key, object] of after) {
          if (object.metadata.resourceVersion === resourceVersion)
            watch.send({ type: before.has(key) ? 'MODIFIED' : 'ADDED', object });
        }
      }
    }
  }

  bookmark(): void {
    for (const { send, at } of this.watches)
      send({ type: 'BOOKMARK', object: { metadata: { resourceVersion: String(at) } } });
  }

  endWatches(error?: unknown): void {
    for (const watch of this.watches) watch.end(error);
  }

  readonly kube = {
    list: async (_: unknown, options: ListOptions) => {
      this.lists.push(options);
      const [version = this.version, from = 0] = options.continue?.split(' ').map(Number) ?? [];
      await this.onRequest('list');
      const all = [...this.#select(options, version).values()];
      const to = from + (options.limit ?? Infinity);
      return {
        items: all.slice(from, to),
        resourceVersion: String(version),
        continue: to < all.length ? `${version} ${to}` : undefined,
      };
    },
    watch: async (_: unknown, options: WatchOptions, send: Watch['send']) => {
      this.watched.push(options);
      await this.onRequest('watch');
      options.signal?.throwIfAborted();
      await new Promise<void>((resolve, reject) => {
        const watch: Watch = {
          options,
          at: Number(options.resourceVersion),
          send,
          end: (error) => (this.watches.delete(watch), error ? reject(error) : resolve()),
        };
        this.watches.add(watch);
        options.signal?.addEventListener('abort', () => watch.end(options.signal?.reason));
      });
    },
  } as unknown as Kube;

  #select({ namespace, labels }: ListOptions, version: number): Map<string, ConfigMap> {
    const objects = [...(this.#states[version]?.values() ?? [])].filter(
      ({ metadata }) => (!namespace || metadata.namespace === namespace) && matchesLabels(metadata.labels, labels),
    );
    return new Map(objects.map((object) => [keyOf(object.metadata), structuredClone(object)]));
  }
}

export const expired = new ApiError(410, 'Expired', 'too old');

export function pass(ms = 0): Promise<unknown> {
  return vi.advanceTimersByTimeAsync(ms);
}

/** A running cache of the history. It needs fake timers. */
export async function startCache(history: History, source: Source = ConfigMap, options: Partial<CacheOptions> = {}) {
  const clock = { ...systemClock, random: () => 0 };
  const cache = new Cache(source, { kube: history.kube, clock, log: createLogger('silent'), ...options });
  const changes: Change<unknown>[] = [];
  cache.onChange((change) => changes.push(change));
  const stopping = new AbortController();
  const running = cache.run(stopping.signal);
  await pass();
  return {
    cache,
    changes,
    keys: () =>
      cache
        .all()
        .map(({ metadata }) => keyOf(metadata))
        .sort(),
    [Symbol.asyncDispose]: () => (stopping.abort(), running),
  };
}
