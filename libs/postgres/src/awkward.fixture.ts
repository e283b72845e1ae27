/** Awkward values for every setting that a session can have a value of its own for, taken from `pg_settings`. */
import * as z from 'zod';

export const Felt = z.object({
  name: z.string(),
  context: z.string(),
  type: z.string(),
  unit: z.string().nullable(),
  usual: z.string().nullable(),
  least: z.string().nullable(),
  most: z.string().nullable(),
  choices: z.array(z.string()).nullable(),
});
export type Felt = z.infer<typeof Felt>;

/** Its one row has them all, as `settings`. */
export const FELT = `SELECT json_agg(felt ORDER BY name) AS settings FROM (
  SELECT name, context, vartype AS type, unit, boot_val AS usual, min_val AS least, max_val AS most, enumvals AS choices
  FROM pg_settings WHERE context IN ('user', 'superuser', 'backend', 'superuser-backend')) felt`;

/** Text has no range to take a value from. An empty list means that a server of the tests has nothing else to name. */
const TEXTS: Record<string, string[]> = {
  DateStyle: ['SQL, DMY', 'German', 'Postgres, MDY'],
  TimeZone: ['Asia/Kathmandu', 'Pacific/Kiritimati', 'America/St_Johns'],
  application_name: ['pg_basebackup', 'walreceiver'],
  backtrace_functions: ['errfinish'],
  client_encoding: ['SJIS', 'LATIN1', 'WIN1251'],
  createrole_self_grant: ['set, inherit'],
  default_table_access_method: [],
  default_tablespace: ['pg_global'],
  default_text_search_config: ['pg_catalog.turkish'],
  dynamic_library_path: ['/nowhere'],
  extension_control_path: ['/nowhere'],
  extension_destdir: ['/nowhere'],
  lc_messages: ['POSIX'],
  lc_monetary: ['POSIX'],
  lc_numeric: ['POSIX'],
  lc_time: ['POSIX'],
  local_preload_libraries: ['nope'],
  log_connections: ['all'],
  output_plugin_libraries: ['nope'],
  restrict_nonsystem_relation_kind: ['view, foreign-table'],
  search_path: ['nowhere', 'information_schema'],
  session_preload_libraries: ['nope'],
  temp_tablespaces: ['pg_global'],
  timezone_abbreviations: ['Australia', 'India'],
  wal_consistency_checking: ['all'],
};

/** None is the default. It throws for text that it has no value for, so that a new version's is not forgotten. */
export function awkwardValues({ name, type, unit, usual, least, most, choices }: Felt): string[] {
  if (type === 'string') {
    const texts = TEXTS[name];
    if (!texts) throw new Error(`Give ${name} an awkward value in awkward.fixture.ts.`);
    return texts;
  }
  if (type === 'bool') return [usual === 'on' ? 'off' : 'on'];
  if (type === 'enum') return (choices ?? []).filter((choice) => choice !== usual);
  // The longest time is no more awkward than none. A second is the shortest that some are accepted with.
  const ends = unit === 'ms' ? ['1', '1000'] : [least, type === 'real' && Number(most) > 1e10 ? '1e10' : most];
  return ends.flatMap((end) => (end === null || end === usual || Number(end) > Number(most) ? [] : [end]));
}
