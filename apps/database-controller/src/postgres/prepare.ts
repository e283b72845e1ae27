/** The changes that this controller makes inside PostgreSQL. Each can be repeated. */
import {
  identifier,
  openSession,
  readLineage,
  sqlState,
  SYSTEM_ROLE_PREFIX,
  writeLineage,
  type Session,
  type Target,
} from '@howdah/postgres';
import { z } from 'zod';

const Name = z.object({ name: z.string() });

export async function claimLineage(session: Session, lineage: string): Promise<void> {
  // Under the lock, a process that comes late finds the mark and leaves alone the logins that Users have since got.
  await session.run(`BEGIN; SELECT pg_advisory_xact_lock(hashtextextended('howdah lineage', 0))`);
  if ((await readLineage(session)) === lineage) return session.run('COMMIT');

  const logins = await session.rows(
    Name,
    `SELECT rolname AS name FROM pg_roles WHERE rolcanlogin AND rolname <> 'postgres' AND NOT starts_with(rolname, $1)`,
    [SYSTEM_ROLE_PREFIX],
  );
  for (const { name } of logins) await session.run(`ALTER ROLE ${identifier(name)} NOLOGIN`);
  await session.run('REVOKE ALL ON DATABASE postgres, template1 FROM PUBLIC');
  await writeLineage(session, lineage);
  await session.run('COMMIT');
  await session.run('SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = ANY ($1)', [
    logins.map(({ name }) => name),
  ]);
}

export async function ensureDatabase(session: Session, name: string, owner: string): Promise<void> {
  const { hasRole, hasDatabase } = await session.row(
    z.object({ hasRole: z.boolean(), hasDatabase: z.boolean() }),
    `SELECT EXISTS (SELECT FROM pg_roles WHERE rolname = $1) AS "hasRole",
            EXISTS (SELECT FROM pg_database WHERE datname = $2) AS "hasDatabase"`,
    [owner, name],
  );
  const [database, role] = [identifier(name), identifier(owner)];
  if (!hasRole) await session.run(`CREATE ROLE ${role} NOLOGIN`);
  // template0, because nobody can be connected to it. CREATE DATABASE cannot share a transaction.
  if (!hasDatabase) await session.run(`CREATE DATABASE ${database} OWNER ${role} TEMPLATE template0`);
  await session.run(`ALTER DATABASE ${database} OWNER TO ${role}; REVOKE ALL ON DATABASE ${database} FROM PUBLIC`);
}

export async function ensureExtensions(
  target: Target,
  database: string,
  extensions: string[],
): Promise<Record<string, string>> {
  await using session = await openSession(target, database);
  const missing = await session.rows(
    z.object({ name: z.string(), available: z.boolean(), ownSchema: z.boolean() }),
    `SELECT wanted AS name, e.name IS NOT NULL AS available, v.schema IS NOT NULL AS "ownSchema"
     FROM unnest($1::text[]) wanted LEFT JOIN pg_available_extensions e ON e.name = wanted
     LEFT JOIN pg_available_extension_versions v ON v.name = e.name AND v.version = e.default_version
     WHERE e.installed_version IS NULL`,
    [extensions],
  );
  const faults = new Map<string, string>();
  for (const { name, available, ownSchema } of missing) {
    try {
      if (available)
        await session.run(
          `CREATE EXTENSION IF NOT EXISTS ${identifier(name)} ${ownSchema ? '' : 'SCHEMA public'} CASCADE`,
        );
      else faults.set(name, 'the image has no such extension');
    } catch (error) {
      if (!(error instanceof Error) || !sqlState(error)) throw error;
      faults.set(name, error.message);
    }
  }
  return Object.fromEntries(faults);
}

export async function prodArchiver(session: Session, backlog: boolean): Promise<void> {
  // A reload wakes the archiver. A switch does nothing unless something has been written since the last.
  await session.run(
    backlog ? 'SELECT pg_reload_conf()' : `SELECT pg_create_restore_point('howdah archive check'), pg_switch_wal()`,
  );
}
