/** PostgreSQL has no watch, so the agent gives the controller one. An idle instance then costs the controller nothing. */
import { setTimeout } from 'node:timers/promises';
import { LOOK_FOR_CHANGES_MS, Path } from '@howdah/agent-protocol';
import * as z from 'zod';
import { oneAtATime, usageOf, type Route } from '../server.ts';
import type { OwnSession } from './own-session.ts';

/** The controller has asked anew by then. */
const LONGEST_WAIT_MS = 6 * 60_000;

/** Every change to a catalog or a row moves the WAL. The rest is what a pass reads that does not. */
const STATE = `
  SELECT row(CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn() ELSE pg_current_wal_insert_lsn() END,
             pg_is_in_recovery(), pg_postmaster_start_time(), pg_conf_load_time(), archived_count, failed_count,
             ARRAY(SELECT row(application_name, state, sync_state, replay_lsn, replay_lag) FROM pg_stat_replication ORDER BY pid),
             ARRAY(SELECT row(slot_name, wal_status) FROM pg_replication_slots ORDER BY slot_name),
             ARRAY(SELECT pg_read_binary_file(name, 0, 1048576, true) FROM unnest($1::text[]) name),
             ARRAY(SELECT pg_read_file(name, 0, 65536, true)::jsonb #- '{confirmed,time}' FROM unnest($2::text[]) name)
         )::text AS state
  FROM pg_stat_archiver`;
const FILES = [
  ['postgresql.auto.conf', Path.wholeSlots, Path.staleCollations],
  [Path.archiveStatus, Path.secondArchiveStatus],
];
const State = z.object({ state: z.string() });

export async function describeInstance(session: OwnSession, status: () => Promise<unknown>): Promise<string> {
  const { state } = await session.use((open) => open.row(State, STATE, FILES));
  const volumes = await Promise.all([usageOf(Path.volume), usageOf(Path.walVolume).catch(() => undefined)]);
  const fullness = volumes.map((usage) => usage && Math.floor((100 * usage.usedBytes) / usage.capacityBytes));
  return JSON.stringify([state, fullness, await status()]);
}

/**
 * `?sinceMs=N` is answered once a change has been noticed later than N milliseconds before the request. A change is
 * noticed after it happens, so a caller that counts from before its own look misses none.
 */
export function changesRoute(describe: () => Promise<string>, everyMs = LOOK_FOR_CHANGES_MS): Route {
  let last: string | undefined;
  let noticedAt = -Infinity;
  const look = oneAtATime(async () => {
    await setTimeout(everyMs);
    const state = await describe().catch(() => undefined);
    if (state === undefined || state !== last) [last, noticedAt] = [state, performance.now()];
  });
  return async ({ url = '', socket }) => {
    const since = performance.now() - Number(/sinceMs=(\d{1,9})/.exec(url)?.[1] ?? 0);
    socket.setTimeout(LONGEST_WAIT_MS);
    while (noticedAt < since && !socket.destroyed) await look();
    return { status: 204 };
  };
}
