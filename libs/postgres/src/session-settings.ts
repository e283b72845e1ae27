/**
 * The settings of every session that Howdah opens. Given at login, they override whatever is set on the server, a
 * database or a role. The agent hands them to Patroni and pgBackRest.
 */

export interface SessionSettings {
  /** The first major version that has them. */
  since: number;
  /** Any other role is turned away if it asks for them. */
  superuser: boolean;
  settings: Record<string, string>;
}

export const SESSION_SETTINGS: readonly SessionSettings[] = [
  {
    since: 15,
    superuser: false,
    settings: {
      // Whose code runs, and as whom.
      search_path: 'pg_catalog,pg_temp',
      role: 'none',
      local_preload_libraries: '',
      // A replica refuses serializable transactions, and a lock protects no snapshot that was taken before it.
      default_transaction_isolation: 'read committed',
      default_transaction_read_only: 'off',
      default_transaction_deferrable: 'off',
      synchronous_commit: 'on',
      // What ends a statement or a session.
      statement_timeout: '0',
      lock_timeout: '0',
      idle_session_timeout: '0',
      idle_in_transaction_session_timeout: '0',
      tcp_user_timeout: '0',
      exit_on_error: 'off',
      // A parallel worker begins with the timeouts of the database, and not with the session's.
      max_parallel_workers_per_gather: '0',
      // How a statement is read.
      standard_conforming_strings: 'on',
      backslash_quote: 'safe_encoding',
      array_nulls: 'on',
      transform_null_equals: 'off',
      check_function_bodies: 'on',
      timezone_abbreviations: 'Default',
      xmloption: 'content',
      // How an answer is written.
      client_encoding: 'UTF8',
      client_min_messages: 'warning',
      DateStyle: 'ISO,MDY',
      IntervalStyle: 'postgres',
      TimeZone: 'UTC',
      bytea_output: 'hex',
      extra_float_digits: '1',
      quote_all_identifiers: 'off',
      lc_monetary: 'C',
      lc_numeric: 'C',
      lc_time: 'C',
      xmlbinary: 'base64',
      // Which rows it has.
      row_security: 'on',
      gin_fuzzy_search_limit: '0',
      restrict_nonsystem_relation_kind: '',
      // Where a table goes.
      default_table_access_method: 'heap',
      default_tablespace: '',
      temp_tablespaces: '',
      // How long it takes. With less memory even pg_settings needs a file, which temp_file_limit may forbid.
      jit: 'off',
      geqo: 'off',
      vacuum_cost_delay: '0',
      work_mem: '4MB',
      // These would copy a statement or its values to the log.
      debug_print_parse: 'off',
      debug_print_plan: 'off',
      debug_print_rewritten: 'off',
      log_parameter_max_length_on_error: '0',
    },
  },
  { since: 16, superuser: false, settings: { icu_validation_level: 'warning' } },
  { since: 17, superuser: false, settings: { transaction_timeout: '0' } },
  {
    since: 15,
    superuser: true,
    settings: {
      session_preload_libraries: '',
      session_replication_role: 'origin',
      temp_file_limit: '-1',
      lc_messages: 'C',
      // A subscription's statement has its password.
      'pgaudit.log': 'none',
    },
  },
];

export function sessionSettings(version: number, role: { superuser: boolean }): Record<string, string> {
  const groups = SESSION_SETTINGS.filter(({ since, superuser }) => version >= since && (role.superuser || !superuser));
  return Object.fromEntries(groups.flatMap(({ settings }) => Object.entries(settings)));
}

/** As libpq's `options`, or PGOPTIONS. */
export function asOptions(settings: Record<string, string>): string {
  return Object.entries(settings)
    .map(([name, value]) => `-c ${name}=${value.replaceAll(/[\\\s]/g, String.raw`\$&`)}`)
    .join(' ');
}
