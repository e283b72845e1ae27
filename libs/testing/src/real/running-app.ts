import { join } from 'node:path';
import { type Clock, systemClock } from '@howdah/clock';
import { type App, clusterRulesFor, rulesFor, startControllers } from '@howdah/controller';
import { writeKubeconfig } from '@howdah/host';
import { connect, type Kube } from '@howdah/kube';
import { createLogger } from '@howdah/telemetry';
import * as z from 'zod';
import { createAccount, userOf } from './account.ts';
import type { Processes } from './processes.ts';

export interface RunOptions {
  /** The app's own settings, as the environment would give them. */
  settings?: Record<string, string>;
  /** As `WATCH_NAMESPACE`, and its permissions on namespaced kinds hold only in these. Default: all. */
  namespaces?: readonly string[];
  /** The controllers' clock. With a `FakeClock`, they look again and retry only when the test advances it. */
  clock?: Clock;
}

const LogLine = z.looseObject({
  level: z.string(),
  msg: z.string().optional(),
  err: z.looseObject({ message: z.string() }).optional(),
});
export type LogLine = z.infer<typeof LogLine>;

export interface RunningApp extends AsyncDisposable {
  /** Every line that it has logged, from `debug` up. */
  readonly logs: readonly LogLine[];
  /** Resolves when its passes have ended. It may be called twice. */
  stop(): Promise<void>;
}

export interface Started extends RunningApp {
  /** Resolves when its caches are full. */
  readonly filled: Promise<void>;
  /** The first refusal by RBAC that the controllers did not handle. */
  refusal(): string | undefined;
}

export async function startApp(
  { folder, admin }: Processes,
  adminKube: Kube,
  account: string,
  app: App,
  { settings, namespaces = [], clock = systemClock }: RunOptions,
): Promise<Started> {
  const controllers = app.controllers(settings);
  const kubeconfig = join(folder, `${account}.kubeconfig`);
  const rules = rulesFor(controllers);
  const grants =
    namespaces.length === 0
      ? [{ rules }]
      : [...namespaces.map((namespace) => ({ rules, namespace })), { rules: clusterRulesFor(controllers) }];
  await writeKubeconfig(kubeconfig, await createAccount(adminKube, admin, account, grants));

  const logs: LogLine[] = [];
  const log = createLogger('debug', { write: (line) => void logs.push(LogLine.parse(JSON.parse(line))) });
  const stack = new AsyncDisposableStack();
  const kube = stack.use(connect({ userAgent: app.name, kubeconfig }));
  const { name, group } = app;
  const { filled } = stack.use(
    startControllers(controllers, {
      name,
      group,
      kube,
      clock,
      log,
      namespaces,
      connect: (cluster) => connect({ userAgent: name, ...cluster, kubeconfig: cluster.kubeconfig ?? kubeconfig }),
    }),
  );
  const stop = (): Promise<void> => stack.disposeAsync();
  // The API server names the user when RBAC refuses, and not when a quota or an admission policy does.
  const refusal = (): string | undefined =>
    logs.find(({ err }) => err?.message.includes(`"${userOf(account)}"`))?.err?.message;
  return { logs, filled, refusal, stop, [Symbol.asyncDispose]: stop };
}
