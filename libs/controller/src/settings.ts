import { parseArgs } from 'node:util';
import { LOG_LEVELS } from '@howdah/telemetry';
import * as z from 'zod';

const port = z.coerce.number().int().min(0).max(65535);
const namespace = z.string().regex(/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/, {
  error: ({ input }) => `${JSON.stringify(input)} is not the name of a namespace`,
});

/** The settings of every controller. Each key is an environment variable, and in lower case with dashes a flag. */
export const CommonSettings = z.object({
  WATCH_NAMESPACE: z
    .string()
    .regex(/^$|[^\s,]/, 'names no namespace; leave it empty to watch all')
    .default('')
    .transform((list) => [...new Set(list.split(/[\s,]+/).filter(Boolean))])
    .pipe(z.array(namespace).max(100))
    .describe('Up to 100 namespaces to watch, separated by commas. Empty means all.'),
  KUBE_CONTEXT: z.string().optional().describe("The kubeconfig's context to use, outside a cluster."),
  KUBE_API_QPS: z.coerce
    .number()
    .min(0)
    .default(1000)
    .describe('Requests to the API server each second. 0 means no limit.'),
  LEADER_ELECT: z.stringbool().prefault('true').describe('Whether to work only while holding the Lease.'),
  LEADER_ELECTION_NAMESPACE: namespace.optional().describe("Where the Lease is. Default: the pod's own namespace."),
  HEALTH_PORT: port.default(8081).describe('The port of /healthz and /readyz. 0 turns them off.'),
  METRICS_PORT: port.default(8080).describe('The port of /metrics. 0 turns it off.'),
  LOG_LEVEL: z
    .enum(LOG_LEVELS)
    .default('info')
    .describe(`One of ${LOG_LEVELS.join(', ')}.`),
});

function flagOf(variable: string): string {
  return variable.toLowerCase().replaceAll('_', '-');
}

/** The raw value of each variable, with a flag winning over the environment. An empty value counts as none. */
export function gatherSettings(variables: string[], args: string[], env: NodeJS.ProcessEnv): Record<string, unknown> {
  const options = Object.fromEntries(variables.map((variable) => [flagOf(variable), { type: 'string' as const }]));
  const { values } = parseArgs({ args, options });
  return Object.fromEntries(
    variables.map((variable) => [variable, (values[flagOf(variable)] ?? env[variable]) || undefined]),
  );
}

export function parseSettings<S extends z.ZodType>(schema: S, raw: Record<string, unknown>): z.output<S> {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path: [variable], message }) => {
    const name = String(variable);
    return `${name} (--${flagOf(name)}): ${message}`;
  });
  throw new Error(faults.join('\n'));
}

export function helpText(name: string, shape: Record<string, z.ZodType>): string {
  const entries = Object.entries(shape).map(([variable, schema]) => {
    const fallback = schema.safeParse(undefined).data;
    const shown = fallback === undefined || Array.isArray(fallback) ? '' : ` Default: ${JSON.stringify(fallback)}.`;
    return `  --${flagOf(variable)}, ${variable}\n      ${schema.description ?? ''}${shown}\n`;
  });
  const tracing = 'Traces are sent over OTLP/HTTP when OTEL_EXPORTER_OTLP_ENDPOINT is set.';
  return `Usage: ${name} [--flag value]...\n\nEach setting is a flag or an environment variable.\n\n${entries.join('')}\n${tracing}`;
}
