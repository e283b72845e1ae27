/** The part of PgBouncer's configuration that the agent writes. Nothing here does any I/O. */
import { moduleNamed, Port } from '@howdah/agent-protocol';
import * as z from 'zod';
import type { Share } from './shares.ts';

/** What PgBouncer was started with, and cannot change. It outlasts a restart of the agent. */
export const Start = z.object({
  peerId: z.int(),
  /** The settings that each client has a value of its own for. None if the server lacks the module that reports them. */
  tracked: z.array(z.string()),
});
export type Start = z.infer<typeof Start>;

export interface Peer {
  id: number;
  address: string;
}

export interface Config extends Start {
  host: string;
  peers: Peer[];
  shares: Map<string, Share>;
  /** Set while its pod is being replaced. */
  idleSeconds?: number;
}

/** Those of the Database's spec. */
export type Given = Partial<Record<string, string>>;

/** The name under which passwords are looked up. */
export const LOOKUP = 'howdah_pooler';
/** Any other name goes by the entry `*`, as does a database that has just been made. */
const isPlain = (name: string): boolean => /^\w[-\w.]*$/.test(name) && ![LOOKUP, 'pgbouncer'].includes(name);

export function parseGiven(ini: string): Given {
  return Object.fromEntries(ini.matchAll(/^(\w+) = (.*)$/gm).map(([, name = '', value]) => [name, value]));
}

export function namesIn(list = ''): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

export function render({ host, peerId, peers, shares, tracked, idleSeconds }: Config, given: Given): string {
  const query = connectQuery(tracked, given);
  const entry = (name: string, { connections, perRole }: Share): string => {
    // To PgBouncer, 0 means no limit.
    const atMost = (most: number, setting: string): number => Math.min(most, Number(given[setting]) || Infinity);
    const limits = `pool_size=${atMost(perRole, 'default_pool_size')} max_db_connections=${atMost(connections, 'max_db_connections')}`;
    return `${name} = host=${host} ${limits}${query && ` connect_query='${query.replaceAll("'", "''")}'`}`;
  };
  const unnamed = [...shares].filter(([name]) => !isPlain(name)).sort(([, a], [, b]) => a.connections - b.connections);
  // JDBC always sends extra_float_digits.
  const ignored = [...namesIn(given.ignore_startup_parameters), ...(tracked.length > 0 ? [] : ['extra_float_digits'])];
  return [
    // These go on in the section [pgbouncer]. A second heading of that name would reset all that came before.
    `peer_id = ${peerId}`,
    `track_extra_parameters = ${[...new Set(['IntervalStyle', ...tracked])].join()}`,
    `ignore_startup_parameters = ${ignored.join()}`,
    ...(idleSeconds ? [`client_idle_timeout = ${idleSeconds}`] : []),
    '[peers]',
    ...peers.map(({ id, address }) => `${id} = host=${address} port=${Port.postgres}`),
    '[databases]',
    `${LOOKUP} = host=${host} dbname=postgres pool_mode=transaction pool_size=2 min_pool_size=1`,
    ...[...shares].flatMap(([name, share]) => (isPlain(name) ? entry(name, share) : [])),
    entry('*', unnamed[0]?.[1] ?? { connections: 2, perRole: 2 }),
    '',
  ].join('\n');
}

function connectQuery(tracked: string[], given: Given): string {
  if (tracked.length === 0) return '';
  // An application's own setting, such as app.tenant, exists only once it has been set. An error would skip the rest.
  const made = tracked
    .filter((name) => name.includes('.'))
    .map((name) => `pg_catalog.set_config('${name}', coalesce(pg_catalog.current_setting('${name}', true), ''), false)`)
    .map((call) => `DO $$ BEGIN PERFORM ${call}; EXCEPTION WHEN OTHERS THEN END $$`);
  const shared = given.pool_mode === 'transaction' ? [`LOAD '${moduleNamed('share_statements')}'`] : [];
  return [...made, `LOAD '${moduleNamed('report_settings')}'`, ...shared].join(';');
}
