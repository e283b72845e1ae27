import { backoffMs, sleep, type Clock } from '@howdah/clock';
import { ApiError, selectorOf, type Selector, type Kube, type KubeObject, type Page } from '@howdah/kube';
import type { Logger } from '@howdah/telemetry';
import { isKept, project, type Source } from './source.ts';

export interface ReflectorOptions {
  kube: Kube;
  clock: Clock;
  log: Logger;
  /** A watch with no event or bookmark for this long is given up. The server sends a bookmark each minute. */
  silenceMs?: number;
  pageSize?: number;
}

export interface Sink<T> {
  replace(objects: T[], version: string): void;
  /** The object is as it came, not yet projected. */
  update(object: T, gone: boolean): void;
}

const RETRY = { firstMs: 250, longestMs: 15_000 };
/** A watch that ends sooner than this with nothing to show counts as a failure, so that it cannot spin. */
const SHORTEST_HEALTHY_WATCH_MS = 1000;

/**
 * Lists and then watches one kind in one namespace, or in all, until the signal fires. Its whole state is
 * `version`: without one it lists, and with one it watches from there.
 */
export class Reflector<T extends KubeObject> {
  readonly #source: Source<T>;
  readonly #namespace: string | undefined;
  readonly #options: ReflectorOptions;
  readonly #sink: Sink<T>;
  #version: string | undefined;
  /** The newest version that the sink has been told of. Unlike `#version`, it survives a 410. */
  reached = '';

  constructor(source: Source<T>, namespace: string | undefined, options: ReflectorOptions, sink: Sink<T>) {
    this.#source = source;
    this.#namespace = namespace;
    this.#options = options;
    this.#sink = sink;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { clock, log } = this.#options;
    for (let failures = 0; ;) {
      const from = this.#version;
      const started = clock.now();
      try {
        if (from === undefined) await this.#list(signal);
        else await this.#watch(from, signal);
        // A list proves nothing about the watch after it, which may answer 410 again at once.
        if (from === undefined) continue;
      } catch (error) {
        if (signal.aborted) return;
        // 410: the server no longer has that version. 504 Timeout: it does not have it yet, as after a restore.
        const expired = error instanceof ApiError && (error.code === 410 || error.reason === 'Timeout');
        if (expired) this.#version = undefined;
        log[expired ? 'debug' : 'warn']({ kind: this.#source.kind, err: error }, 'Lost sight of a kind; trying again');
      }
      const progressed = this.#version !== undefined && this.#version !== from;
      const lasted = from !== undefined && clock.now() - started >= SHORTEST_HEALTHY_WATCH_MS;
      failures = progressed || lasted ? 0 : failures + 1;
      if (failures > 0) await sleep(clock, backoffMs(clock, failures, RETRY), signal);
      if (signal.aborted) return;
    }
  }

  get #selection(): Selector & { namespace?: string; metadataOnly: boolean } {
    return { namespace: this.#namespace, ...selectorOf(this.#source), metadataOnly: this.#source.view === 'metadata' };
  }

  async #list(signal: AbortSignal): Promise<void> {
    const { kube, pageSize: limit = 500 } = this.#options;
    const objects: T[] = [];
    let page: Page<T> | undefined;
    do {
      page = await kube.list(this.#source, { ...this.#selection, limit, continue: page?.continue, signal });
      for (const object of page.items) if (isKept(this.#source, object)) objects.push(project(this.#source, object));
    } while (page.continue);
    this.#version = this.reached = page.resourceVersion;
    this.#sink.replace(objects, page.resourceVersion);
  }

  async #watch(resourceVersion: string, stop: AbortSignal): Promise<void> {
    const { kube, clock, silenceMs = 90_000 } = this.#options;
    const silence = new AbortController();
    let heardAt = clock.now();
    const listen = (): void => {
      const left = heardAt + silenceMs - clock.now();
      if (left > 0) cancel = clock.after(left, listen);
      else silence.abort(new Error(`The watch was silent for ${silenceMs / 1000} s.`));
    };
    let cancel = clock.after(silenceMs, listen);

    // Spread out, so that watches that started together do not all end together.
    const timeoutSeconds = Math.round(300 * (1 + clock.random()));
    const signal = AbortSignal.any([stop, silence.signal]);
    try {
      await kube.watch(this.#source, { ...this.#selection, resourceVersion, timeoutSeconds, signal }, (event) => {
        heardAt = clock.now();
        this.#version = this.reached = event.object.metadata.resourceVersion;
        if (event.type === 'BOOKMARK') return;
        this.#sink.update(event.object, event.type === 'DELETED' || !isKept(this.#source, event.object));
      });
    } finally {
      cancel();
    }
  }
}
