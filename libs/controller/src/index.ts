/**
 * The reconcile loop and the process around it. A controller declares what it reads and writes, and supplies one
 * async function. This lib guarantees that function:
 *
 * - one pass at a time for each object, and another pass after anything that it declared has changed;
 * - a stored finalizer before any work, a deadline, and a signal that fires when this process stops leading;
 * - that what it writes it reads back, and that a pass which changes nothing writes nothing.
 */
export {
  inCluster,
  metadataOf,
  statusOf,
  withExpressions,
  withFields,
  withLabels,
  type Source,
  type StatusView,
} from '@howdah/cache';
export { defineApp, type App } from './app.ts';
export type { Context } from './context.ts';
export { defineController, type Controller } from './controller.ts';
export { onlyWhen, watch } from './declaration.ts';
export type { EventReport } from './events.ts';
export { startControllers, type Running } from './manager.ts';
export { objectGauge, type ObjectGauge } from './object-metrics.ts';
export { ifInvalid, outcomeOf, ready, stalled, waiting, type Outcome } from './outcome.ts';
export { clusterRulesFor, leaseRules, rulesFor } from './rbac.ts';
export { run } from './run.ts';
export type { ServedWebhooks, Webhook, WebhookHost } from './webhook.ts';
