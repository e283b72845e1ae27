import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { hostname } from 'node:os';
import { sleep, systemClock as clock } from '@howdah/clock';
import { connect } from '@howdah/kube';
import { createLogger, exposeMetrics, startTracing, watchProcess } from '@howdah/telemetry';
import type { App } from './app.ts';
import { Election } from './election.ts';
import { serve } from './endpoints.ts';
import { startControllers } from './manager.ts';
import { leading } from './metrics.ts';
import { CommonSettings, gatherSettings, helpText, parseSettings } from './settings.ts';

/** How long a pass that ignores its signal can delay the exit. */
const SHUTDOWN_MS = 4000;

/**
 * An app's `main`. It never returns: the process exits with 0 after SIGTERM, SIGINT or SIGHUP, with 1 when it loses the
 * lease, and with 2 when it cannot start.
 */
export async function run(app: App): Promise<never> {
  const shape = { ...app.settings, ...CommonSettings.shape, ...app.webhooks()[0]?.server.settings };
  const args = process.argv.slice(2);
  if (args.includes('--help') || args.includes('-h')) {
    console.log(helpText(app.name, shape));
    process.exit(0);
  }

  const stopping = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => stopping.abort());
  const code = await Promise.try(() =>
    serveUntil(stopping.signal, app, gatherSettings(Object.keys(shape), args, process.env)),
  ).catch((error: unknown) => {
    console.error(`${app.name} cannot start. See --help.\n${error instanceof Error ? error.message : String(error)}`);
    return 2;
  });
  process.exit(code);
}

async function serveUntil(stop: AbortSignal, app: App, raw: Record<string, unknown>): Promise<number> {
  const { name, group } = app;
  const settings = parseSettings(CommonSettings, raw);
  const controllers = app.controllers(raw);
  const log = createLogger(settings.LOG_LEVEL);
  watchProcess();

  await using stack = new AsyncDisposableStack();
  stack.use(await startTracing(name, process.env));
  const client = { userAgent: name, context: settings.KUBE_CONTEXT };
  const kube = stack.use(connect({ ...client, rate: settings.KUBE_API_QPS }));

  const webhooks = app.webhooks(raw);
  const served = stack.use(
    await webhooks[0]?.server.start(webhooks, { app, kube, clock, log, parse: (own) => parseSettings(own, raw) }),
  );

  // Readiness does not wait for the lease, or a rolling update would never end. Nor does it wait for caches that may
  // need this process to convert their objects, which the API server asks only of a pod that is ready.
  let filled = served !== undefined && webhooks.some(({ type }) => type === 'converting');
  stack.use(await serve(settings.METRICS_PORT, { '/metrics': exposeMetrics }));
  stack.use(
    await serve(settings.HEALTH_PORT, {
      '/healthz': () => ({ body: 'ok\n' }),
      '/readyz': () => {
        const why = filled ? served?.whyNotReady() : 'The caches are not full yet';
        return why ? { code: 503, body: `${why}\n` } : { body: 'ok\n' };
      },
    }),
  );

  const lease = { name, namespace: settings.LEADER_ELECTION_NAMESPACE ?? kube.namespace };
  // The lease has a connection of its own, so that a renewal never waits behind the rate limit.
  const election = settings.LEADER_ELECT
    ? new Election({ kube: stack.use(connect(client)), clock, log, lease, identity: `${hostname()}_${randomUUID()}` })
    : undefined;

  const elected = Promise.withResolvers<undefined>();
  const namespaces = settings.WATCH_NAMESPACE;
  const running = startControllers(controllers, {
    name,
    group,
    kube,
    connect: ({ kubeconfig, context = kubeconfig ? undefined : client.context }) =>
      connect({ userAgent: name, rate: settings.KUBE_API_QPS, kubeconfig, context }),
    clock,
    log,
    namespaces,
    leading: elected.promise,
  });
  void running.filled.then(() => (filled = true));
  log.info({ namespaces }, 'Started');

  leading.set({ name }, 0);
  // A process that cannot fill its caches could do nothing with the lease but keep it from one that can.
  const stopped = stop.aborted ? undefined : once(stop, 'abort');
  await Promise.race([running.filled, stopped]);
  if ((await election?.acquire(stop)) ?? true) {
    log.info('Leading');
    leading.set({ name }, 1);
    elected.resolve(undefined);
    await (election?.hold(stop) ?? stopped);
  }

  const lost = !stop.aborted;
  log[lost ? 'error' : 'info'](lost ? 'Lost the lease; stopping' : 'Stopping');
  const ended = await Promise.race([running.stop().then(() => true), sleep(clock, SHUTDOWN_MS)]);
  if (ended && !lost) await election?.release();
  return lost ? 1 : 0;
}
