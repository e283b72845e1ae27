/** Waiting for those who read the publisher's WAL. */
import { setTimeout } from 'node:timers/promises';
import { NOT_OF_UPGRADE_SQL } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import { textsOf } from '../sessions.ts';

/** Asks until the query has no rows, and resolves to those that it still has after that time. */
export async function awaitNone(session: Session, sql: string, values: unknown[], withinMs: number): Promise<string[]> {
  const deadline = performance.now() + withinMs;
  for (;;) {
    const left = await textsOf(session, sql, values);
    if (left.length === 0 || performance.now() > deadline) return left;
    await setTimeout(10);
  }
}

/** Where the WAL ends. A commit follows, so that all before it is flushed and sent. */
export async function endOfWal(session: Session): Promise<string> {
  return (
    await textsOf(session, 'SELECT pg_current_wal_insert_lsn()::text WHERE pg_current_xact_id() IS NOT NULL')
  ).join();
}

/** Whether the subscriber gets every commit so far within that time. */
export async function catchesUp(publisher: Session, withinMs: number): Promise<boolean> {
  const behind = `SELECT slot_name::text FROM pg_replication_slots WHERE NOT ${NOT_OF_UPGRADE_SQL} AND NOT temporary AND confirmed_flush_lsn < $1`;
  return (await awaitNone(publisher, behind, [await endOfWal(publisher)], withinMs)).length === 0;
}
