import type { Session } from '@howdah/postgres';
import * as z from 'zod';
import type { Group } from '../data-plane.ts';
import { DatabaseObject, DefaultGrant, markerOf, MARKER_PRIVILEGE, privilegesOf, type Found } from './privileges.ts';

const GRANTEE = `CASE grantee WHEN 0 THEN '' ELSE pg_get_userbyid(grantee) END`;

const STATE = `
  SELECT CASE WHEN m.oid IN (SELECT grantee FROM aclexplode(datacl))
              THEN CASE WHEN $3::name IS NULL OR m.oid IN (SELECT grantee FROM aclexplode(nspacl) WHERE privilege_type = 'USAGE') THEN 'tracked' ELSE 'new' END
              WHEN EXISTS (SELECT FROM pg_shdepend WHERE refclassid = 'pg_authid'::regclass AND refobjid = g.oid AND dbid = d.oid)
              THEN 'untracked' ELSE 'new' END AS state,
         $3::name IS NULL OR n.oid IS NOT NULL AS "schemaExists",
         (SELECT coalesce(json_agg(json_build_object('kind', kind, 'schema', s.nspname, 'grantee', ${GRANTEE},
                                                     'privilege', privilege_type)), '[]')
          FROM pg_default_acl JOIN (VALUES ('n', 'SCHEMA'), ('r', 'TABLE'), ('S', 'SEQUENCE')) kinds (letter, kind)
                                ON defaclobjtype::text = letter
          LEFT JOIN pg_namespace s ON s.oid = defaclnamespace, aclexplode(defaclacl)
          WHERE pg_get_userbyid(defaclrole) = $4 AND (s.oid IS NULL OR s.nspname = coalesce($3::name, s.nspname))) AS defaults
  FROM pg_database d LEFT JOIN pg_roles g ON g.rolname = $1 LEFT JOIN pg_roles m ON m.rolname = $2
  LEFT JOIN pg_namespace n ON n.nspname = $3 WHERE datname = current_database()`;

/** The tables of extensions keep their own grants. */
const OBJECTS = `
  WITH schemas AS (SELECT * FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$|howdah_ledger$)'),
  objects (kind, name, schema, owner, acl) AS (
    SELECT 'DATABASE', quote_ident(datname), NULL::name, datdba, datacl FROM pg_database WHERE datname = current_database()
    UNION ALL
    SELECT 'SCHEMA', quote_ident(nspname), nspname, nspowner, nspacl FROM schemas
    UNION ALL
    SELECT CASE relkind WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END, format('%I.%I', nspname, relname), nspname, relowner, relacl
    FROM pg_class c JOIN schemas ON schemas.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f', 'S')
      AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e'))
  SELECT kind, name, schema,
         (SELECT CASE WHEN acl IS NOT NULL THEN coalesce(json_agg(json_build_object('grantee', ${GRANTEE}, 'privilege', privilege_type)), '[]') END
          FROM aclexplode(acl) WHERE grantee <> owner) AS grants
  FROM objects, coalesce(schema = $3::name, true) wanted
  WHERE wanted AND NOT EXISTS (SELECT FROM aclexplode(acl) WHERE grantee = (SELECT oid FROM pg_roles WHERE rolname = $2)
                                                          AND privilege_type = $5::jsonb ->> kind)
     OR EXISTS (SELECT FROM aclexplode(acl) WHERE grantee = (SELECT oid FROM pg_roles WHERE rolname = $1)
                                              AND NOT (wanted AND ($4::jsonb -> kind) ? privilege_type))`;

export async function readGroup(session: Session, group: Group): Promise<Found> {
  const names = [group.name, markerOf(group.name), group.schema];
  const state = await session.row(
    z.object({
      state: z.enum(['new', 'untracked', 'tracked']),
      schemaExists: z.boolean(),
      defaults: z.array(DefaultGrant),
    }),
    STATE,
    [...names, group.owner],
  );
  const objects = await session.rows(DatabaseObject, OBJECTS, [
    ...names,
    JSON.stringify(privilegesOf(group)),
    JSON.stringify(MARKER_PRIVILEGE),
  ]);
  return { ...state, objects };
}
