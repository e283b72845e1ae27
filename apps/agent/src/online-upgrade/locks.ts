/** How an upgrade takes a table's lock without holding up its clients for long. */
import { setTimeout } from 'node:timers/promises';
import { sqlState } from '@howdah/postgres/session';
import { log } from '../log.ts';
import { LOCK_NOT_AVAILABLE } from '../sql-errors.ts';

/** The clients of a table wait behind whoever waits for its lock. Autovacuum makes way after `deadlock_timeout`. */
export const BRIEF_LOCKS = `SET lock_timeout = '1s'; SET deadlock_timeout = '200ms'`;

/** Each try for a lock may hold up a table's clients, so the tries become rarer. */
export function restAfter(tries: number): number {
  return Math.min(60_000, 1000 * 2 ** tries);
}

/** For as long as a report, a dump or a VACUUM has the table. */
export async function patiently<Result>(table: string, work: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (sqlState(error) !== LOCK_NOT_AVAILABLE) throw error;
      log(`The upgrade waits for a transaction that has locked ${table}.`, 'WARNING');
      await setTimeout(restAfter(tries));
    }
  }
}
