import { isDeepStrictEqual } from 'node:util';
import type { WidgetServer } from './widget-server.ts';
import { launch, type Contender, type Process, type Usage } from './contender.ts';

export interface Convergence extends Usage {
  perSecond: number;
}

/** One namespace of new Widgets, and the measurements that can be taken on it. */
export class Trial {
  readonly #server: WidgetServer;
  readonly #bundles: string;
  readonly #namespace: string;
  readonly #names: string[];

  constructor(server: WidgetServer, bundles: string, seeded: { namespace: string; names: string[] }) {
    this.#server = server;
    this.#bundles = bundles;
    this.#namespace = seeded.namespace;
    this.#names = seeded.names;
  }

  /** Throws unless the contender made exactly one of each of the three writes for each object. */
  async converge(contender: Contender): Promise<Convergence> {
    const count = this.#names.length;
    const { result, writes } = await this.#run(contender, async (running) => {
      const started = await running.reached('loaded');
      const ended = await this.#server.events(this.#namespace, count, running.ended);
      return { perSecond: (count * 1000) / (ended - started), ...running.usage() };
    });
    if (!isDeepStrictEqual(writes, { configmaps: count, 'widgets/status': count, events: count })) {
      throw new Error(`${contender} made other writes than the rest: ${JSON.stringify(writes)}`);
    }
    return result;
  }

  /** Starts ours again on the converged objects, until it has looked at them all. */
  async restart(): Promise<Usage & { writes: number }> {
    const { result, writes } = await this.#run('howdah', async (running) => {
      await running.reached('swept');
      return running.usage();
    });
    return { ...result, writes: Object.values(writes).reduce((sum, count) => sum + count, 0) };
  }

  /**
   * Restarts ours with two edits to the objects that it lists last: one that it finds in the list, and one that comes
   * when all the objects are queued. Resolves to the seconds from the full cache to the later of the two statuses.
   */
  async restartWithEdits(): Promise<number> {
    const [early = '', late = ''] = this.#names.slice(-2);
    await this.#server.edit(this.#namespace, early);
    const { result } = await this.#run('howdah', async (running) => {
      const full = await running.reached('working');
      await this.#server.edit(this.#namespace, late);
      const served = await Promise.all(
        [early, late].map((name) => this.#server.served(this.#namespace, name, running.ended)),
      );
      return (Math.max(...served) - full) / 1000;
    });
    return result;
  }

  async #run<T>(
    contender: Contender,
    measure: (running: Process) => Promise<T>,
  ): Promise<{ result: T; writes: Record<string, number> }> {
    const before = await this.#server.writes();
    const env = {
      KUBECONFIG: this.#server.kubeconfig,
      WATCH_NAMESPACE: this.#namespace,
      OBJECTS: String(this.#names.length),
    };
    const running = launch(this.#bundles, contender, env);
    const result = await measure(running).finally(() => running[Symbol.asyncDispose]());
    const made = [...(await this.#server.writes())].map(
      ([name, count]) => [name, count - (before.get(name) ?? 0)] as const,
    );
    return { result, writes: Object.fromEntries(made.filter(([, count]) => count > 0)) };
  }
}
