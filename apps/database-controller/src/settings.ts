/** The settings that every instance should run with: ours, and those of the user's that have been accepted. */
import type { Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Context } from '@howdah/controller';
import { PersistentVolumeClaim } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { acceptParameters } from './accept-parameters.ts';
import { acceptRules } from './access-rules.ts';
import type { DataPlane } from './data-plane.ts';
import type { Cluster } from './instances.ts';
import type { Lineage } from './lineage.ts';
import { DATA_VOLUME, podName } from './names.ts';
import { inForce, LIMITS, REPLICATION_SLOTS } from './parameters.ts';
import type { Note } from './report.ts';
import { chooseSynchrony, type Synchrony } from './synchrony.ts';
import { capacityOf, tune } from './tuning.ts';

/** Two of Patroni's loops, and a little more. */
const USUAL_RELOAD_MS = 5000;

export interface Settings {
  /** Also one of the parameters, so that an instance can say which set it has loaded. */
  id: string;
  parameters: Record<string, string>;
  synchrony: Synchrony;
  /** Patroni promotes only a replica that has every commit, so it needs no other caution. */
  lossless: boolean;
  /** The user's lines of `pg_hba.conf`. */
  rules: string[];
  problem?: Note;
}

export async function chooseSettings(
  database: Database,
  lineage: Lineage,
  archiveId: string | undefined,
  cluster: Cluster,
  ctx: Context<Database>,
): Promise<Settings> {
  const { accepted, problem } = await acceptParameters(database, cluster, ctx);
  const standbys = cluster.standbys?.length ?? 0;
  const synchrony = chooseSynchrony(database, {
    initialized: lineage.initialized,
    streaming: cluster.primary?.streaming.length ?? 0,
    instances: Math.max(cluster.instances.filter(({ terminating }) => !terminating).length, standbys + 1),
  });
  const synchronous = synchrony === 'required' || (synchrony === 'preferred' && standbys > 0);
  const access = acceptRules(database);
  const { rules } = access;
  const volume = ctx.get(PersistentVolumeClaim, `${DATA_VOLUME}-${cluster.leader ?? podName(database, 0)}`);
  const tuning = tune(capacityOf(database, cluster.instances, volume), accepted);
  ctx.status.set({ synchronous, tuning, pg_hba: rules.length > 0 ? rules : undefined });

  const parameters = { ...ownParameters(database, archiveId), ...tuning, ...inForce(accepted, synchrony !== 'off') };
  const id = digest([Object.entries(parameters).sort(), synchrony, rules]);
  // The letter keeps Patroni from reading an id such as 1e5 as a number.
  return {
    id: `s${id}`,
    parameters: { ...parameters, 'howdah.settings': `s${id}` },
    synchrony,
    lossless: synchrony === 'required' || (synchrony === 'preferred' && cluster.standbys !== undefined),
    rules,
    problem: problem ?? access.problem,
  };
}

/** Patroni never writes out a change that reaches it while PostgreSQL is starting, unless it is told to reload. */
export async function reloadLaggards(
  database: Database,
  { instances }: Cluster,
  { id }: Settings,
  now: number,
  plane: DataPlane,
): Promise<void> {
  const ready = current(database, 'Ready');
  if (ready?.reason !== 'ApplyingSettings' || now - Date.parse(ready.lastTransitionTime) < USUAL_RELOAD_MS) return;
  for (const { target, report } of instances) {
    if (target && report?.settingsId !== id) await plane.reload(target);
  }
}

/** PostgreSQL recycles a segment once this succeeds, so it must fail while an archive is wanted and cannot be used. */
export function archiveCommand({ spec }: Database, archiveId: string | undefined): string {
  if (archiveId) return `pgbackrest-push %p ${archiveId}`;
  return spec.archive ? '/bin/false' : '/bin/true';
}

function ownParameters(database: Database, archiveId: string | undefined): Record<string, string> {
  return {
    ...Object.fromEntries(Object.entries(LIMITS).map(([name, { standard }]) => [name, String(standard)])),
    max_replication_slots: String(REPLICATION_SLOTS),
    ssl: 'on',
    ssl_ca_file: '/etc/howdah/tls/ca.crt',
    ssl_cert_file: '/etc/howdah/tls/server.crt',
    ssl_key_file: '/etc/howdah/tls/server.key',
    unix_socket_directories: '/run/postgresql',
    // JSON can only go to a file. The image's `log-as-json` makes that one a pipe to the pod's output.
    logging_collector: 'on',
    log_destination: 'jsonlog',
    log_directory: '/tmp/log',
    log_filename: 'postgres.log',
    log_rotation_age: '0',
    log_rotation_size: '0',
    // After a failover or a crash, commits wait until a replica has connected again. By default it tries every 5 s.
    wal_retrieve_retry_interval: '250ms',
    // Always on, because turning it on takes a restart, and an archive can be added at any time.
    archive_mode: 'on',
    archive_command: archiveCommand(database, archiveId),
    ...(archiveId && { archive_timeout: '60s' }),
  };
}
