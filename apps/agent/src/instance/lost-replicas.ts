/**
 * The primary takes the label off a replica whose node does not answer, and so takes it out of -ro. Kubernetes would
 * need most of a minute. If it comes back, its Patroni puts the label back.
 */
import { Port } from '@howdah/agent-protocol';
import * as z from 'zod';
import { patchMetadata } from '../kubernetes.ts';
import { log } from '../log.ts';
import { answers } from '../reachable.ts';
import type { OwnSession } from './own-session.ts';
import { isReplica } from './self.ts';
import { nextTick } from '../tick.ts';

const PERIOD_MS = 2000;
/** So a stall of five seconds does not count. */
const MOST_MISSES = 3;

const Replica = z.object({ name: z.string(), host: z.string(), replied: z.string() });
const REPLICAS = `SELECT application_name AS name, host(client_addr) AS host, reply_time::text AS replied FROM pg_stat_replication
  WHERE usename = 'howdah_replicator' AND state = 'streaming' AND client_addr IS NOT NULL AND reply_time IS NOT NULL`;

interface Watched extends z.infer<typeof Replica> {
  misses: number;
}

export async function unlabelLostReplicas(own: OwnSession): Promise<never> {
  for (let watched: Watched[] = []; ;) {
    const period = nextTick(PERIOD_MS);
    const replicas = (await isReplica())
      ? []
      : await own.use((session) => session.rows(Replica, REPLICAS)).catch(() => []);
    const before = watched;
    watched = await Promise.all(replicas.map((replica) => look(replica, before)));
    await period;
  }
}

async function look(replica: z.infer<typeof Replica>, watched: Watched[]): Promise<Watched> {
  const { name, host, replied } = replica;
  const before = watched.find((each) => each.host === host && each.replied === replied);
  if (!before || (await answers(host, Port.metrics))) return { ...replica, misses: 0 };
  if (before.misses === MOST_MISSES) {
    try {
      await patchMetadata(`pods/${name}`, { labels: { 'howdah.dev/role': null } }, 1000);
      log(`Took "${name}" out of the read-only Service, because its address does not answer`, 'WARNING');
    } catch {
      // It may be this instance that is cut off.
      return before;
    }
  }
  return { ...replica, misses: before.misses + 1 };
}
