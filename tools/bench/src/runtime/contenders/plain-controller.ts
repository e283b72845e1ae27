import type { Widget } from '../widget.ts';
import { WORKERS } from './assignment.ts';

interface Child {
  metadata?: { name?: string };
  data?: Record<string, string>;
}

export interface Writer {
  applyChild(widget: Widget): Promise<Child>;
  writeStatus(widget: Widget): Promise<Widget>;
  recordEvent(widget: Widget): Promise<unknown>;
}

/**
 * The caches, queue and reconciler that a client without them leaves to its user. It keeps the results of its
 * writes, so that a late watch never makes it write twice. A failed write ends the process, and so the benchmark.
 */
export class PlainController {
  readonly #writer: Writer;
  readonly #widgets = new Map<string, Widget>();
  readonly #children = new Map<string, Child>();
  readonly #waiting = new Set<string>();
  readonly #running = new Set<string>();

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  sawWidget(widget: Widget): void {
    const { name, resourceVersion } = widget.metadata;
    if (Number(resourceVersion) <= Number(this.#widgets.get(name)?.metadata.resourceVersion)) return;
    this.#widgets.set(name, widget);
    this.#wake(name);
  }

  sawChild(child: Child): void {
    const name = child.metadata?.name ?? '';
    this.#children.set(name, child);
    this.#wake(name);
  }

  #wake(name: string): void {
    this.#waiting.add(name);
    this.#dispatch();
  }

  #dispatch(): void {
    for (const name of this.#waiting) {
      if (this.#running.size >= WORKERS) return;
      if (this.#running.has(name)) continue;
      this.#waiting.delete(name);
      this.#running.add(name);
      void this.#reconcile(name).then(() => {
        this.#running.delete(name);
        this.#dispatch();
      });
    }
  }

  async #reconcile(name: string): Promise<void> {
    const widget = this.#widgets.get(name);
    if (!widget) return;
    if (this.#children.get(name)?.data?.colour !== widget.spec.colour) {
      this.#children.set(name, await this.#writer.applyChild(widget));
    }
    if (widget.status?.observedGeneration === widget.metadata.generation) return;
    const written = await this.#writer.writeStatus(widget);
    this.#widgets.set(name, written);
    await this.#writer.recordEvent(written);
  }
}
