/**
 * The ConfigMaps in whose annotations Patroni keeps its lock and shared state. They are made here, so that they go
 * with the Database and Patroni needs no right to create any. We write one annotation: the settings.
 */
import { GROUP, type Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { ConfigMap, type Manifest } from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import { childLabels, namesOf } from '../names.ts';
import type { Settings } from '../settings.ts';

/** Patroni finds its pods and ConfigMaps by this label. */
export const SCOPE_LABEL = `${GROUP}/patroni-scope`;

/** The annotations that change every few seconds on a healthy cluster. */
const HEARTBEAT = ['renewTime', 'optime', 'slots'];

/** How long the last primary has to come back before the others may go on without it. */
const RESERVATION_S = 600;

export function patroniMapNames(database: Database): string[] {
  return ['config', 'leader', 'sync', 'failover'].map((key) => `${namesOf(database).scope}-${key}`);
}

export function patroniState(database: Database, settings: Settings): Manifest<ConfigMap>[] {
  const labels = { ...childLabels(database), [SCOPE_LABEL]: namesOf(database).scope };
  return patroniMapNames(database).map((name) => ({
    metadata: {
      name,
      labels,
      annotations: name.endsWith('-config') ? { config: asPatroniWrites(sharedConfig(settings)) } : undefined,
    },
  }));
}

function sharedConfig({ parameters, synchronous }: Settings): object {
  return {
    // Patroni requires loop_wait + 2 × retry_timeout ≤ ttl, and a ttl of at least 20.
    ttl: 20,
    loop_wait: 2,
    retry_timeout: 9,
    primary_start_timeout: 30,
    check_timeline: true,
    // Keeps the primary up while the API server is down, provided that every member still answers it.
    failsafe_mode: true,
    synchronous_mode: synchronous && 'quorum',
    synchronous_mode_strict: synchronous,
    postgresql: {
      use_pg_rewind: true,
      parameters: Object.fromEntries(Object.entries(parameters).sort()),
      pg_hba: [
        'local all postgres peer',
        'local replication howdah_replicator peer map=howdah_local',
        'hostssl replication howdah_replicator all cert map=howdah',
        'hostssl all postgres all cert map=howdah',
        'hostssl all all all scram-sha-256',
      ],
      pg_ident: [
        'howdah_local postgres howdah_replicator',
        'howdah howdah-instance howdah_replicator',
        'howdah howdah-instance postgres',
        'howdah howdah-admin postgres',
      ],
    },
  };
}

/** ASCII only, as Python writes JSON, so that Patroni's own rewrite of the annotation changes nothing. */
function asPatroniWrites(config: object): string {
  return JSON.stringify(config).replaceAll(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function withoutHeartbeat({
  metadata: { annotations = {}, labels, ownerReferences },
  data,
}: ConfigMap): unknown {
  return [Object.entries(annotations).filter(([key]) => !HEARTBEAT.includes(key)), labels, ownerReferences, data];
}

function lockOf(database: Database, ctx: Context<Database>): ConfigMap | undefined {
  return ctx.child(ConfigMap, `${namesOf(database).scope}-leader`);
}

/** The pod that holds the lock. */
export function leaderOf(database: Database, ctx: Context<Database>): string | undefined {
  return lockOf(database, ctx)?.metadata.annotations?.leader;
}

/** Before stopped instances start, gives the lock to the one with the newest data. Otherwise the quickest would win. */
export async function reserveLock(database: Database, leader: string, ctx: Context<Database>): Promise<void> {
  const lock = lockOf(database, ctx);
  const annotations = { leader, ttl: String(RESERVATION_S) };
  if (!lock || matchesLabels(lock.metadata.annotations, annotations)) return;
  await ctx.patch(ConfigMap, lock, { metadata: { annotations } });
}
