/** What scripts/top.sql finds, and how it is shown. */
import { z } from 'zod';
import { span, table } from './text.ts';

const LONGEST_QUERY = 100;
/** What `pg_blocking_pids` gives for a prepared transaction, which has no process. */
const PREPARED = 0;

const text = z.string().nullable();
export const Activity = z.object({
  sessions: z.array(
    z.object({
      pid: z.number(),
      role: text,
      database: text,
      state: z.string(),
      seconds: z.number(),
      waitsFor: text,
      blockedBy: z.array(z.number()),
      query: text,
    }),
  ),
  /** Null on a replica, and without pg_stat_statements. */
  statements: z
    .array(
      z.object({
        database: z.string(),
        role: text,
        calls: z.number(),
        totalMs: z.number(),
        meanMs: z.number(),
        query: text,
      }),
    )
    .nullable(),
});
export type Activity = z.infer<typeof Activity>;

export function renderActivity({ sessions, statements }: Activity): string {
  const running = sessions.map(({ pid, role, database, state, seconds, waitsFor, blockedBy, query }) => [
    String(pid),
    role ?? '-',
    database ?? '-',
    state,
    span(seconds * 1000),
    waitsFor ?? '-',
    blockedBy.map((blocker) => (blocker === PREPARED ? 'prepared' : blocker)).join() || '-',
    onOneLine(query),
  ]);
  const slowest = statements?.map(({ database, role, calls, totalMs, meanMs, query }) => [
    ...[totalMs, meanMs].map((ms) => ms.toFixed(1)),
    String(calls),
    role ?? '-',
    database,
    onOneLine(query),
  ]);
  return [
    ...(running.length > 0
      ? table([['PID', 'ROLE', 'DATABASE', 'STATE', 'FOR', 'WAITS FOR', 'BLOCKED BY', 'QUERY'], ...running])
      : ['No session is at work.']),
    '',
    ...(slowest
      ? table([['TOTAL MS', 'MEAN MS', 'CALLS', 'ROLE', 'DATABASE', 'QUERY'], ...slowest])
      : ["A primary also shows past queries, if pg_stat_statements is among a logical database's extensions."]),
  ].join('\n');
}

function onOneLine(query: string | null): string {
  const line = (query ?? '').replaceAll(/\s+/g, ' ').trim();
  return line.length > LONGEST_QUERY ? `${line.slice(0, LONGEST_QUERY - 3)}...` : line;
}
