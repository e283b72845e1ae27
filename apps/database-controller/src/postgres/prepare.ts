/** The changes that this controller makes inside PostgreSQL. Each can be repeated. */
import {
  identifier,
  isSetOnRole,
  literal,
  readLineage,
  refusalIn,
  scramVerifier,
  setOnRole,
  sqlState,
  SYSTEM_ROLE_PREFIX,
  writeLineage,
  type Session,
} from '@howdah/postgres';
import * as z from 'zod';
import type { LogicalDatabase } from '../data-plane.ts';

/** invalid_parameter_value, and wrong_object_type, which is what an unknown locale gives. */
const BAD_OPTION = ['22023', '42809'];

const Name = z.object({ name: z.string() });

export async function claimLineage(session: Session, lineage: string): Promise<void> {
  // Under the lock, a process that comes late finds the record and leaves alone the logins that Users have since got.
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

export async function ensureDatabase(
  session: Session,
  wanted: LogicalDatabase,
  owner: string,
): Promise<string | undefined> {
  const { name } = wanted;
  const { hasRole, hasDatabase } = await session.row(
    z.object({ hasRole: z.boolean(), hasDatabase: z.boolean() }),
    `SELECT EXISTS (SELECT FROM pg_roles WHERE rolname = $1) AS "hasRole",
            EXISTS (SELECT FROM pg_database WHERE datname = $2) AS "hasDatabase"`,
    [owner, name],
  );
  const [database, role] = [identifier(name), identifier(owner)];
  if (!hasRole) await session.run(`CREATE ROLE ${role} NOLOGIN`);
  try {
    // template0, because nobody can be connected to it. CREATE DATABASE cannot share a transaction.
    if (!hasDatabase)
      await session.run(`CREATE DATABASE ${database} OWNER ${role} TEMPLATE template0 ${language(wanted)}`);
  } catch (error) {
    if (BAD_OPTION.includes(sqlState(error) ?? '')) return refusalIn(error);
    throw error;
  }
  await session.run(`ALTER DATABASE ${database} OWNER TO ${role}; REVOKE ALL ON DATABASE ${database} FROM PUBLIC`);
  return undefined;
}

function language({ encoding = 'UTF8', locale, localeProvider }: LogicalDatabase): string {
  const plain = encoding === 'UTF8' ? 'C.UTF-8' : 'C';
  const rest =
    localeProvider === 'icu'
      ? `LOCALE ${literal(plain)} LOCALE_PROVIDER icu ICU_LOCALE ${literal(locale ?? 'und')}`
      : `LOCALE ${literal(locale ?? plain)}`;
  return `ENCODING ${literal(encoding)} ${rest}`;
}

/** The pooler asks at each login, so it knows a User the moment that PostgreSQL does. It never learns of a superuser. */
export async function servePooler(session: Session): Promise<void> {
  await session.run('DO $$ BEGIN CREATE ROLE howdah_pooler; EXCEPTION WHEN duplicate_object THEN END $$');
  await setOnRole(session, 'howdah_pooler');
  await session.run(`
    ALTER ROLE howdah_pooler LOGIN;
    GRANT CONNECT ON DATABASE postgres TO howdah_pooler;
    CREATE SCHEMA IF NOT EXISTS howdah;
    GRANT USAGE ON SCHEMA howdah TO howdah_pooler;
    CREATE OR REPLACE FUNCTION howdah.verifier_of(wanted text) RETURNS TABLE (role text, verifier text)
      LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp
      AS $$ SELECT rolname::text, rolpassword FROM pg_authid
            WHERE rolname = wanted AND rolcanlogin AND NOT rolsuper AND starts_with(rolpassword, 'SCRAM-SHA-256$')
              AND coalesce(rolvaliduntil, 'infinity') > now() $$;
    REVOKE ALL ON FUNCTION howdah.verifier_of FROM PUBLIC;
    GRANT EXECUTE ON FUNCTION howdah.verifier_of, pg_advisory_lock_shared(bigint), pg_advisory_unlock_shared(bigint) TO howdah_pooler`);
}

/** Whoever streams has all the data, so a password that is replaced or taken away stops working at once. */
export async function admitStandbys(session: Session, password: string | undefined): Promise<void> {
  const login =
    password === undefined ? 'NOLOGIN PASSWORD NULL' : `LOGIN REPLICATION PASSWORD ${literal(scramVerifier(password))}`;
  await session.run('DO $$ BEGIN CREATE ROLE howdah_standby; EXCEPTION WHEN duplicate_object THEN END $$');
  await session.run(`ALTER ROLE howdah_standby ${login}`);
  await session.run(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'howdah_standby'`);
}

/** The user's own queries run as this role. */
const MONITOR_SETTINGS = {
  statement_timeout: '5s',
  // They mean the same day by `current_date` as the application does.
  TimeZone: undefined,
  // An error of theirs can quote a row, so it stays out of the server's log.
  log_min_messages: 'fatal',
};

/** Conditions in SQL: whether each role has the settings that it is given here. */
export const POOLER_HAS_SETTINGS = isSetOnRole('howdah_pooler');
export const MONITOR_HAS_SETTINGS = isSetOnRole('howdah_monitor', MONITOR_SETTINGS);

/** It reads statistics and settings, and no table that has not been granted to it. */
export async function admitMonitor(session: Session, databases: string[]): Promise<void> {
  await session.run('DO $$ BEGIN CREATE ROLE howdah_monitor; EXCEPTION WHEN duplicate_object THEN END $$');
  await setOnRole(session, 'howdah_monitor', MONITOR_SETTINGS);
  await session.run(`
    ALTER ROLE howdah_monitor LOGIN CONNECTION LIMIT 8;
    GRANT pg_monitor TO howdah_monitor;
    GRANT CONNECT ON DATABASE ${databases.map(identifier).join(', ')} TO howdah_monitor`);
}
