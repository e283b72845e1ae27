/** The other end of `bin/pause-poolers`. */
import { unlink } from 'node:fs/promises';
import { log } from '../log.ts';
import { PAUSED_LOCK, STOPPING_CHANNEL } from '../pooler/signals.ts';
import { localSession } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';
import { isReplica, self } from './self.ts';

export async function pausePoolers(caller: AbortSignal): Promise<boolean> {
  const settings = { synchronous_commit: 'off', lock_timeout: '2s' };
  try {
    // The script leaves this, which a caller from another container cannot.
    await unlink('/tmp/pause-wanted');
    if (await isReplica()) return true;
    await using session = await localSession({ ...self, settings }, undefined, caller);
    await session.run(`
      SELECT pg_notify('${STOPPING_CHANNEL}', string_agg(host(client_addr), ' ')) FROM pg_stat_replication
      WHERE usename = 'howdah_replicator' AND state = 'streaming'`);
    await session.run(`SELECT pg_advisory_lock(${PAUSED_LOCK})`);
    return true;
  } catch (error) {
    log(`Not every pooler has paused: ${causeOf(error)}`, 'WARNING');
    return false;
  }
}
