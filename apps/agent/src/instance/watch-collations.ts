/** Has the primary rebuild the indexes that the module `howdah_check_collations` keeps out of use. */
import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Path } from '@howdah/agent-protocol';
import { rebuildStaleIndexes } from '../collations.ts';
import { remove } from '../files.ts';
import { log } from '../log.ts';
import { databasesOf, localSession } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';
import type { Readiness } from './readiness.ts';
import { isReplica, self } from './self.ts';
import { nextTick } from '../tick.ts';

const RETRY_MS = 10_000;

export async function watchCollations(readiness: Readiness): Promise<never> {
  // The module looks only at a database that is used. So all are looked at once, before a client has to find out.
  for (let hasLooked = false; ;) {
    await nextTick(1000);
    if ((hasLooked && !existsSync(Path.staleCollations)) || (await isReplica()) || !(await readiness.check())) continue;
    try {
      await rebuildEverywhere();
      await remove(Path.staleCollations);
      hasLooked = true;
    } catch (error) {
      log(`Could not check the order of the indexes: ${causeOf(error)}`, 'WARNING');
      await setTimeout(RETRY_MS);
    }
  }
}

async function rebuildEverywhere(): Promise<void> {
  await using outside = await localSession(self);
  const failures: unknown[] = [];
  for (const database of await databasesOf(outside)) {
    // A session in a template would hold up CREATE DATABASE, whose copy is looked at when it is used.
    if (database === 'template1') continue;
    try {
      await using session = await localSession({ version: self.version, database });
      await rebuildStaleIndexes(session);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
