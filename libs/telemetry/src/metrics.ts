import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const registry = new Registry();

export function counter<L extends string>(name: string, help: string, labelNames: L[]): Counter<L> {
  return new Counter({ name, help, labelNames, registers: [registry] });
}

/** `collect` runs at each scrape, for a value that is cheaper to read than to keep current. */
export function gauge<L extends string>(
  name: string,
  help: string,
  labelNames: L[],
  collect?: (gauge: Gauge<L>) => void,
): Gauge<L> {
  const metric: Gauge<L> = new Gauge({
    name,
    help,
    labelNames,
    registers: [registry],
    collect: () => collect?.(metric),
  });
  return metric;
}

const SECONDS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

/** A histogram of durations, in seconds. */
export function histogram<L extends string>(name: string, help: string, labelNames: L[]): Histogram<L> {
  return new Histogram({ name, help, labelNames, buckets: SECONDS, registers: [registry] });
}

/** Adds the process's own CPU, memory and event-loop series. Call it once. */
export function watchProcess(): void {
  // The default samples the event loop 100 times a second, which is most of an idle controller's CPU.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 1000 });
}

/** The body of a `/metrics` response. */
export async function exposeMetrics(): Promise<{ contentType: string; body: string }> {
  return { contentType: registry.contentType, body: await registry.metrics() };
}
