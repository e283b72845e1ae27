/** A line of a container's log, which may be PostgreSQL's JSON, Patroni's, the agent's, or anything else. */
import { z } from 'zod';
import { SEVERITIES, type Severity } from './cli/severity.ts';
import { parseJson } from './json.ts';

const optional = z.string().optional();
const Entry = z.object({
  timestamp: z.string(),
  message: z.string(),
  error_severity: optional,
  level: optional,
  logger: optional,
  user: optional,
  dbname: optional,
  detail: optional,
  hint: optional,
  context: optional,
  statement: optional,
  exc_info: optional,
});

/** PostgreSQL's levels and Python's. Any other, and a line with none, is `info`. */
const BY_LEVEL: Partial<Record<string, Severity>> = {
  DEBUG: 'debug',
  WARNING: 'warning',
  ERROR: 'error',
  FATAL: 'fatal',
  PANIC: 'fatal',
  CRITICAL: 'fatal',
};

function entryOf(line: string): z.infer<typeof Entry> | undefined {
  return line.startsWith('{') ? parseJson(Entry, line) : undefined;
}

export function isAtLeast(least: Severity, line: string): boolean {
  const entry = entryOf(line);
  const isIdle = entry?.logger === 'patroni' && entry.message.startsWith('no action.');
  const severity = isIdle ? 'debug' : (BY_LEVEL[entry?.error_severity ?? entry?.level ?? ''] ?? 'info');
  return SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(least);
}

export function readable(line: string): string {
  const entry = entryOf(line);
  if (!entry) return line;

  const { timestamp, message, user, dbname, detail, hint, context, statement, exc_info: traceback } = entry;
  const time = timestamp.replace(/^(\S+)[T ]([\d:]+)([.,]\d+)?( UTC| GMT|Z|\+00:?00)?$/, '$1 $2');
  const level = entry.error_severity ?? entry.level ?? '';
  const source = entry.error_severity ? 'postgres' : (entry.logger ?? '');
  const who = user && dbname ? `${user}@${dbname}: ` : '';
  const more = Object.entries({ detail, hint, context, statement, traceback }).flatMap(([name, text]) =>
    text ? `${name}: ${text}` : [],
  );
  // Indented, so that a message with a line break in it cannot pass for a second entry.
  return [`${time} ${source.padEnd(8)} ${level.padEnd(7)} ${who}${message}`, ...more]
    .join('\n')
    .replaceAll('\n', '\n    ');
}
