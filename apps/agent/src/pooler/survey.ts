/** What a pooler asks of the primary, which is also where the poolers learn of each other. */
import { randomInt } from 'node:crypto';
import { moduleNamed, PoolerEnvironment } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import { sqlState, type Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { textsOf } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';
import { namesIn, type Given, type Peer } from './config.ts';

export const pod = PoolerEnvironment.parse(process.env);
const KIND = pod.REPLICA_SERVICE ? 'ro' : 'rw';

const UNDEFINED_FILE = '58P01';
const LAST_PEER_ID = 16_383;

const UNTRACKED = [
  // Of a connection or a transaction, and not of a client.
  '^(tcp_|idle_session_timeout$|temp_buffers$|transaction_(isolation|read_only|deferrable)$)',
  // PgBouncer would quote these lists as one name.
  '^(temp_tablespaces|local_preload_libraries)$',
  // Howdah changes these as it runs, and a client would keep the value that it logged in with.
  '^(synchronous_commit|work_mem|maintenance_work_mem|max_parallel_workers_per_gather)$',
  // A library's, which may not be loaded in every session.
  '\\.',
].join('|');

/** None if the server cannot report them, which is so with an image that lacks Howdah's modules. */
export async function trackable(session: Session, given: Given): Promise<string[]> {
  try {
    await session.run(`LOAD ${literal(moduleNamed('report_settings'))}`);
  } catch (error) {
    if (sqlState(error) === UNDEFINED_FILE) return [];
    throw error;
  }
  const names = await textsOf(
    session,
    `SELECT name FROM pg_settings WHERE context = 'user' AND (name !~ $1 OR lower(name) = ANY ($2))`,
    [UNTRACKED, namesIn(given.track_extra_parameters)],
  );
  // One that a client could not set stays untracked, and so is refused at login.
  for (const name of namesIn(given.track_extra_parameters).filter(
    (name) => name.includes('.') && !names.includes(name),
  )) {
    await session.run(`SELECT set_config($1, coalesce(current_setting($1, true), ''), true)`, [name]).then(
      () => names.push(name),
      (error: unknown) => (sqlState(error) === undefined ? Promise.reject(new Error(causeOf(error))) : undefined),
    );
  }
  return [...names, 'role'];
}

export async function unusedPeerId(session: Session): Promise<number> {
  const { peers } = await survey(session);
  for (;;) {
    const id = randomInt(1, LAST_PEER_ID + 1);
    if (!peers.some((peer) => peer.id === id)) return id;
  }
}

export function announce(session: Session, peerId: number): Promise<void> {
  return session.run(`SET application_name = ${literal(`howdah pooler ${KIND} ${peerId} ${pod.POD_IP}`)}`);
}

export interface Survey {
  /** The poolers behind the same Service. A client's request to cancel may reach any of them. */
  peers: Peer[];
  /** Those that draw on the same server. */
  poolers: number;
  /** Of the server's connections. */
  unreserved: number;
  free: number;
  databases: string[];
  /** Changes when the settings that a new session starts with may have. */
  defaults: string;
}

export async function survey(session: Session): Promise<Survey> {
  const { names, used, alone, ...rest } = await session.row(
    z.object({
      names: z.array(z.string()),
      unreserved: z.int(),
      used: z.int(),
      alone: z.boolean(),
      databases: z.array(z.string()),
      defaults: z.string(),
    }),
    `SELECT coalesce(array_agg(application_name ORDER BY pid) FILTER (WHERE usesysid = session_user::text::regrole), '{}') AS names,
            count(datid)::int AS used, NOT bool_or(usesysid IS NOT DISTINCT FROM to_regrole('howdah_replicator')) AS alone,
            current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
              - coalesce(current_setting('reserved_connections', true)::int, 0) AS unreserved,
            ARRAY(SELECT datname::text FROM pg_database WHERE datallowconn AND NOT datistemplate ORDER BY 1) AS databases,
            concat(pg_conf_load_time(), (SELECT sum(hashtext(s::text)) FROM pg_db_role_setting s)) AS defaults
     FROM pg_stat_get_activity(NULL)`,
  );
  // The primary may not have noticed yet that an earlier session of the same pooler has ended.
  const all = [...new Set(names)].flatMap((name) => {
    const [, kind, id, address] = /^howdah pooler (r[ow]) (\d+) (\S+)$/.exec(name) ?? [];
    return address ? [{ kind, id: Number(id), address }] : [];
  });
  const peers = all.filter(({ kind }) => kind === KIND);
  // With no replica, the Service for readers leads to the primary too.
  const free = alone || KIND === 'rw' ? rest.unreserved - used : Infinity;
  return { ...rest, peers, poolers: Math.max(1, (alone ? all : peers).length), free };
}
