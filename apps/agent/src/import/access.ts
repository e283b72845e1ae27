/** Who may do what in an import's source, as roles for the controller to make and statements for the owner to run. */
import { ImportRequest, OWN_SCHEMAS } from '@howdah/agent-protocol';
import { identifier, literal } from '@howdah/postgres/quoting';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import type { Source } from './source.ts';

const MOST_ROLES = 1000;

const HERE = '(SELECT oid FROM pg_database WHERE datname = current_database())';
const DATABASE_OWNER = '(SELECT datdba FROM pg_database WHERE datname = current_database())';
const IS_ORDINARY = `rolname !~ '^(postgres$|pg_|howdah_)'`;

/** Those that something in the database names, and their members. A superuser matters only to a policy. */
const ROLES = `
  WITH RECURSIVE named (oid) AS (
    SELECT r.oid FROM pg_shdepend JOIN pg_roles r ON refclassid = 'pg_authid'::regclass AND r.oid = refobjid
    WHERE (dbid = ${HERE} OR classid = 'pg_database'::regclass AND objid = ${HERE}) AND ${IS_ORDINARY} AND (NOT rolsuper OR deptype = 'r')
    UNION
    SELECT r.oid FROM named JOIN pg_auth_members ON roleid = named.oid JOIN pg_roles r ON r.oid = member
    WHERE ${IS_ORDINARY} AND NOT rolsuper)
  SELECT oid, rolname AS name, rolinherit AS inherits FROM named JOIN pg_roles USING (oid)`;

/** From 16, one that only lets its member administer the role is no membership. */
const MEMBERSHIPS = `
  WITH roles AS (${ROLES})
  SELECT r.name AS role, m.name AS member, bool_or(coalesce((to_json(a) ->> 'inherit_option')::boolean, m.inherits)) AS inherits
  FROM pg_auth_members a JOIN roles r ON r.oid = roleid JOIN roles m ON m.oid = a.member
  WHERE coalesce('true' IN (to_json(a) ->> 'inherit_option', to_json(a) ->> 'set_option'), true) GROUP BY 1, 2`;

export async function rolesOf(source: Source): Promise<Pick<ImportRequest, 'roles' | 'memberships'>> {
  const { roles: Roles, memberships: Memberships } = ImportRequest.shape;
  const roles = await source.rows(Roles.unwrap().element, `${ROLES} LIMIT ${MOST_ROLES + 1}`);
  if (roles.length > MOST_ROLES) throw new AgentError('Refused', `over ${MOST_ROLES} roles have a part in the source`);
  return { roles, memberships: await source.rows(Memberships.unwrap().element, MEMBERSHIPS) };
}

export function requestOf(request: Partial<ImportRequest>): string {
  return `INSERT INTO howdah_ledger.requests VALUES (${literal(JSON.stringify(request))})`;
}

const isOwn = (catalog: string, oid: string): string =>
  `NOT EXISTS (SELECT 1 FROM pg_depend WHERE classid = '${catalog}'::regclass AND objid = ${oid} AND deptype = 'e')`;

/** Each with what goes before and after a privilege's name. `open` ones begin with a privilege for PUBLIC. */
const OBJECTS = `
  WITH schemas AS (SELECT oid, nspname, nspowner, nspacl FROM pg_namespace WHERE ${OWN_SCHEMAS}),
  relations AS (SELECT c.oid, relkind, relowner, relacl FROM pg_class c JOIN schemas s ON s.oid = relnamespace
                WHERE relkind IN ('r', 'p', 'v', 'm', 'f', 'S') AND ${isOwn('pg_class', 'c.oid')})
  SELECT '' AS start, '' AS columns, 'SCHEMA ' || quote_ident(nspname) AS object, nspowner AS owner,
         coalesce(nspacl, acldefault('n', nspowner)) AS acl, nspname = 'public' AS open
  FROM schemas s WHERE ${isOwn('pg_namespace', 's.oid')}
  UNION ALL
  SELECT '', '', CASE relkind WHEN 'S' THEN 'SEQUENCE ' ELSE 'TABLE ' END || oid::regclass, relowner,
         coalesce(relacl, acldefault(CASE relkind WHEN 'S' THEN 's' ELSE 'r' END::"char", relowner)), false FROM relations
  UNION ALL
  SELECT '', format('(%I)', attname), 'TABLE ' || attrelid::regclass, relowner, attacl, false
  FROM pg_attribute JOIN relations ON relations.oid = attrelid WHERE attacl IS NOT NULL AND NOT attisdropped
  UNION ALL
  SELECT '', '', 'ROUTINE ' || p.oid::regprocedure, proowner, proacl, true FROM pg_proc p JOIN schemas s ON s.oid = pronamespace
  WHERE proacl IS NOT NULL AND ${isOwn('pg_proc', 'p.oid')}
    AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE classid = 'pg_proc'::regclass AND objid = p.oid AND deptype = 'i')
  UNION ALL
  SELECT '', '', 'TYPE ' || t.oid::regtype, typowner, typacl, true FROM pg_type t JOIN schemas s ON s.oid = typnamespace
  WHERE typacl IS NOT NULL AND ${isOwn('pg_type', 't.oid')}
  UNION ALL
  SELECT '', '', 'LARGE OBJECT ' || oid, lomowner, lomacl, false FROM pg_largeobject_metadata WHERE lomacl IS NOT NULL
  UNION ALL
  SELECT 'ALTER DEFAULT PRIVILEGES ' || coalesce('IN SCHEMA ' || quote_ident(nspname), ''), '', kind, defaclrole, defaclacl,
         defaclnamespace = 0 AND letter IN ('f', 'T')
  FROM pg_default_acl LEFT JOIN schemas s ON s.oid = defaclnamespace
  JOIN (VALUES ('r', 'TABLES'), ('S', 'SEQUENCES'), ('f', 'ROUTINES'), ('T', 'TYPES'), ('n', 'SCHEMAS')) kinds (letter, kind)
    ON defaclobjtype::text = letter
  WHERE (defaclnamespace = 0 OR s.oid IS NOT NULL) AND defaclrole IN (SELECT relowner FROM relations UNION SELECT ${DATABASE_OWNER})
  UNION ALL
  SELECT '', '', 'DATABASE', datdba, datacl, false FROM pg_database WHERE oid = ${HERE}`;

