import type { Clock } from '@howdah/clock';
import { ApiError, type Kube } from '@howdah/kube';
import { kubeOver, type Request } from './connection.ts';
import type { Network } from './network.ts';
import { WatchStream, type Stream } from './watch-stream.ts';

export interface ProcessOptions {
  /** A request for which this returns false gets 403. */
  authorize?(request: Request): boolean;
}

/** A write that has been sent and has not arrived, or one that has taken effect and has not been answered. */
export type Moment = 'sent' | 'stored';

/** One operating-system process. Code that waits only on its `kube`, `clock` and `call` stops when it does. */
export class Process {
  readonly name: string;
  readonly kube: Kube;
  readonly clock: Clock;
  /** Its open watches, each of which can be delayed or cut on its own. */
  readonly watches = new Set<Stream>();
  /** Called twice for each write. Killing or pausing the process from here does so at exactly that moment. */
  onWrite: ((moment: Moment, request?: Request) => void) | undefined;
  readonly #network: Network;
  readonly #atExit: (() => void)[] = [];
  #state: 'running' | 'paused' | 'dead' = 'running';
  #held: (() => void)[] = [];
  #unanswered = 0;

  constructor(network: Network, name: string, options: ProcessOptions) {
    const { clock, server } = network;
    this.#network = network;
    this.name = name;
    this.clock = {
      now: () => clock.now(),
      random: () => clock.random(),
      after: (ms, action) => {
        // A timer that came due during a pause can still be cancelled by a step that was held before it.
        let wanted = true;
        const cancel = clock.after(ms, () => this.#step(() => (wanted ? action() : undefined)));
        return () => {
          wanted = false;
          cancel();
        };
      },
    };

    const authorize = (request: Request): void => {
      if (options.authorize?.(request) !== false) return;
      throw new ApiError(403, 'Forbidden', `"${name}" cannot ${request.verb} ${request.kind.plural}`);
    };
    this.kube = kubeOver(
      {
        authorize,
        send: (request, signal, serve) =>
          this.#exchange(serve, request.verb !== 'get' && request.verb !== 'list', signal, request),
        watch: async (kind, options, onEvent) => {
          options.signal?.throwIfAborted();
          authorize({ verb: 'watch', kind });
          await new WatchStream(network, this, kind, options, onEvent).ended;
        },
      },
      server,
      name,
    );
  }

  get state(): 'running' | 'paused' | 'dead' {
    return this.#state;
  }

  /** Whether it is waiting for an answer. */
  get busy(): boolean {
    return this.#unanswered > 0;
  }

  /** A call to something other than the API server, with the same delays and faults. `serve` is the far side. */
  call<R>(serve: () => R, { writes = false, signal }: { writes?: boolean; signal?: AbortSignal } = {}): Promise<R> {
    return this.#exchange(serve, writes, signal);
  }

  /** For what the operating system would release, such as a connection that holds a lock. */
  atExit(action: () => void): void {
    this.#atExit.push(action);
  }

  /** None of its code runs again, not even a `finally`. Requests that have not arrived are lost. */
  kill(): void {
    this.#state = 'dead';
    this.#held = [];
    for (const watch of this.watches) watch.close();
    for (const action of this.#atExit.splice(0)) action();
  }

  /** Holds its timers, its answers and its events, and also the requests that it has sent, which arrive late. */
  pause(): void {
    if (this.#state === 'running') this.#state = 'paused';
  }

  resume(): void {
    if (this.#state !== 'paused') return;
    this.#state = 'running';
    for (const step of this.#held.splice(0)) this.#later(step);
  }

  #step(action: () => void): void {
    if (this.#state === 'running') action();
    else if (this.#state === 'paused') this.#held.push(action);
  }

  #later(action: () => void): void {
    this.#network.soon(() => this.#step(action));
  }

  #exchange<R>(serve: () => R, writes: boolean, signal?: AbortSignal, request?: Request): Promise<R> {
    const { promise, resolve, reject } = Promise.withResolvers<R>();
    const { random, lossShare } = this.#network;
    const lost = random.chance(lossShare) ? random.pick(['request', 'answer']) : undefined;
    // A signal cannot call back what has been sent: the write takes effect, and only the answer is dropped.
    const answer = (settle: () => void): void => {
      this.#later(() => {
        this.#unanswered--;
        if (signal?.aborted) reject(signal.reason);
        else if (lost) reject(new Error('The connection was reset.'));
        else settle();
      });
    };

    if (signal?.aborted) {
      reject(signal.reason);
      return promise;
    }
    this.#unanswered++;
    this.#later(() => {
      if (lost === 'request') {
        answer(() => undefined);
        return;
      }
      try {
        const result = serve();
        answer(() => resolve(result));
        if (writes) this.onWrite?.('stored', request);
      } catch (error) {
        answer(() => reject(error));
      }
    });
    if (writes) this.onWrite?.('sent', request);
    return promise;
  }
}
