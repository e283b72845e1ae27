/** The series that controller-runtime exports, under its names, so that dashboards made for it work. */
import { counter, gauge, histogram } from '@howdah/telemetry';
import type { Queue } from './queue.ts';

const queues = new Map<string, { queue: Queue; concurrency: number }>();

function queueGauge(name: string, help: string, read: (queue: Queue, concurrency: number) => number): void {
  const labels = name.startsWith('workqueue_') ? ['name', 'controller'] : ['controller'];
  gauge(name, help, labels, (metric) => {
    for (const [controller, { queue, concurrency }] of queues) {
      metric.labels(...labels.map(() => controller)).set(read(queue, concurrency));
    }
  });
}

queueGauge('controller_runtime_active_workers', 'Passes running now.', (queue) => queue.running.length);
queueGauge('controller_runtime_max_concurrent_reconciles', 'The most passes at once.', (_, concurrency) => concurrency);
queueGauge('workqueue_depth', 'Objects waiting for a pass.', (queue) => queue.depth);
queueGauge('workqueue_unfinished_work_seconds', 'Time spent so far in the running passes.', (queue) =>
  queue.running.reduce((sum, ms) => sum + ms / 1000, 0),
);
queueGauge(
  'workqueue_longest_running_processor_seconds',
  'Age of the oldest running pass.',
  (queue) => Math.max(0, ...queue.running) / 1000,
);

const passes = counter('controller_runtime_reconcile_total', 'Passes, by result.', ['controller', 'result']);
const errors = counter('controller_runtime_reconcile_errors_total', 'Passes that failed.', ['controller']);
const stalls = counter('controller_runtime_terminal_reconcile_errors_total', 'Passes that stalled.', ['controller']);
const passTime = histogram('controller_runtime_reconcile_time_seconds', 'Duration of a pass.', ['controller']);
const adds = counter('workqueue_adds_total', 'Requests for a pass.', ['name', 'controller']);
const retries = counter('workqueue_retries_total', 'Passes repeated with backoff.', ['name', 'controller']);
const waitTime = histogram('workqueue_queue_duration_seconds', 'Wait before a pass.', ['name', 'controller']);
const workTime = histogram('workqueue_work_duration_seconds', 'Duration of a pass.', ['name', 'controller']);

export const leading = gauge('leader_election_master_status', '1 while this process holds the lease.', ['name']);

/** `requeue` is a conflict: repeated like an error, but expected. */
export type Result = 'success' | 'requeue_after' | 'requeue' | 'error';

export interface ControllerMetrics {
  added(): void;
  passed(result: Result, stalled: boolean, waitedMs: number, tookMs: number): void;
}

export function metricsFor(controller: string, queue: Queue, concurrency: number): ControllerMetrics {
  queues.set(controller, { queue, concurrency });
  const named = { name: controller, controller };
  // A series that appears only with its first error has no rate for an alert to see.
  for (const result of ['success', 'requeue_after', 'requeue', 'error']) passes.inc({ controller, result }, 0);
  for (const metric of [errors, stalls]) metric.inc({ controller }, 0);
  retries.inc(named, 0);

  return {
    added: () => adds.inc(named),
    passed(result, stalled, waitedMs, tookMs) {
      passes.inc({ controller, result });
      if (result === 'error') errors.inc({ controller });
      if (result === 'error' || result === 'requeue') retries.inc(named);
      if (stalled) stalls.inc({ controller });
      passTime.observe({ controller }, tookMs / 1000);
      workTime.observe(named, tookMs / 1000);
      waitTime.observe(named, waitedMs / 1000);
    },
  };
}
