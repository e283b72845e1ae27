/** The record of imports and migrations in each logical database, and the role with which their Jobs log in. */
import { identifier, openSession, refusalIn, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { Ledger } from '../data-plane.ts';
import { NEED_PRELOADING } from '../model/extensions.ts';
import type { Copy, Task } from '../model/task.ts';
import { FOR_FOLLOWING, isCutOver, isUnfinishedCopy, recordSource, unsubscribe } from './followers.ts';
import { finishImport, makeRoles } from './import-requests.ts';
import { remakeDatabase } from './remake.ts';

const CREATE = `
  CREATE SCHEMA howdah_ledger;
  CREATE TABLE howdah_ledger.migrations (name text PRIMARY KEY, sha256 text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now(),
                                         format int NOT NULL DEFAULT 2);
  CREATE TABLE howdah_ledger.import (once boolean PRIMARY KEY DEFAULT true CHECK (once), tables int NOT NULL, rows bigint NOT NULL,
                                     completed_at timestamptz NOT NULL DEFAULT clock_timestamp());
  GRANT USAGE ON SCHEMA howdah_ledger TO PUBLIC;
  GRANT SELECT ON ALL TABLES IN SCHEMA howdah_ledger TO PUBLIC`;

/** A ledger that 0.1.0 made gets these before its next Job. */
const FOR_JOBS = `
  CREATE TABLE IF NOT EXISTS howdah_ledger.started (name text, sha256 text, retry text, PRIMARY KEY (name, sha256, retry));
  CREATE TABLE IF NOT EXISTS howdah_ledger.requests (request jsonb NOT NULL);
  ALTER TABLE howdah_ledger.requests REPLICA IDENTITY FULL;
  GRANT SELECT ON ALL TABLES IN SCHEMA howdah_ledger TO PUBLIC;
  GRANT INSERT ON ALL TABLES IN SCHEMA howdah_ledger TO howdah_worker`;

const Row = z.object({
  migrations: z.array(z.object({ name: z.string(), sha256: z.string(), format: z.int().optional() })),
  imported: z.object({ tables: z.int(), rows: z.int(), completionTime: z.string() }).nullable(),
  empty: z.boolean(),
  bytes: z.number(),
  libraries: z.array(z.object({ name: z.string(), installed: z.boolean(), loaded: z.boolean() })),
});

export async function readLedger(target: Target, database: string): Promise<Ledger | string> {
  await using session = await openSession(target, database);
  const [schema] = await session.rows(
    z.object({ ours: z.boolean() }),
    `SELECT pg_get_userbyid(nspowner) = 'postgres' AS ours FROM pg_namespace WHERE nspname = 'howdah_ledger'`,
  );
  // Reading somebody else's view would run their code as the superuser.
  if (schema && !schema.ours) return "it has a schema howdah_ledger that is not Howdah's. Rename that";
  if (!schema) await session.run(CREATE);

  const { imported, ...rest } = await session.row(
    Row,
    `SELECT (SELECT coalesce(json_agg(m), '[]') FROM howdah_ledger.migrations m) AS migrations,
            (SELECT json_build_object('tables', tables, 'rows', rows,
                                      'completionTime', to_char(completed_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'))
             FROM howdah_ledger.import) AS imported,
            NOT EXISTS (SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
                        WHERE relkind IN ('r', 'p', 'v', 'm', 'f', 'S') AND nspname !~ '^(pg_|information_schema$|howdah_ledger$)'
                          AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid
                                                                  AND deptype IN ('e', 'a', 'i'))) AS empty,
            pg_database_size(current_database())::float8 AS bytes,
            (SELECT coalesce(json_agg(json_build_object('name', name, 'installed', installed_version IS NOT NULL,
                               'loaded', name = ANY (string_to_array(current_setting('shared_preload_libraries'), ','))) ORDER BY name), '[]')
             FROM pg_available_extensions WHERE name = ANY ($1)) AS libraries`,
    [NEED_PRELOADING],
  );
  // Before any User is let in.
  if (imported) await finishImport(session, database);
  return { ...rest, imported: imported ?? undefined, isCutOver: await isCutOver(session) };
}

async function importRoles(target: Target, database: string, { namespace }: Copy): Promise<string | undefined> {
  await using session = await openSession(target, database);
  return await makeRoles(session, namespace, target.version);
}

/**
 * Each owner has a worker of its own, which has the one name that can log in only until another's is needed.
 * A shared one could leave behind a function that runs with its rights, and so later with another owner's.
 */
async function takeWorkerOf(session: Session, owner: string): Promise<void> {
  const restingName = (role: string): string => identifier(role.replace('_owner_', '_idle_'));
  const [present] = await session.rows(
    z.object({ owner: z.string() }),
    `SELECT coalesce(pg_get_userbyid(roleid), 'howdah_owner_gone-' || r.oid) AS owner
     FROM pg_roles r LEFT JOIN pg_auth_members ON member = r.oid WHERE rolname = 'howdah_worker'`,
  );
  if (present)
    await session.run(
      `ALTER ROLE howdah_worker NOLOGIN; ALTER ROLE howdah_worker RENAME TO ${restingName(present.owner)}`,
    );
  const known = await session.rows(z.object({}), 'SELECT WHERE to_regrole($1) IS NOT NULL', [restingName(owner)]);
  await session.run(
    known.length > 0
      ? `ALTER ROLE ${restingName(owner)} RENAME TO howdah_worker; ALTER ROLE howdah_worker LOGIN`
      : 'CREATE ROLE howdah_worker LOGIN NOINHERIT',
  );
}

/**
 * It really logs in without privileges, since a superuser's SET ROLE could simply be reset. Its statements and errors
 * can quote rows, so they stay out of the server's log.
 */
export async function admitWorker(
  target: Target,
  database: string,
  owner: string,
  { copy, asReplica }: Pick<Task, 'copy' | 'asReplica'> = {},
): Promise<string | undefined> {
  await using outside = await openSession(target);
  // While this session lives, no other lets a Job in. Once it has ended, it can drop nothing that a Job has filled.
  await outside.run(`SELECT pg_advisory_lock(hashtextextended('howdah worker', 0))`);
  await outside.run(`DO $$ BEGIN ALTER ROLE howdah_worker NOLOGIN; EXCEPTION WHEN undefined_object THEN END $$`);
  await outside.run(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'howdah_worker'`);
  if (copy) {
    const isReplaced = copy.follow && (await isUnfinishedCopy(outside, target, database));
    if (isReplaced) await unsubscribe(target, database);
    const refusal =
      (await importRoles(target, database, copy)) ??
      (await remakeDatabase(outside, target, database, owner, copy.language, isReplaced));
    if (refusal !== undefined) return refusal;
    await readLedger(target, database);
    if (copy.follow) await recordSource(outside, database, copy.follow);
  }

  await using session = await openSession(target, database);
  await session.run('BEGIN; LOCK pg_auth_members IN SHARE ROW EXCLUSIVE MODE');
  await takeWorkerOf(session, owner);
  await session.run(`
    GRANT ${identifier(owner)} TO howdah_worker;
    ALTER ROLE howdah_worker RESET ALL;
    ALTER ROLE howdah_worker IN DATABASE ${identifier(database)} RESET ALL;
    ALTER ROLE howdah_worker SET log_min_messages = fatal;
    ALTER ROLE howdah_worker SET temp_file_limit = -1;
    ${asReplica ? 'ALTER ROLE howdah_worker SET session_replication_role = replica' : ''};
    GRANT CONNECT ON DATABASE ${identifier(database)} TO howdah_worker;
    ${copy?.follow ? FOR_FOLLOWING : ''};
    ${FOR_JOBS};
    COMMIT`);

  for (const { name, schema } of copy?.extensions ?? []) {
    const createSchema =
      schema === 'pg_catalog'
        ? ''
        : `CREATE SCHEMA IF NOT EXISTS ${identifier(schema)} AUTHORIZATION ${identifier(owner)};`;
    try {
      await session.run(
        `${createSchema} CREATE EXTENSION IF NOT EXISTS ${identifier(name)} SCHEMA ${identifier(schema)} CASCADE`,
      );
    } catch (error) {
      const refusal = refusalIn(error);
      if (refusal === undefined) throw error;
      return `its extension "${name}" cannot be made here (${refusal})`;
    }
  }
  return undefined;
}
