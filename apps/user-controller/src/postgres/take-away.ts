/** Ending a role's sessions, and taking from it what it owns or was granted inside the logical databases. */
import { identifier, openSession, SYSTEM_ROLE_PREFIX, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { Spared } from '../data-plane.ts';
import { serially } from './connections.ts';

/** A session may have become the role through SET ROLE, which nothing checks again. */
const WITH_MEMBERS = `usesysid IN (SELECT oid FROM pg_roles WHERE NOT rolsuper AND pg_has_role(oid, to_regrole(quote_ident($1)), 'MEMBER'))`;

/** All are signalled before any is waited for, as each wait takes a tenth of a second. */
export async function terminate(session: Session, role: string, withMembers = false): Promise<void> {
  const whose = `usename = $1::text ${withMembers ? `OR ${WITH_MEMBERS}` : ''}`;
  for (const waitMs of [0, 5000])
    await session.run(`SELECT pg_terminate_backend(pid, $2) FROM pg_stat_activity WHERE ${whose}`, [role, waitMs]);
}

/** DROP OWNED would do the same, and also drop the row-security policies that restrict the role. */
const REVOCATIONS = `
  SELECT DISTINCT format('REVOKE ALL ON %s %s FROM %I CASCADE', kind, (pg_identify_object(classid, objid, 0)).identity, $1::name)
  FROM pg_shdepend JOIN (VALUES ('pg_class', 'TABLE'), ('pg_proc', 'ROUTINE'), ('pg_namespace', 'SCHEMA'), ('pg_type', 'TYPE'),
                                ('pg_largeobject', 'LARGE OBJECT'), ('pg_language', 'LANGUAGE'),
                                ('pg_foreign_data_wrapper', 'FOREIGN DATA WRAPPER'), ('pg_foreign_server', 'FOREIGN SERVER')
                        ) kinds (catalog, kind) ON classid = catalog::regclass
  WHERE refobjid = quote_ident($1)::regrole AND deptype = 'a'
    AND dbid = (SELECT oid FROM pg_database WHERE datname = current_database())
  UNION ALL
  SELECT DISTINCT format('ALTER DEFAULT PRIVILEGES FOR ROLE %s %s REVOKE ALL ON %s FROM %I', defaclrole::regrole,
                         'IN SCHEMA ' || nullif(defaclnamespace, 0)::regnamespace,
                         CASE defaclobjtype WHEN 'r' THEN 'TABLES' WHEN 'S' THEN 'SEQUENCES' WHEN 'f' THEN 'ROUTINES'
                                            WHEN 'T' THEN 'TYPES' WHEN 'L' THEN 'LARGE OBJECTS' ELSE 'SCHEMAS' END, $1::name)
  FROM pg_default_acl, aclexplode(defaclacl) WHERE grantee = quote_ident($1)::regrole AND grantee <> defaclrole`;

/** A routine or a view that ran with the rights of this role must not come to run with the greater ones of its heir. */
const DEFINERS = `
  SELECT format('ALTER ROUTINE %s SECURITY INVOKER', oid::regprocedure) FROM pg_proc
  WHERE prosecdef AND proowner = quote_ident($1)::regrole AND NOT pg_has_role($1, $2, 'MEMBER')
  UNION ALL
  SELECT format('ALTER VIEW %s SET (security_invoker)', oid::regclass) FROM pg_class
  WHERE relkind = 'v' AND relpersistence <> 't' AND relowner = quote_ident($1)::regrole AND NOT pg_has_role($1, $2, 'MEMBER')`;

/** REASSIGN OWNED would give these too, to every Owner of whichever database it ran in. */
const OWN_DATABASES = `
  SELECT format('ALTER DATABASE %I OWNER TO %I', datname, $1::name) FROM pg_database WHERE datdba = quote_ident($1)::regrole`;

const LARGE_OBJECTS = `
  SELECT format('ALTER LARGE OBJECT %s OWNER TO %s', objid, datdba::regrole) FROM pg_shdepend JOIN pg_database d ON d.oid = dbid
  WHERE refobjid = to_regrole(quote_ident($1)) AND deptype = 'o' AND classid = 'pg_largeobject'::regclass
    AND datname = current_database() LIMIT 500`;

/** A few at a time, since each takes a lock, and a transaction can hold only so many. */
export async function handOverLargeObjects(inside: Session, role: string): Promise<void> {
  for (;;) {
    const statements = await statementsFrom(inside, LARGE_OBJECTS, role);
    if (statements.length === 0) return;
    await inside.run(statements.join(';\n'));
  }
}

/** The statements that a query builds with `format`. */
export async function statementsFrom(session: Session, query: string, ...values: unknown[]): Promise<string[]> {
  return (await session.rows(z.object({ format: z.string() }), query, values)).map(({ format }) => format);
}

/** On the replicas too. One that cannot be reached holds nothing up: what is revoked reaches it with the WAL. */
export async function endSessions(session: Session, target: Target, role: string, withMembers = false): Promise<void> {
  await terminate(session, role, withMembers);
  const replicas = await session.rows(
    z.object({ host: z.string() }),
    `SELECT DISTINCT host(client_addr) FROM pg_stat_replication WHERE usename = 'howdah_replicator' AND client_addr IS NOT NULL`,
  );
  for (const { host } of replicas) {
    await serially(target, async () => {
      await using replica = await openSession({ ...target, host });
      await terminate(replica, role, withMembers);
    }).catch(() => target.signal.throwIfAborted());
  }
}

/** The logical databases in which something names the role. Only our own: elsewhere the heir could be a superuser. */
export async function databasesUsing(
  session: Session,
  role: string,
  spared: Spared = [],
): Promise<{ database: string; owner: string }[]> {
  if (spared === 'all') return [];
  return session.rows(
    z.object({ database: z.string(), owner: z.string() }),
    `SELECT DISTINCT d.datname AS database, o.rolname AS owner
     FROM pg_shdepend s JOIN pg_authid r ON s.refclassid = 'pg_authid'::regclass AND r.oid = s.refobjid
     JOIN pg_database d ON d.oid = s.dbid JOIN pg_authid o ON o.oid = d.datdba
     WHERE r.rolname = $1 AND starts_with(o.rolname, $2) AND d.datname <> ALL ($3)`,
    [role, SYSTEM_ROLE_PREFIX, spared],
  );
}

/** Takes its direct privileges. With `objects`, the database's owner role gets what it owns. With `all`, nothing names it afterwards. */
export async function strip(
  session: Session,
  target: Target,
  name: string,
  what: 'privileges' | 'objects' | 'all',
  spared: Spared = [],
): Promise<void> {
  const role = identifier(name);
  for (const { database, owner } of await databasesUsing(session, name, spared)) {
    await serially(target, async () => {
      await using inside = await openSession(target, database);
      if (what !== 'privileges') {
        await handOverLargeObjects(inside, name);
        const handOver = `REASSIGN OWNED BY ${role} TO ${identifier(owner)}`;
        const [definers, own] = [
          await statementsFrom(inside, DEFINERS, name, owner),
          await statementsFrom(inside, OWN_DATABASES, name),
        ];
        // A temporary view that has just changed hands would read with the heir's rights. It goes with its session.
        await inside.run([...definers, handOver, ...own].join(';\n'));
        await terminate(inside, name);
      }
      // By now the role owns nothing here, so DROP OWNED drops no object.
      const statements = what === 'all' ? [`DROP OWNED BY ${role}`] : await statementsFrom(inside, REVOCATIONS, name);
      if (statements.length > 0) await inside.run(statements.join(';\n'));
    });
  }
}
