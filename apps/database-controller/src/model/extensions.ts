/** What extensions need of the server. Nothing here does any I/O. */
import type { Database } from '@howdah/api';

/** They work only if the library of their name is preloaded. Those that must come first do. */
export const NEED_PRELOADING = (
  'citus timescaledb pg_cron pg_qualstats pg_squeeze pg_stat_statements pg_stat_kcache pg_stat_monitor ' +
  'pg_wait_sampling pgaudit pglogical'
).split(' ');

/** It is only a library for logical decoding, with nothing to create. */
export const OUTPUT_PLUGIN = 'wal2json';

/** The settings that its extensions need, those that are installed as well as those that are listed. */
export function extensionSettings({ spec, status = {} }: Database): Record<string, string> {
  const listed = spec.databases.flatMap(({ name, extensions = [] }) =>
    extensions.map((extension) => [extension, name] as const),
  );
  const homes = new Map([...listed.toReversed(), ...Object.entries(status.preloadedExtensions ?? {})]);
  const imported = status.imports?.flatMap(({ preload = [] }) => preload) ?? [];
  const needed = NEED_PRELOADING.filter((name) => homes.has(name) || imported.includes(name));
  const libraries = [...new Set([...(spec.shared_preload_libraries ?? []), ...needed])];
  const cronDatabase =
    homes.get('pg_cron') ?? status.imports?.find(({ preload }) => preload?.includes('pg_cron'))?.database;
  const hasTimescale = needed.includes('timescaledb');
  return {
    ...(libraries.length > 0 && { shared_preload_libraries: libraries.join(',') }),
    // Its jobs would otherwise log in over TCP, with no password to give.
    ...(cronDatabase !== undefined && { 'cron.database_name': cronDatabase, 'cron.use_background_workers': 'on' }),
    ...(hasTimescale && { 'timescaledb.telemetry_level': 'off' }),
    ...((hasTimescale || cronDatabase !== undefined) && { max_worker_processes: '24' }),
    ...(homes.has(OUTPUT_PLUGIN) && { wal_level: 'logical' }),
  };
}
