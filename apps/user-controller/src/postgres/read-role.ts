import {
  HOLDER_PREFIX,
  identifier,
  IMPORTED_PREFIX,
  openSession,
  refusalIn,
  SYSTEM_ROLE_PREFIX,
  type Session,
  type Target,
} from '@howdah/postgres';
import * as z from 'zod';
import type { DeletionPolicy, Login, Role, Setting } from '../data-plane.ts';
import { spelling } from '../parameters.ts';
import { serially } from './connections.ts';

/** The record of who holds a role is a comment on it, so the two are made, restored and dropped together. */
const POLICY_PREFIX = ', deletionPolicy ';
const GIVEN_PREFIX = ', which made it a member of ';

export function recordOf(holder: string, deletionPolicy: DeletionPolicy, given?: string[]): string {
  return (
    HOLDER_PREFIX +
    holder +
    POLICY_PREFIX +
    deletionPolicy +
    (given ? GIVEN_PREFIX + given.map(identifier).join(', ') : '')
  );
}

function readRecord(comment: string | null): Pick<Role, 'holder' | 'deletionPolicy' | 'given' | 'imported'> {
  if (!comment?.startsWith(HOLDER_PREFIX)) return { imported: comment?.startsWith(IMPORTED_PREFIX) };
  const at = comment.indexOf(GIVEN_PREFIX);
  const [holder, policy] = comment.slice(HOLDER_PREFIX.length, at < 0 ? undefined : at).split(POLICY_PREFIX);
  const names = comment.slice(at).matchAll(/"((?:[^"]|"")*)"/g);
  return {
    holder,
    deletionPolicy: policy === 'Delete' || policy === 'Retain' ? policy : undefined,
    given: at < 0 ? undefined : [...names].map(([, name = '']) => name.replaceAll('""', '"')),
  };
}

export function heldRoles(target: Target): Promise<Login[]> {
  return serially(target, async () => {
    await using session = await openSession(target);
    const rows = await session.rows(
      z.object({ name: z.string(), login: z.boolean(), comment: z.string() }),
      `SELECT rolname AS name, rolcanlogin AS login, description AS comment
       FROM pg_authid JOIN pg_shdescription ON objoid = oid AND classoid = 'pg_authid'::regclass ORDER BY rolname`,
    );
    return rows.flatMap(({ comment, ...role }) => {
      const { holder, deletionPolicy } = readRecord(comment);
      return holder ? [{ ...role, holder, deletionPolicy }] : [];
    });
  });
}

const RoleRow = z.object({
  comment: z.string().nullable(),
  login: z.boolean(),
  verifier: z.string().nullable(),
  attributes: z.array(z.string()),
  connectionLimit: z.int(),
  groups: z.array(z.string()),
  members: z.array(z.string()),
  alteredGroups: z.array(z.string()),
  settings: z.array(z.object({ database: z.string().nullable(), setting: z.string() })),
  grantedIn: z.array(z.string()),
  ownsDatabase: z.boolean(),
});

export async function readRole(session: Session, role: string): Promise<Role | undefined> {
  // Most Users have no second role, and asking that much is far cheaper than planning the rest.
  if ((await session.rows(z.object({}), 'SELECT FROM pg_authid WHERE rolname = $1', [role])).length === 0)
    return undefined;
  const [row] = await session.rows(
    RoleRow,
    `SELECT shobj_description(r.oid, 'pg_authid') AS comment, rolcanlogin AS login, rolpassword AS verifier,
            array_remove(ARRAY[CASE WHEN rolsuper THEN 'SUPERUSER' END, CASE WHEN rolcreatedb THEN 'CREATEDB' END,
                               CASE WHEN rolcreaterole THEN 'CREATEROLE' END, CASE WHEN rolreplication THEN 'REPLICATION' END,
                               CASE WHEN rolbypassrls THEN 'BYPASSRLS' END, CASE WHEN NOT rolinherit THEN 'NOINHERIT' END,
                               CASE WHEN rolvaliduntil < 'infinity' THEN 'VALID UNTIL' END], NULL) AS attributes,
            rolconnlimit AS "connectionLimit",
            ARRAY(SELECT DISTINCT pg_get_userbyid(roleid)::text FROM pg_auth_members WHERE member = r.oid) AS groups,
            ARRAY(SELECT DISTINCT pg_get_userbyid(member)::text FROM pg_auth_members WHERE roleid = r.oid
                  AND (admin_option OR starts_with(shobj_description(member, 'pg_authid'), $3) IS NOT true)) AS members,
            ARRAY(SELECT pg_get_userbyid(roleid)::text FROM pg_auth_members m WHERE member = r.oid
                  AND (admin_option OR 'false' IN (to_json(m) ->> 'inherit_option', to_json(m) ->> 'set_option'))) AS "alteredGroups",
            (SELECT coalesce(json_agg(json_build_object('database', datname, 'setting', setting)), '[]')
             FROM (SELECT oid, datname FROM pg_database UNION ALL SELECT 0, NULL) d
             JOIN pg_db_role_setting s ON setdatabase = d.oid AND setrole = r.oid, unnest(setconfig) setting) AS settings,
            ARRAY(SELECT DISTINCT datname::text FROM pg_shdepend, pg_database d
                  WHERE refclassid = 'pg_authid'::regclass AND refobjid = r.oid AND deptype = 'a'
                    AND ((classid, objid) = (d.tableoid, d.oid) OR dbid = d.oid AND starts_with(pg_get_userbyid(datdba), $2))) AS "grantedIn",
            EXISTS (SELECT FROM pg_database WHERE datdba = r.oid) AS "ownsDatabase"
     FROM pg_authid r WHERE rolname = $1`,
    [role, SYSTEM_ROLE_PREFIX, HOLDER_PREFIX],
  );
  if (!row) return undefined;
  const { comment, verifier, settings, ...rest } = row;
  return {
    ...rest,
    ...readRecord(comment),
    verifier: verifier ?? undefined,
    settings: settings.map(({ database, setting }) => {
      const name = setting.slice(0, setting.indexOf('=')).toLowerCase();
      return { database: database ?? undefined, name, value: spelling(name, setting.slice(name.length + 1)) };
    }),
  };
}

/** Each is tried as a role with no rights, so whatever is for superusers is refused. */
export async function checkSettings(session: Session, settings: Setting[]): Promise<Record<string, string>> {
  const faults = new Map<string, string>();
  // The server knows nothing of a library's settings until that is loaded, and would store one with our authority.
  const unknowable = await session.rows(
    z.object({ name: z.string() }),
    `SELECT wanted AS name FROM unnest($1::text[]) wanted
     WHERE wanted LIKE '%.%' AND wanted NOT IN (SELECT lower(name) FROM pg_settings)
       AND split_part(wanted, '.', 1) || '.so' IN (SELECT pg_ls_dir(setting) FROM pg_config WHERE name = 'PKGLIBDIR')`,
    [settings.map(({ name }) => name)],
  );
  for (const { name } of unknowable) faults.set(name, 'belongs to a library that is not preloaded');
  for (const { name, value } of settings) {
    await session.run('BEGIN; SET LOCAL ROLE pg_database_owner');
    try {
      await session.run('SELECT pg_catalog.set_config($1, $2, true)', [name, value]);
    } catch (error) {
      const refusal = refusalIn(error);
      if (refusal === undefined) throw error;
      faults.set(name, `is refused by PostgreSQL (${refusal})`);
    } finally {
      await session.run('ROLLBACK');
    }
  }
  return Object.fromEntries(faults);
}
