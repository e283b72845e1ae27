/** Patroni runs this just before it stops PostgreSQL. It is killed after three seconds. */
import { isReplica, self } from '../instance/self.ts';
import { PAUSED_LOCK, STOPPING_CHANNEL } from '../pooler/signals.ts';
import { localSession } from '../sessions.ts';

export async function pausePoolers(): Promise<void> {
  if (await isReplica()) return;
  const settings = { synchronous_commit: 'off', lock_timeout: '2s' };
  await using session = await localSession({ ...self, settings });
  await session.run(`
    SELECT pg_notify('${STOPPING_CHANNEL}', string_agg(host(client_addr), ' ')) FROM pg_stat_replication
    WHERE usename = 'howdah_replicator' AND state = 'streaming'`);
  await session.run(`SELECT pg_advisory_lock(${PAUSED_LOCK})`);
}
