import { Caches } from './caches.ts';
import { Clusters, type ClustersOptions } from './clusters.ts';
import type { Controller } from './controller.ts';
import type { LoopOptions } from './loop.ts';

export interface ManagerOptions extends Omit<LoopOptions, 'caches' | 'clusters'>, ClustersOptions {
  /** All namespaces when empty. */
  namespaces?: readonly string[];
  /** No pass runs until this resolves. The caches fill meanwhile, so a standby can take over at once. */
  leading?: Promise<void>;
}

export interface Running extends AsyncDisposable {
  /** Resolves when every cache is full. */
  readonly filled: Promise<void>;
  /** Ends the watches, fires the signal of every pass, and resolves when they have ended. */
  stop(): Promise<void>;
}

/** Runs controllers on shared caches. `run` adds what a process needs around this, and tests call it directly. */
export function startControllers(controllers: Controller[], options: ManagerOptions): Running {
  const clusters = new Clusters(options);
  const caches = new Caches(options, clusters);
  const loops = controllers.map((controller) => controller.open({ ...options, caches, clusters }));
  const stopping = new AbortController();
  const watching = caches.run(stopping.signal);
  const filled = caches.filled();
  void Promise.all([filled, options.leading]).then(() => {
    for (const loop of loops) loop.start();
  });

  async function stop(): Promise<void> {
    stopping.abort();
    await Promise.all([watching, ...loops.map((loop) => loop.stop())]);
    await clusters.close();
  }
  return { filled, stop, [Symbol.asyncDispose]: stop };
}
