/** Creating extensions, and finding those that are there. */
import { identifier, openSession, refusalIn, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import { NEED_PRELOADING, OUTPUT_PLUGIN } from '../model/extensions.ts';

const Name = z.object({ name: z.string() });

/** What an Owner needs to use an extension that only a superuser could otherwise. It is given once, as that is made. */
const GRANTS: Partial<Record<string, (owner: string) => string>> = {
  hypopg: (owner) => `GRANT SELECT ON public.hypopg_list_indexes, public.hypopg_hidden_indexes TO ${owner}`,
  pg_cron: (owner) => `GRANT USAGE ON SCHEMA cron TO ${owner}`,
  pg_partman: (owner) =>
    `GRANT SELECT, INSERT, UPDATE, DELETE ON public.part_config, public.part_config_sub TO ${owner}`,
};

/** One that is not preloaded yet is left for a later pass. */
export async function ensureExtensions(
  target: Target,
  database: string,
  extensions: string[],
): Promise<{ faults: Record<string, string>; unloaded: string[] }> {
  await using session = await openSession(target, database);
  const missing = await session.rows(
    z.object({
      name: z.string(),
      available: z.boolean(),
      similar: z.string().nullable(),
      ownSchema: z.boolean(),
      loaded: z.boolean(),
      owner: z.string(),
    }),
    `SELECT wanted AS name, e.name IS NOT NULL AS available, v.schema IS NOT NULL AS "ownSchema",
            (SELECT min(a.name::text) FROM pg_available_extensions a
             WHERE e.name IS NULL
               AND regexp_replace(a.name, '^pg_?|[-_]', '', 'g') = regexp_replace(lower(wanted), '^pg_?|[-_]', '', 'g')) AS "similar",
            wanted = ANY (string_to_array(current_setting('shared_preload_libraries'), ',')) AS loaded,
            (SELECT pg_get_userbyid(datdba) FROM pg_database WHERE datname = current_database()) AS owner
     FROM unnest($1::text[]) wanted LEFT JOIN pg_available_extensions e ON e.name = wanted
     LEFT JOIN pg_available_extension_versions v ON v.name = e.name AND v.version = e.default_version
     WHERE e.installed_version IS NULL
       AND NOT (wanted = $2 AND $2 || '.so' IN (SELECT pg_ls_dir(setting) FROM pg_config WHERE name = 'PKGLIBDIR'))`,
    [extensions, OUTPUT_PLUGIN],
  );
  const faults = new Map<string, string>();
  const unloaded = [];
  for (const { name, available, similar, ownSchema, loaded, owner } of missing) {
    const create = `CREATE EXTENSION IF NOT EXISTS ${identifier(name)} ${ownSchema ? '' : 'SCHEMA public'} CASCADE`;
    try {
      if (!available) faults.set(name, `the image has no such extension${similar ? `, but it has "${similar}"` : ''}`);
      else if (NEED_PRELOADING.includes(name) && !loaded) unloaded.push(name);
      else await session.run(`${create}; ${GRANTS[name]?.(identifier(owner)) ?? ''}`);
    } catch (error) {
      const refusal = refusalIn(error);
      if (refusal === undefined) throw error;
      faults.set(name, refusal);
    }
  }
  return { faults: Object.fromEntries(faults), unloaded };
}

/** Those that break their database unless they are preloaded, each with a database that has it. */
export async function preloadedExtensions(session: Session, target: Target): Promise<Record<string, string>> {
  const databases = await session.rows(
    Name,
    'SELECT datname AS name FROM pg_database WHERE datallowconn AND datconnlimit <> -2 AND NOT datistemplate ORDER BY 1 DESC',
  );
  const found = new Map<string, string>();
  for (const { name: database } of databases) {
    await using inside = await openSession(target, database);
    const installed = await inside.rows(
      Name,
      `SELECT extname AS name FROM pg_extension WHERE extname = ANY ($1) AND NOT starts_with(extname, 'pg_stat_')
         AND extname IN (SELECT name FROM pg_available_extensions)`,
      [NEED_PRELOADING],
    );
    for (const { name } of installed) found.set(name, database);
  }
  return Object.fromEntries(found);
}
