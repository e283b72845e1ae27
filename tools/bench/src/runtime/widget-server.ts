import { setTimeout as sleep } from 'node:timers/promises';
import { toCrd } from '@howdah/crd';
import { ESTABLISHED } from '@howdah/sandbox';
import { startApiServer } from '@howdah/testing/real';
import { z } from 'zod';
import { openHttp, type Http } from './http.ts';
import { Widget } from './widget.ts';

const Counted = z.object({
  items: z.array(z.unknown()),
  metadata: z.object({ remainingItemCount: z.number().default(0) }),
});
const Painted = z.object({ status: z.object({ painted: z.string().optional() }) });

const WRITE =
  /^apiserver_request_total\{.*resource="(widgets|configmaps|events)",scope="(?:resource|namespace)",subresource="(\w*)",verb="(?:APPLY|PATCH|PUT|POST|DELETE)".*\} (\S+)$/gm;
const SEEDERS = 16;
const LONGEST_WAIT_MS = 30 * 60_000;

/** A real API server that knows Widgets, and what the benchmark does to it and reads from it. */
export class WidgetServer implements AsyncDisposable {
  readonly kubeconfig: string;
  readonly #http: Http;
  readonly #stop: () => Promise<void>;
  #namespaces = 0;

  private constructor(kubeconfig: string, stop: () => Promise<void>) {
    this.kubeconfig = kubeconfig;
    this.#http = openHttp(kubeconfig);
    this.#stop = stop;
  }

  static async open(): Promise<WidgetServer> {
    const server = await startApiServer();
    const widgets = new WidgetServer(server.kubeconfig, () => server.stop());
    await widgets.#http.send('POST', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions', toCrd(Widget));
    for (const state of ESTABLISHED) await server.kubectl(['wait', state, 'customresourcedefinitions', '--all']);
    return widgets;
  }

  /** Makes a namespace with this many Widgets, and returns their names in the order of a list. */
  async seed(count: number): Promise<{ namespace: string; names: string[] }> {
    const namespace = `run-${++this.#namespaces}`;
    await this.#http.send('POST', '/api/v1/namespaces', { metadata: { name: namespace } });
    const names = Array.from({ length: count }, (_, i) => `widget-${String(i).padStart(5, '0')}`);
    const waiting = names.values();
    const { apiVersion, kind } = Widget;
    const create = async (): Promise<void> => {
      for (const name of waiting) {
        await this.#http.send('POST', widgetsIn(namespace), {
          apiVersion,
          kind,
          metadata: { name },
          spec: { colour: 'red' },
        });
      }
    };
    await Promise.all(Array.from({ length: SEEDERS }, create));
    return { namespace, names };
  }

  /** Resolves to the time at which there were this many Events. An Event is each object's last write. */
  async events(namespace: string, count: number, signal: AbortSignal): Promise<number> {
    const started = Date.now();
    for (;;) {
      const path = `/apis/events.k8s.io/v1/namespaces/${namespace}/events?limit=1`;
      const { items, metadata } = Counted.parse(JSON.parse(await this.#http.send('GET', path)));
      const done = items.length + metadata.remainingItemCount;
      const elapsed = Date.now() - started;
      if (done >= count) return Date.now();
      if (elapsed > LONGEST_WAIT_MS) throw new Error(`Only ${done} of ${count} objects were served.`);
      // Asking costs the server something, so ask often only near the end.
      const leftMs = (elapsed * (count - done)) / Math.max(done, 1);
      await sleep(Math.min(Math.max(leftMs / 3, 10), 1000), undefined, { signal });
    }
  }

  /** The writes that the server has been asked for so far, refused ones too, by resource. */
  async writes(): Promise<Map<string, number>> {
    const counts = new Map<string, number>();
    for (const [, resource, subresource, count] of (await this.#http.send('GET', '/metrics')).matchAll(WRITE)) {
      const name = [resource, subresource].filter(Boolean).join('/');
      counts.set(name, (counts.get(name) ?? 0) + Number(count));
    }
    return counts;
  }

  async edit(namespace: string, name: string): Promise<void> {
    const patch = { spec: { colour: 'blue' } };
    await this.#http.send('PATCH', `${widgetsIn(namespace)}/${name}`, patch, 'application/merge-patch+json');
  }

  /** Resolves to the time at which the Widget's status showed the edit. */
  async served(namespace: string, name: string, signal: AbortSignal): Promise<number> {
    for (;;) {
      const widget = Painted.parse(JSON.parse(await this.#http.send('GET', `${widgetsIn(namespace)}/${name}`)));
      if (widget.status.painted === 'blue') return Date.now();
      await sleep(10, undefined, { signal });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#http[Symbol.asyncDispose]();
    await this.#stop();
  }
}

function widgetsIn(namespace: string): string {
  return `/apis/${Widget.apiVersion}/namespaces/${namespace}/widgets`;
}
