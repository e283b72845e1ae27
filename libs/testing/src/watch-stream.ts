import type { Clock } from '@howdah/clock';
import type { Kind, KubeObject, WatchEvent, WatchOptions } from '@howdah/kube';
import type { Network } from './network.ts';

const BOOKMARK_MS = 60_000;

/** An open watch, as a fault sees it. */
export interface Stream {
  readonly kind: Kind;
  /** Delivers nothing for this long, and then catches up in order. */
  delay(ms: number): void;
  /** Breaks the connection. The events on their way are lost. */
  cut(): void;
  /** Ends it without telling the client, which is dead. */
  close(): void;
}

/** Delivers one watch's events in order, each as a step of its own. */
export class WatchStream<T extends KubeObject> implements Stream {
  readonly kind: Kind;
  readonly #network: Network;
  readonly #client: { clock: Clock; watches: Set<Stream> };
  readonly #onEvent: (event: WatchEvent<T>) => void;
  readonly #signal: AbortSignal | undefined;
  readonly #unsubscribe: () => void;
  readonly #outcome = Promise.withResolvers<undefined>();
  readonly #queue: (WatchEvent<T> | 'end')[] = [];
  #delayedUntil = 0;
  #open = true;

  constructor(
    network: Network,
    client: { clock: Clock; watches: Set<Stream> },
    kind: Kind<T>,
    options: WatchOptions,
    onEvent: (event: WatchEvent<T>) => void,
  ) {
    this.kind = kind;
    this.#network = network;
    this.#client = client;
    this.#onEvent = onEvent;
    this.#signal = options.signal;
    this.#unsubscribe = network.server.watch(kind, options, (event) => this.#push(event));
    this.#signal?.addEventListener('abort', this.#abort);
    client.watches.add(this);
    this.#bookmarkUntil(network.clock.now() + options.timeoutSeconds * 1000);
  }

  get ended(): Promise<undefined> {
    return this.#outcome.promise;
  }

  delay(ms: number): void {
    this.#delayedUntil = this.#network.clock.now() + ms;
  }

  cut(): void {
    this.close();
    this.#client.clock.after(0, () => this.#outcome.reject(new Error('The connection was reset.')));
  }

  close(): void {
    this.#open = false;
    this.#unsubscribe();
    this.#signal?.removeEventListener('abort', this.#abort);
    this.#client.watches.delete(this);
  }

  readonly #abort = (): void => {
    this.close();
    this.#outcome.reject(this.#signal?.reason);
  };

  #bookmarkUntil(end: number): void {
    const { clock, server } = this.#network;
    clock.after(Math.min(BOOKMARK_MS, end - clock.now()), () => {
      if (!this.#open) return;
      this.#push({ type: 'BOOKMARK', object: { metadata: { resourceVersion: server.resourceVersion } } });
      if (clock.now() < end) {
        this.#bookmarkUntil(end);
        return;
      }
      this.#unsubscribe();
      this.#push('end');
    });
  }

  #push(item: WatchEvent<T> | 'end'): void {
    if (this.#queue.push(item) === 1) this.#client.clock.after(this.#network.latencyMs(), this.#deliver);
  }

  readonly #deliver = (): void => {
    if (!this.#open) return;
    const { clock } = this.#client;
    if (clock.now() < this.#delayedUntil) {
      clock.after(this.#delayedUntil - clock.now(), this.#deliver);
      return;
    }
    const item = this.#queue.shift();
    if (this.#queue.length > 0) clock.after(this.#network.random.between(0, 5), this.#deliver);
    if (item === 'end') {
      this.close();
      this.#outcome.resolve(undefined);
    } else if (item) {
      this.#onEvent(item);
    }
  };
}
