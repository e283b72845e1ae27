/** The questions that a pass asks of PostgreSQL. None of them changes anything. */
import { ArchiveStatus, LASTING_SLOTS_SQL, NEED_REPAIR_SQL, Path } from '@howdah/agent-protocol';
import { readLineage, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { InstanceReport, PrimaryReport } from '../data-plane.ts';
import { LIMITS } from '../model/parameters.ts';
import { followersIn } from './followers.ts';
import { pendingSettings } from './patroni.ts';
import { MONITOR_HAS_SETTINGS, POOLER_HAS_SETTINGS } from './prepare.ts';

export async function reportInstance(session: Session, target: Target): Promise<InstanceReport> {
  const { settingsId, justReloaded, position, autoConf, logicalSlots, ...rest } = await session.row(
    z.object({
      inRecovery: z.boolean(),
      settingsId: z.string().nullable(),
      justReloaded: z.boolean(),
      position: z.number().nullable(),
      autoConf: z.string().nullable(),
      logicalSlots: z.array(z.string()).nullable(),
      limits: z.record(z.string(), z.number()),
      sharedMemoryBytes: z.number(),
    }),
    `SELECT pg_is_in_recovery() AS "inRecovery", current_setting('howdah.settings', true) AS "settingsId",
            now() - pg_conf_load_time() < '3s' AND EXISTS (SELECT FROM pg_settings WHERE pending_restart) AS "justReloaded",
            (greatest(pg_last_wal_receive_lsn(), pg_last_wal_replay_lsn()) - '0/0')::float8 AS position,
       pg_size_bytes(current_setting('shared_memory_size'))::float8 AS "sharedMemoryBytes",
            encode(pg_read_binary_file('postgresql.auto.conf', 0, 1048576, true), 'escape') AS "autoConf",
            CASE WHEN NOT pg_is_in_recovery() THEN ARRAY(SELECT slot_name::text FROM ${LASTING_SLOTS_SQL})
                 WHEN current_setting('hot_standby_feedback')::boolean AND current_setting('wal_level') = 'logical'
                 THEN ARRAY(SELECT slot_name::text FROM ${LASTING_SLOTS_SQL}
                            INTERSECT SELECT string_to_table(pg_read_file($2, 0, 1048576, true), chr(10))) END AS "logicalSlots",
            (SELECT json_object_agg(name, current_setting(name)::int) FROM unnest($1::text[]) name) AS limits`,
    [Object.keys(LIMITS), Path.wholeSlots],
  );
  // Patroni knows of restarts that PostgreSQL does not, but says so only a second after it has reloaded.
  const pending = await pendingSettings(target);
  const restartPending = pending !== undefined;
  const isUndecided = justReloaded && !restartPending;
  return {
    ...rest,
    restartPending,
    pendingSettings: pending,
    altered: settingsIn(autoConf ?? ''),
    position: position ?? undefined,
    logicalSlots: logicalSlots ?? undefined,
    justReloaded: isUndecided,
    settingsId: isUndecided ? undefined : (settingsId ?? undefined),
  };
}

/** From the file, because `pg_settings` shows this session's own values in place of the server's. */
export function settingsIn(autoConf: string): Record<string, string> {
  const lines = autoConf.matchAll(/^[ \t]*([\w.]+)[ \t=]+'?(.*?)'?$/gm);
  return Object.fromEntries(lines.map(([, name = '', value = '']) => [name.toLowerCase(), value]));
}

const PrimaryRow = z.object({
  timeline: z.int(),
  oldestPosition: z.number(),
  servesPooler: z.boolean(),
  standbyVerifier: z.string().nullable(),
  rebuildsIndexes: z.boolean(),
  needRepair: z.array(z.string()),
  streaming: z.array(z.string()),
  lostSlots: z.array(z.string()),
  lag: z.array(z.object({ name: z.string(), seconds: z.number(), bytes: z.number() })),
  monitored: z.array(z.string()),
  backlog: z.int(),
  walBytes: z.number(),
  hasFollowed: z.boolean(),
  synchrony: z.enum(['off', 'blocked', 'unnamed', 'on']),
  databases: z.array(
    z.object({ name: z.string(), owner: z.string(), open: z.boolean(), encoding: z.string(), locale: z.string() }),
  ),
  resting: z.boolean(),
  archive: ArchiveStatus.nullable(),
  second: ArchiveStatus.nullable(),
});

export async function reportAsPrimary(session: Session): Promise<PrimaryReport> {
  const { resting, archive, second, backlog, standbyVerifier, hasFollowed, ...rest } = await session.row(
    PrimaryRow,
    `SELECT CASE WHEN pg_is_in_recovery()
                 THEN greatest((pg_control_checkpoint()).timeline_id, (pg_control_recovery()).min_recovery_end_timeline)
                 ELSE ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::int END AS timeline,
            (SELECT rolpassword FROM pg_authid WHERE rolname = 'howdah_standby' AND rolcanlogin) AS "standbyVerifier",
            (SELECT min(('x' || substr(name, 9, 8))::bit(32)::bigint * 2 ^ 32 + ('x' || right(name, 8))::bit(32)::bigint * file.size)
             FROM pg_ls_waldir() file WHERE name ~ '^[0-9A-F]{24}$') AS "oldestPosition",
            EXISTS (SELECT FROM pg_proc, aclexplode(proacl), pg_roles r WHERE proname = 'pg_advisory_lock_shared'
                      AND grantee = r.oid AND r.rolname = 'howdah_pooler' AND r.rolcanlogin)
              AND ${POOLER_HAS_SETTINGS} AS "servesPooler",
            ARRAY(SELECT application_name FROM pg_stat_replication
                  WHERE state = 'streaming' AND usename = 'howdah_replicator' AND application_name <> 'pg_basebackup') AS streaming,
            ARRAY(SELECT slot_name::text FROM pg_replication_slots WHERE slot_type = 'physical' AND wal_status = 'lost') AS "lostSlots",
            (SELECT coalesce(json_agg(json_build_object('name', application_name, 'bytes', greatest(written - replay_lsn, 0),
                                                        'seconds', coalesce(extract(epoch FROM replay_lag), 0))), '[]')
             FROM pg_stat_replication WHERE usename = 'howdah_replicator' AND state <> 'backup' AND replay_lsn IS NOT NULL
                                        AND application_name <> 'pg_basebackup') AS lag,
            ARRAY(SELECT datname::text FROM pg_database d, pg_roles r
                  WHERE rolname = 'howdah_monitor' AND ${MONITOR_HAS_SETTINGS} AND rolcanlogin AND pg_has_role(r.oid, 'pg_monitor', 'USAGE')
                    AND has_database_privilege(r.oid, d.oid, 'CONNECT')) AS monitored,
            (SELECT count(*)::int FROM pg_ls_archive_statusdir() WHERE name LIKE '%.ready') AS backlog,
       (SELECT coalesce(sum(size), 0)::float8 FROM pg_ls_waldir()) AS "walBytes",
       to_regclass('howdah_import.sources') IS NOT NULL AS "hasFollowed",
            CASE WHEN standbys = '' THEN 'off'
                 WHEN NOT EXISTS (SELECT FROM pg_stat_replication
                                  WHERE usename = 'howdah_replicator' AND application_name <> 'pg_basebackup'
                                    AND state = 'streaming' AND sync_state IN ('sync', 'quorum') AND flush_lsn IS NOT NULL) THEN 'blocked'
                 WHEN standbys LIKE '%*%' OR EXISTS (SELECT FROM pg_stat_replication
                                                     WHERE usename = 'howdah_replicator' AND state = 'streaming' AND sync_state = 'async'
                                                       AND application_name <> 'pg_basebackup') THEN 'unnamed' ELSE 'on' END AS synchrony,
            (SELECT json_agg(json_build_object('name', datname, 'owner', pg_get_userbyid(datdba),
                                               'open', has_database_privilege('public', oid, 'CONNECT'),
                                               'encoding', pg_encoding_to_char(encoding),
                                               'locale', coalesce(to_json(d) ->> 'datlocale', to_json(d) ->> 'daticulocale', datcollate))
                             ORDER BY datname)
             FROM pg_database d) AS databases,
            coalesce(last_failed_time > coalesce(last_archived_time, '-infinity') AND now() - last_failed_time > '3s', false) AS resting,
            pg_read_file($2, 0, 1, true) IS NOT NULL AS "rebuildsIndexes",
            ARRAY(SELECT datname::text FROM ${NEED_REPAIR_SQL} AND datallowconn AND datconnlimit <> -2 ORDER BY 1) AS "needRepair",
            pg_read_file($1, 0, 65536, true)::json AS archive, pg_read_file($3, 0, 65536, true)::json AS second
     FROM pg_stat_archiver, current_setting('synchronous_standby_names') standbys,
          (SELECT CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn() ELSE pg_current_wal_lsn() END) wal (written)`,
    [Path.archiveStatus, Path.staleCollations, Path.secondArchiveStatus],
  );
  return {
    ...rest,
    standbyVerifier: standbyVerifier ?? undefined,
    lineage: await readLineage(session),
    followers: hasFollowed ? await followersIn(session) : [],
    archiver: { resting, backlog, status: archive ?? undefined, second: second ?? undefined },
  };
}
