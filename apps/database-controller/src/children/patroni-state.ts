/**
 * The ConfigMaps in whose annotations Patroni keeps its lock and shared state. They are made here, so that they go
 * with the Database and Patroni needs no right to create any. We write one annotation: the settings.
 */
import { GROUP, type Database } from '@howdah/api';
import type { ConfigMap, Manifest } from '@howdah/kube';
import { childMetadata, namesOf } from '../model/names.ts';
import type { Settings } from '../model/settings.ts';

/** Patroni finds its pods and ConfigMaps by this label. */
export const SCOPE_LABEL = `${GROUP}/patroni-scope`;

/** The annotations that change every few seconds on a healthy cluster. */
const HEARTBEAT = ['renewTime', 'leased', 'optime', 'slots'];

export function patroniMapNames(database: Database): string[] {
  return ['config', 'leader', 'sync', 'failover'].map((key) => `${namesOf(database).scope}-${key}`);
}

export function patroniState(database: Database, settings: Settings): Manifest<ConfigMap>[] {
  const { scope } = namesOf(database);
  // No annotation is inherited: Patroni would take one named `leader` for its own.
  const labels = { ...childMetadata(database, scope).labels, [SCOPE_LABEL]: scope };
  return patroniMapNames(database).map((name) => ({
    metadata: {
      name,
      labels,
      annotations: name.endsWith('-config') ? { config: asPatroniWrites(sharedConfig(settings)) } : undefined,
    },
  }));
}

function sharedConfig({ parameters, synchrony, lossless, rules, standbyCluster }: Settings): object {
  return {
    // Patroni requires loop_wait + 2 × retry_timeout ≤ ttl, and a ttl of at least 20.
    ttl: 20,
    loop_wait: 2,
    retry_timeout: 9,
    // A crashed primary is restarted in place. If that is slow a replica takes over, but soon only where that loses nothing.
    primary_start_timeout: lossless ? 5 : 300,
    check_timeline: true,
    // A synchronous replica has every commit, however much else the primary had written. Otherwise this is Patroni's own limit.
    maximum_lag_on_failover: lossless ? Number.MAX_SAFE_INTEGER : 2 ** 20,
    // Keeps the primary up while the API server is down, provided that every member still answers it.
    failsafe_mode: true,
    // Patroni drops any other slot that it does not know. These are the Users' own, for change-data capture.
    ignore_slots: [{ type: 'logical' }],
    // In quorum mode a new primary would hold up commits for two more loops, waiting for the one that it replaced.
    synchronous_mode: { off: false, preferred: true, required: 'quorum' }[synchrony],
    synchronous_mode_strict: synchrony === 'required',
    standby_cluster: standbyCluster,
    postgresql: {
      use_pg_rewind: true,
      remove_data_directory_on_rewind_failure: true,
      parameters: Object.fromEntries(Object.entries(parameters).sort()),
      pg_hba: [
        'local all postgres peer',
        'local replication howdah_replicator peer map=howdah_local',
        'local all howdah_monitor peer map=howdah_local',
        'hostssl replication howdah_replicator all cert map=howdah',
        'hostssl replication howdah_standby all scram-sha-256',
        'hostssl all postgres all cert map=howdah',
        'hostssl postgres howdah_pooler all cert map=howdah',
        'hostssl all howdah_worker all cert map=howdah',
        // So that no rule of the user's lets these in any other way.
        'host all,replication postgres,howdah_replicator,howdah_standby,howdah_pooler,howdah_monitor,howdah_worker,+howdah_subscribers all reject',
        ...rules,
        'hostssl all all all scram-sha-256',
      ],
      pg_ident: [
        'howdah_local postgres howdah_replicator',
        'howdah_local postgres howdah_monitor',
        'howdah howdah-instance howdah_replicator',
        'howdah howdah-instance postgres',
        'howdah howdah-admin postgres',
        'howdah howdah-pooler howdah_pooler',
        'howdah howdah-worker howdah_worker',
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
