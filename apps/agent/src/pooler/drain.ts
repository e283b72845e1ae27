/**
 * What a pooler does once its pod is being deleted. Its Service sends it no new clients, and it serves those that it has.
 * A connection cannot move to another pod, so any that remain are closed late, and at the least harmful moment.
 */
import { lookup } from 'node:dns/promises';
import { writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { hasCode } from '../failure.ts';
import { pools, tell } from './pgbouncer.ts';
import type { Pooler } from './pooler.ts';
import { pod } from './survey.ts';

/** The nodes go on sending it clients for a moment. */
const LAST_ARRIVAL_MS = 3000;

export async function drain(pooler: Pooler, hasPrimary: () => boolean): Promise<never> {
  let end = Date.now() + pod.GRACE_PERIOD_SECONDS * 1000;
  // Its clients would wait for a primary that never comes.
  void databaseDeleted(hasPrimary).then(() => (end = Date.now()));
  await setTimeout(LAST_ARRIVAL_MS);
  while ((await pools()).some((pool) => pool.cl_active + pool.cl_waiting > 0)) {
    const secondsLeft = (end - Date.now()) / 1000;
    if (secondsLeft < 5) {
      // Open transactions may finish, and no other begins. So no client is left in doubt about a commit.
      await tell('SHUTDOWN WAIT_FOR_SERVERS');
      break;
    }
    // An application's pool notices that an idle connection has closed, and opens another.
    if (secondsLeft < 30) void pooler.closeIdleClients(secondsLeft < 12 ? 0.01 : 1);
    await setTimeout(250);
  }
  // `bin/await-drain` waits for this.
  await writeFile('/tmp/drained', '');
  process.exit(0);
}

/** It has no primary, and the Service for one stays gone. A single failed lookup may be the DNS server's fault. */
async function databaseDeleted(hasPrimary: () => boolean): Promise<void> {
  const hasService = async (): Promise<boolean> =>
    !hasCode(await lookup(pod.PRIMARY_SERVICE).catch((error: unknown) => error), 'ENOTFOUND');
  for (let misses = 0; misses < 3;) {
    await setTimeout(1000);
    misses = hasPrimary() || (await hasService()) ? 0 : misses + 1;
  }
}
