-- What `top` asks of an instance. It prints two lines of JSON: the sessions, and the statements or null.
WITH others AS (
  SELECT *, pg_blocking_pids(pid) AS blockers FROM pg_stat_activity WHERE pid <> pg_backend_pid()
)
SELECT coalesce(jsonb_agg(jsonb_build_object(
  'pid', pid, 'role', usename, 'database', datname, 'state', coalesce(state, backend_type),
  'seconds', coalesce(extract(epoch FROM clock_timestamp() - CASE state WHEN 'active' THEN query_start ELSE state_change END), 0),
  'waitsFor', wait_event_type || ':' || wait_event, 'blockedBy', ARRAY(SELECT DISTINCT unnest(blockers) ORDER BY 1),
  'query', query
) ORDER BY coalesce(xact_start, state_change)), '[]')
FROM others
WHERE backend_type = 'client backend' AND state <> 'idle'
   OR cardinality(blockers) > 0
   OR pid IN (SELECT unnest(blockers) FROM others);

SELECT NOT pg_is_in_recovery() AND EXISTS (SELECT FROM pg_settings WHERE name = 'pg_stat_statements.max') AS counted \gset
\if :counted
  -- The view covers all databases. One in an Owner's database could be the Owner's own, and would run as the superuser.
  BEGIN;
  CREATE EXTENSION IF NOT EXISTS pg_stat_statements SCHEMA public;
  SELECT extnamespace::regnamespace AS home FROM pg_extension WHERE extname = 'pg_stat_statements' \gset
  SELECT coalesce(jsonb_agg(slowest), '[]') FROM (
    SELECT datname AS database, rolname AS role, calls, total_exec_time AS "totalMs", mean_exec_time AS "meanMs", query
    FROM :home.pg_stat_statements JOIN pg_database d ON d.oid = dbid LEFT JOIN pg_roles r ON r.oid = userid
    -- Howdah's own are in this database.
    WHERE datname <> current_database()
    ORDER BY total_exec_time DESC LIMIT 10
  ) slowest;
  ROLLBACK;
\else
  SELECT 'null';
\endif
