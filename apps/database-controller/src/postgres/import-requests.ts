/** What an import's Jobs have asked the superuser for. The source decides that, so nothing is done that would reach further. */
import { ImportRequest } from '@howdah/agent-protocol';
import { HOLDER_PREFIX, identifier, IMPORTED_PREFIX, literal, refusalIn, type Session } from '@howdah/postgres';
import * as z from 'zod';

const RESERVED = /^(postgres$|public$|none$|pg_|howdah_)/;

/** A source is often made read-only for its import. The others name what is not here. */
const LEFT_OUT =
  /^(default_transaction_read_only|role|local_preload_libraries|default_tablespace|temp_tablespaces|howdah\..*)$/i;

/** A role that has nothing to give a member but what it is granted in this database. */
const IS_PLAIN = `NOT EXISTS (
  SELECT FROM pg_roles above WHERE pg_has_role(r.oid, above.oid, 'MEMBER') AND rolname !~ '^howdah_caller_'
    AND (rolname ~ '^(pg|howdah)_' OR rolcanlogin OR rolsuper OR rolcreatedb OR rolcreaterole OR rolreplication OR rolbypassrls
         OR EXISTS (SELECT FROM pg_shdepend WHERE refclassid = 'pg_authid'::regclass AND refobjid = above.oid
                    AND (SELECT oid FROM pg_database WHERE datname = current_database()) NOT IN (dbid, objid) AND classid <> 'pg_auth_members'::regclass)))`;

async function take(session: Session, which = 'true'): Promise<ImportRequest[]> {
  if ((await session.rows(z.unknown(), `SELECT WHERE to_regclass('howdah_ledger.requests') IS NOT NULL`)).length === 0)
    return [];
  const rows = await session.rows(
    z.object({ request: z.unknown() }),
    `DELETE FROM howdah_ledger.requests WHERE ${which} RETURNING request`,
  );
  return rows.flatMap(({ request }) => ImportRequest.safeParse(request).data ?? []);
}

/** None gets a login or an attribute. One that exists stays as it is. Says why, if the import must not go on. */
export async function makeRoles(session: Session, namespace: string, version: number): Promise<string | undefined> {
  await session.run('BEGIN');
  const { roles: asked = [], memberships = [] } = (await take(session)).at(-1) ?? {};
  const roles = asked.filter(({ name }) => !RESERVED.test(name));
  const existing = await session.rows(
    z.object({ name: z.string(), comment: z.string(), plain: z.boolean() }),
    `SELECT rolname AS name, coalesce(shobj_description(oid, 'pg_authid'), '') AS comment, ${IS_PLAIN} AS plain
     FROM pg_roles r WHERE rolname = ANY ($1)`,
    [roles.map(({ name }) => name)],
  );
  const guest = existing.find(
    ({ comment }) => comment.startsWith(HOLDER_PREFIX) && !comment.startsWith(`${HOLDER_PREFIX}${namespace}/`),
  );
  if (guest) {
    await session.run('ROLLBACK');
    return `the source has a role "${guest.name}", which here is that of a User in another namespace. Rename one of them`;
  }

  const found = new Map(existing.map((role) => [role.name, role]));
  const names = new Set(roles.map(({ name }) => name));
  const { database } = await session.row(z.object({ database: z.string() }), 'SELECT current_database() AS database');
  const statements = [
    ...roles
      .filter(({ name }) => !found.has(name))
      .flatMap(({ name, inherits }) => [
        `CREATE ROLE ${identifier(name)} ${inherits ? '' : 'NOINHERIT'}`,
        `COMMENT ON ROLE ${identifier(name)} IS ${literal(IMPORTED_PREFIX + database)}`,
      ]),
    ...memberships
      .filter(({ role, member }) => names.has(role) && names.has(member) && found.get(role)?.plain !== false)
      // Before 16 that is a matter of the member, and one that is here already would inherit.
      .filter(({ member, inherits }) => version >= 16 || inherits || !found.has(member))
      .map(
        ({ role, member, inherits }) =>
          `GRANT ${identifier(role)} TO ${identifier(member)} ${version >= 16 ? `WITH INHERIT ${inherits}` : ''}`,
      ),
  ];
  await session.run([...statements, 'COMMIT'].join(';\n'));
  return undefined;
}

