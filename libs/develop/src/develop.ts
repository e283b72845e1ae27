import { dirname } from 'node:path';
import { connect } from '@howdah/kube';
import { splitArguments } from './arguments.ts';
import { runWithReload } from './reload.ts';
import { standInFor } from './stand-in.ts';

export interface Development {
  /** For each, its entry file and the namespace that it is deployed in. */
  apps: { name: string; namespace: string; main: string }[];
  /** A change in these restarts it too, besides one in the folder of its entry file. */
  folders?: string[];
  /** The cluster to use when no `--context` is given. */
  fallback?: {
    /** For the usage text and for errors. */
    description: string;
    kubeconfig: string;
    /** A command that execs the rest of its arguments, within reach of that cluster. */
    wrapper: string[];
  };
}

/** Fixed ports would clash with those of another run. */
const FROM_SOURCE = {
  HEALTH_PORT: '0',
  METRICS_PORT: '0',
  WEBHOOK_PORT: '0',
  WEBHOOK_HOST: '',
  WEBHOOK_REGISTER: 'true',
};

class Misuse extends Error {}

/** The whole of an `npm run dev`. It returns the exit code. */
export async function develop(development: Development, args = process.argv.slice(2)): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(usage(development));
    return 0;
  }
  try {
    return await runOne(development, args);
  } catch (error) {
    if (!(error instanceof Error) || error instanceof SuppressedError) throw error;
    console.error(error instanceof Misuse ? `${error.message}\n\n${usage(development)}` : error.message);
    return error instanceof Misuse ? 2 : 1;
  }
}

function usage({ apps, fallback }: Development): string {
  return `Usage: npm run dev -- ${apps.length > 1 ? 'APP' : '[APP]'} ${fallback ? '[--context NAME]' : '--context NAME'} [--flag value]...

Runs a controller from source, and restarts it when a file changes. If it is deployed too, that one is scaled to 0 until
Ctrl-C. Meanwhile the cluster calls its webhooks here, at --webhook-host. The other flags are the controller's own.

  APP        ${apps.map(({ name }) => name).join(', ')}
  --context  One of \`kubectl config get-contexts\`, whose cluster has the CRDs.${fallback ? ` Default: ${fallback.description}.` : ''}`;
}

async function runOne({ apps, fallback, folders = [] }: Development, args: string[]): Promise<number> {
  const { app: name = apps.length === 1 ? apps[0]?.name : undefined, context, flags } = splitArguments(args);
  const app = apps.find((one) => one.name === name);
  if (!app) throw new Misuse(name === undefined ? 'Name an app.' : `There is no app "${name}".`);
  const cluster =
    context === undefined ? fallback : { description: `the context "${context}"`, wrapper: [], kubeconfig: undefined };
  if (!cluster) throw new Misuse('Name the cluster with --context.');

  // However this process is asked to end, it lives long enough to put the deployed controller back.
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());
  process.stdout.on('error', () => stopping.abort());

  await using stack = new AsyncDisposableStack();
  const standIn = await Promise.try(async () => {
    const kube = stack.use(connect({ userAgent: 'dev', kubeconfig: cluster.kubeconfig, context }));
    const hasHost = Boolean(process.env.WEBHOOK_HOST) || flags.some((flag) => flag.startsWith('--webhook-host='));
    return stack.use(await standInFor(kube, { name: app.name, namespace: app.namespace }, hasHost));
  }).catch((cause: unknown) => {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot run ${app.name} against ${cluster.description}.\n${why}`, { cause });
  });
  const found = standIn ? `Scaled ${app.name} to 0 until this command ends.` : `${app.name} is not deployed there.`;
  console.error(`${found} Work starts at the line that says "Leading".`);

  return await runWithReload({
    wrapper: cluster.wrapper,
    main: [app.main, ...flags],
    folders: [dirname(app.main), ...folders],
    env: { ...standIn?.env, ...FROM_SOURCE, ...process.env, KUBE_CONTEXT: context },
    output: process.stdout,
    signal: stopping.signal,
    // Until it does, nobody answers for the deployed one.
    mustStart: standIn?.servesWebhooks,
  });
}
