/** The settings that every instance should run with: ours, and those of the user's that have been accepted. */
import { archiveCommandFor, Path, REPLICA_TIMEOUT_SETTING } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import { digest } from '@howdah/naming';
import type { Target } from '@howdah/postgres';
import { OUTPUT_PLUGIN } from '../model/extensions.ts';
import { MB } from '../model/memory.ts';
import { DATA_VOLUME, firstInstance, WAL_VOLUME } from '../model/names.ts';
import { inForce, LIMITS, REPLICATION_SLOTS } from '../model/parameters.ts';
import { memoryLimit, resourcesInForce } from '../model/resources.ts';
import type { Settings } from '../model/settings.ts';
import { standbyCluster, standbyParameters } from '../model/standby.ts';
import { onlineUpgradeOf } from '../model/upgrade.ts';
import type { Instance } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';
import { acceptParameters } from './accept-parameters.ts';
import { acceptRules, withBindPassword } from './access-rules.ts';
import { toUndo, undoAlterSystem, type Altered } from './altered-settings.ts';
import { chooseSynchrony } from './synchrony.ts';
import { capacityOf, tune } from './tuning.ts';

/** Two of Patroni's loops, and a little more. */
const USUAL_RELOAD_MS = 5000;

interface SettingsPlan extends Report {
  seen: Snapshot;
  settings: Settings;
  /** On replicas too, since any of them may be the next primary. */
  altered: Altered[];
  toReload: Target[];
}

/** The settings reach the instances through Patroni's ConfigMap, which is applied with the workloads. */
export function planSettings(seen: Snapshot, archiveId: string | undefined): SettingsPlan {
  const { database, lineage, cluster, claims } = seen;
  const { accepted, status, problem, awaited } = acceptParameters(seen);
  const standbys = cluster.standbys?.length ?? 0;
  const synchrony = chooseSynchrony(database, {
    initialized: lineage.initialized,
    streaming: cluster.primary?.streaming.length ?? 0,
    instances: Math.max(cluster.instances.filter(({ terminating }) => !terminating).length, standbys + 1),
  });
  const synchronous = synchrony === 'required' || (synchrony === 'preferred' && standbys > 0);
  const access = acceptRules(database);
  const { rules } = access;
  const lines = rules.map(withBindPassword);
  const [volume] = [WAL_VOLUME, DATA_VOLUME].flatMap((kind) =>
    claims.filter(({ metadata }) => metadata.name === `${kind}-${cluster.leader ?? firstInstance(database)}`),
  );
  // During an upgrade, the settings must suit both versions.
  const upgrade = onlineUpgradeOf(database);
  const tuning = tune(
    capacityOf(database, cluster.instances, volume),
    accepted,
    upgrade ? [upgrade.from, upgrade.to] : [lineage.version],
  );

  const usual = {
    ...ownParameters(database, archiveId, cluster.instances),
    ...tuning,
    ...inForce(accepted, synchrony !== 'off'),
    ...(upgrade && { wal_level: 'logical' }),
  };
  const parameters = { ...usual, ...standbyParameters(database, usual) };
  const id = digest([Object.entries(parameters).sort(), synchrony, lines]);
  // The letter keeps Patroni from reading an id such as 1e5 as a number.
  const settings = {
    id: `s${id}`,
    parameters: { ...parameters, 'howdah.settings': `s${id}` },
    synchrony,
    lossless: synchrony === 'required' || (synchrony === 'preferred' && cluster.standbys !== undefined),
    rules: lines,
    standbyCluster: standbyCluster(database),
  };
  return {
    seen,
    settings,
    altered: cluster.instances.flatMap(({ name, server, report }) => {
      const names = toUndo(report?.altered ?? {}, settings);
      return server && names.length > 0 ? { name, server, names } : [];
    }),
    toReload: lagging(seen, settings),
    status: { ...status, synchronous, tuning, pg_hba: rules.length > 0 ? rules : undefined },
    problem: problem ?? access.problem,
    awaited,
  };
}

/** Patroni never writes out a change that reaches it while PostgreSQL is starting, unless it is told to reload. */
export function lagging({ database, cluster: { instances }, now }: Snapshot, { id }: Settings): Target[] {
  const ready = current(database, 'Ready');
  const isOverdue = ready?.status === 'False' && now - Date.parse(ready.lastTransitionTime) >= USUAL_RELOAD_MS;
  if (!isOverdue || !instances.every(({ healthy }) => healthy)) return [];
  // A primary that was promoted has a restart pending that Patroni ignores, so each reload would call for the next.
  return instances.flatMap(({ target, report }) =>
    target && report?.settingsId !== id && !report?.justReloaded ? target : [],
  );
}

export async function enforceSettings({ seen, altered, toReload, problem }: SettingsPlan, pass: Pass): Promise<Report> {
  const refusal = await undoAlterSystem(altered, pass);
  for (const target of toReload) await pass.plane.reload(target);
  if (seen.parameterCheck && 'error' in seen.parameterCheck) throw seen.parameterCheck.error;
  return { problem: problem ?? refusal };
}

/** PostgreSQL recycles a segment once this succeeds, so it must fail while an archive is wanted and cannot be used. */
export function archiveCommand({ spec }: Database, archiveId: string | undefined): string {
  if (archiveId) return archiveCommandFor(archiveId);
  return spec.archive ? '/bin/false' : '/bin/true';
}

export function ownParameters(
  database: Database,
  archiveId: string | undefined,
  instances: Instance[] = [],
): Record<string, string> {
  const leastLimit = Math.min(
    ...[resourcesInForce(database).instance, ...instances.map(({ held }) => held)].map(memoryLimit),
  );
  return {
    ...Object.fromEntries(Object.entries(LIMITS).map(([name, { standard }]) => [name, String(standard)])),
    max_replication_slots: String(REPLICATION_SLOTS),
    // `try` ends in a bus error on a node that has huge pages, which the pod may not use.
    huge_pages: 'off',
    // Patroni leaves it out for a minor version that does not know it, and that takes any plugin.
    output_plugin_libraries: `pgoutput,test_decoding,${OUTPUT_PLUGIN}`,
    ssl: 'on',
    ssl_ca_file: `${Path.tls}/ca.crt`,
    ssl_cert_file: `${Path.tls}/server.crt`,
    ssl_key_file: `${Path.tls}/server.key`,
    unix_socket_directories: Path.socket,
    // JSON can only go to a file. That one is a pipe, which the agent copies to the pod's output.
    logging_collector: 'on',
    log_destination: 'jsonlog',
    log_directory: Path.log,
    log_filename: 'postgres.log',
    log_rotation_age: '0',
    log_rotation_size: '0',
    // After a failover or a crash, commits wait until a replica has connected again. By default it tries every 5 s.
    wal_retrieve_retry_interval: '250ms',
    // The primary then keeps the rows that a report on a replica reads, and those that a copy of a logical slot needs.
    hot_standby_feedback: 'on',
    [REPLICA_TIMEOUT_SETTING]: `${database.spec.replicaTransactionTimeoutSeconds ?? 3600}s`,
    // For the image's module `howdah_limit_memory`.
    'howdah.memory_limit': String(leastLimit < Infinity ? Math.floor(leastLimit / MB) : 0),
    // Always on, because turning it on takes a restart, and an archive can be added at any time.
    archive_mode: 'on',
    archive_command: archiveCommand(database, archiveId),
    ...(archiveId && { archive_timeout: '60s' }),
  };
}