/** Once the copy has committed. Only what it asked for in that very transaction counts. */
export async function finishImport(session: Session, database: string): Promise<void> {
  await session.run('BEGIN');
  for (const { owners, settings } of await take(session, 'xmin = (SELECT xmin FROM howdah_ledger.import)')) {
    for (const owner of owners) await keepOwner(session, owner);
    await applySettings(session, database, settings);
  }
  await session.run('COMMIT');
}

/** If its role is not here, or can do more than any role, it runs with its caller's rights instead. */
async function keepOwner(session: Session, { routine, object, role }: ImportRequest['owners'][number]): Promise<void> {
  const statements = await session.rows(
    z.object({ statement: z.string().nullable() }),
    `SELECT CASE WHEN EXISTS (SELECT FROM pg_roles r WHERE rolname = $3 AND rolname !~ '^(pg|howdah)_'
                                AND NOT (rolsuper OR rolcreaterole OR rolcreatedb OR rolreplication OR rolbypassrls))
                 THEN format('ALTER %s %s OWNER TO %I', kind, identity, $3::name)
                 WHEN $1 THEN format('ALTER ROUTINE %s SECURITY INVOKER', identity)
                 WHEN type = 'view' THEN format('ALTER VIEW %s SET (security_invoker)', identity) END AS statement
     FROM (VALUES (CASE WHEN $1 THEN 'pg_proc' ELSE 'pg_class' END::regclass, CASE WHEN $1 THEN 'ROUTINE' ELSE 'TABLE' END,
                   CASE WHEN $1 THEN to_regprocedure($2)::oid ELSE to_regclass($2)::oid END)) asked (catalog, kind, oid)
     JOIN pg_shdepend ON (classid, objid, deptype) = (catalog, asked.oid, 'o')
     JOIN pg_database d ON (d.oid, datdba, datname) = (dbid, refobjid, current_database()), pg_identify_object(classid, objid, 0)`,
    [routine, object, role],
  );
  for (const { statement } of statements) if (statement) await session.run(statement);
}

/** Those that any session may set, and an application's own. One that this server does not take is left out. */
async function applySettings(session: Session, database: string, settings: ImportRequest['settings']): Promise<void> {
  const asked = settings.filter(({ name }) => !LEFT_OUT.test(name));
  for (const { name, value } of asked) {
    // The server knows nothing of a library's settings until that is loaded, and would store one with our authority.
    const { allowed } = await session.row(
      z.object({ allowed: z.boolean() }),
      `SELECT coalesce((SELECT context = 'user' FROM pg_settings WHERE lower(name) = lower($1)),
                       $1 ~ '^\\w{1,63}(\\.\\w{1,63})+$' AND lower(split_part($1, '.', 1)) || '.so' NOT IN
                         (SELECT pg_ls_dir(setting) FROM pg_config WHERE name = 'PKGLIBDIR')) AS allowed`,
      [name],
    );
    if (!allowed) continue;
    const set = `ALTER DATABASE ${identifier(database)} SET ${name.split('.').map(identifier).join('.')}`;
    // As a literal, a list would be one name.
    const statement =
      name.toLowerCase() === 'search_path'
        ? `SELECT set_config('search_path', ${literal(value)}, true); ${set} FROM CURRENT; RESET search_path`
        : `${set} = ${literal(value)}`;
    await session.run(`SAVEPOINT setting; ${statement}`).catch(async (error: unknown) => {
      if (refusalIn(error) === undefined) throw error;
      await session.run('ROLLBACK TO setting');
    });
  }
}
