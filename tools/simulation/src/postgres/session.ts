import type { Process } from '@howdah/testing';
import type { Instance } from './instance.ts';
import type { Data } from './storage.ts';

export interface Target {
  host: string;
  tls: { ca: string };
  signal: AbortSignal;
}

/** The instance, if a client with this target could connect to it now. */
export function reach(instance: Instance | undefined, { host, tls }: Target): Instance {
  if (instance?.state !== 'up') throw new Error(`connect ECONNREFUSED ${host}`);
  if (instance.ca !== tls.ca) throw new Error('self-signed certificate in certificate chain');
  return instance;
}

/** A controller's connection to one instance. It ends when either side does, or when the pass's signal fires. */
export class Session {
  readonly instance: Instance;
  readonly #process: Process;
  readonly #signal: AbortSignal;
  readonly #atClose: (() => void)[] = [];
  #open = true;

  constructor(process: Process, instance: Instance, signal: AbortSignal) {
    this.instance = instance;
    this.#process = process;
    this.#signal = signal;
    this.#atClose.push(instance.attach(this.close));
  }

  /** For what must be let go the moment that the session ends, as a lock must. */
  atClose(action: () => void): void {
    if (!this.#open) {
      action();
      return;
    }
    this.#atClose.push(action);
    this.#process.atExit(this.close);
    this.#signal.addEventListener('abort', this.close);
    if (this.#signal.aborted) this.close();
  }

  read<R>(query: (data: Data) => R): Promise<R> {
    return this.#process.call(() => query(this.#data()), { signal: this.#signal });
  }

  write<R>(statement: (data: Data) => R): Promise<R> {
    const serve = (): R => {
      const data = this.#data();
      if (this.instance.role !== 'primary' || data.isStandby)
        throw new Error('cannot write in a read-only transaction');
      return statement(data);
    };
    return this.#process.call(serve, { writes: true, signal: this.#signal });
  }

  readonly close = (): void => {
    this.#open = false;
    for (const action of this.#atClose.splice(0)) action();
  };

  readonly dispose = (): Promise<void> => {
    this.close();
    return Promise.resolve();
  };

  #data(): Data {
    const { data } = this.instance.volume;
    if (!this.#open || !data) throw new Error('Connection terminated unexpectedly');
    return data;
  }
}
