/** Ends the clients that would otherwise hold up the whole Database for as long as they liked. */
import { readdir, readFile } from 'node:fs/promises';
import { Path, REPLICA_TIMEOUT_SETTING } from '@howdah/agent-protocol';
import { log } from '../log.ts';
import { textsOf } from '../sessions.ts';
import { awaitsConsumers } from './hold.ts';
import type { OwnSession } from './own-session.ts';
import type { Readiness } from './readiness.ts';
import { nextTick } from '../tick.ts';

const read = (path: string): Promise<string> => readFile(path, 'utf8').catch(() => '');

/** PostgreSQL does not stop until each consumer of a slot has confirmed everything, and by then it takes no queries. */
export async function endConsumersAtShutdown(readiness: Readiness): Promise<never> {
  for (;;) {
    await nextTick(1000);
    if (readiness.hasJustAnswered()) continue;
    if (!/^stopping/m.test(await read(`${Path.data}/postmaster.pid`)) || (await awaitsConsumers())) continue;
    for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
      if (!/^postgres: \S+ walsender (?!howdah_replicator )/.test(await read(`/proc/${pid}/cmdline`))) continue;
      try {
        process.kill(Number(pid));
      } catch {
        // It has just ended by itself.
      }
    }
  }
}

/** The primary keeps every row version that a replica's oldest snapshot can see. With no writes, that costs nothing. */
const OVERDUE = `
  SELECT usename::text FROM pg_stat_activity
  WHERE pg_is_in_recovery() AND current_setting('hot_standby_feedback')::boolean
    AND CASE WHEN backend_type = 'client backend' AND age(backend_xmin) > 0
              AND xact_start < now() - current_setting('${REPLICA_TIMEOUT_SETTING}', true)::interval
             THEN pg_terminate_backend(pid) END`;

export async function endLongReplicaTransactions(own: OwnSession): Promise<never> {
  for (;;) {
    await nextTick(5000);
    for (const role of await own.use((session) => textsOf(session, OVERDUE)).catch(() => []))
      log(
        `Ended a transaction of role "${role}", which had outlasted spec.replicaTransactionTimeoutSeconds`,
        'WARNING',
      );
  }
}