/** In a source of Howdah's, the callers stand in for PUBLIC. */
const IS_PUBLIC = `(grantee = 0 OR pg_get_userbyid(grantee) ~ '^howdah_caller_')`;

const CLOSED = `SELECT start, object FROM (${OBJECTS}) objects WHERE open AND NOT EXISTS (SELECT 1 FROM aclexplode(acl) WHERE ${IS_PUBLIC})`;

/**
 * The owner role here takes the place of the database's owner there. Any other owner keeps its privileges on its objects.
 * PUBLIC gets neither a way into the database nor the right to create, which it had in `public` before version 15.
 */
const GRANTS = `
  SELECT start, object, string_agg(DISTINCT privilege_type || columns, ', ') AS privileges,
         coalesce(quote_ident(rolname), 'PUBLIC') || CASE WHEN is_grantable THEN ' WITH GRANT OPTION' ELSE '' END AS grantee
  FROM (${OBJECTS}) objects CROSS JOIN aclexplode(acl) LEFT JOIN pg_roles r ON r.oid = grantee
  WHERE CASE WHEN grantee = 0 THEN NOT open AND object <> 'DATABASE' AND privilege_type <> 'CREATE'
             ELSE rolname !~ '^(postgres$|pg_database_owner$|howdah_)' AND NOT rolsuper
                  AND NOT (grantee = owner AND (start <> '' OR owner = ${DATABASE_OWNER})) END
  GROUP BY 1, 2, 4`;

export async function grantsOf(source: Source, database: string, withGrants: boolean): Promise<string[]> {
  const On = z.object({ start: z.string(), object: z.string() });
  const grants = withGrants
    ? await source.rows(On.extend({ privileges: z.string(), grantee: z.string() }), GRANTS)
    : [];
  return [
    ...(await source.rows(On, CLOSED)).map(({ start, object }) => `${start} REVOKE ALL ON ${object} FROM PUBLIC`),
    ...grants.map(({ start, object, privileges, grantee }) => {
      const on = object === 'DATABASE' ? `DATABASE ${identifier(database)}` : object;
      return `${start} GRANT ${privileges} ON ${on} TO ${grantee}`;
    }),
  ];
}

/** It lets roles in, so an import that follows its source keeps it for the cutover. */
export function opensDatabase(grant: string): boolean {
  return /^ GRANT [A-Z, ]+ ON DATABASE /.test(grant);
}

export function settingsOf(source: Source): Promise<ImportRequest['settings']> {
  return source.rows(
    ImportRequest.shape.settings.unwrap().element,
    `SELECT split_part(setting, '=', 1) AS name, substr(setting, strpos(setting, '=') + 1) AS value
     FROM pg_db_role_setting, unnest(setconfig) setting WHERE setrole = 0 AND setdatabase = ${HERE}`,
  );
}

/**
 * Each runs with its owner's rights, and that is a role to which some table here is not its own. The database's owner
 * keeps nothing here, so its views on others' secured tables are given no role, and then run with their caller's rights.
 */
export function weakOwnersOf(source: Source): Promise<ImportRequest['owners']> {
  return source.rows(
    ImportRequest.shape.owners.unwrap().element,
    `WITH schemas AS (SELECT oid FROM pg_namespace WHERE ${OWN_SCHEMAS}),
     tables AS (SELECT relowner, bool_or(relrowsecurity) AS secured FROM pg_class c
                WHERE relkind IN ('r', 'p') AND relnamespace IN (TABLE schemas) AND ${isOwn('pg_class', 'c.oid')} GROUP BY 1)
     SELECT routine, object, CASE WHEN owner = ${DATABASE_OWNER} THEN '' ELSE rolname::text END AS role FROM (
       SELECT false AS routine, oid AS id, oid::regclass::text AS object, relowner AS owner FROM pg_class c
       WHERE relkind IN ('v', 'm') AND relnamespace IN (TABLE schemas) AND ${isOwn('pg_class', 'c.oid')}
       UNION ALL
       SELECT true, oid, oid::regprocedure::text, proowner FROM pg_proc p
       WHERE prosecdef AND pronamespace IN (TABLE schemas) AND ${isOwn('pg_proc', 'p.oid')}) objects
     JOIN pg_roles r ON r.oid = owner
     WHERE CASE WHEN owner <> ${DATABASE_OWNER}
                THEN EXISTS (SELECT 1 FROM tables WHERE NOT pg_has_role(owner, relowner, 'USAGE') AND (routine OR secured))
                ELSE NOT routine AND EXISTS (
                  SELECT 1 FROM pg_rewrite w JOIN pg_depend ON (classid, objid) = (w.tableoid, w.oid) JOIN pg_class t ON t.oid = refobjid
                  WHERE ev_class = id AND relrowsecurity AND NOT pg_has_role(owner, relowner, 'USAGE')) END`,
  );
}
