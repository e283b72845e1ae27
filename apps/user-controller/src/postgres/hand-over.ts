/**
 * What an Owner creates passes to the database's owner role. It so outlives the User, and every Owner can alter it.
 *
 * Its sessions could act as that role instead. But they would then have none of their own role's attributes, and could
 * neither see nor cancel each other.
 */
import { HOLDER_PREFIX, literal, openSession, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import { serially } from './connections.ts';
import { eventTriggers, inside } from './inside.ts';
import { handOverLargeObjects } from './take-away.ts';

const ROUTINE = 'pg_catalog.howdah_hand_over';

/** What these make can never change hands, so they run as the owner role. */
const AS_OWNER = ['CREATE EXTENSION', 'ALTER DEFAULT PRIVILEGES'];

const CATALOGS =
  'pg_class,pg_proc,pg_namespace,pg_type,pg_collation,pg_conversion,pg_operator,pg_statistic_ext,pg_ts_config,pg_ts_dict,pg_publication';

/** It has the rights of whoever runs the command, and does nothing that they could not. */
const BODY = String.raw`
  DECLARE
    here record;
    me regrole := quote_ident(current_user);
    doing text := coalesce(current_setting('howdah.handing_over', true), '');
    -- A dump says for itself which groups have each object, and one that was revoked must not come back.
    is_dump boolean := current_setting('check_function_bodies') = 'off' AND current_setting('row_security') = 'off';
    first oid;
    made record;
    statement text;
  BEGIN
    SELECT oid, datdba::regrole AS heir INTO here FROM pg_database WHERE datname = current_database();
    IF tg_event = 'ddl_command_end' AND me = here.heir AND split_part(doing, ':', 1) = tg_tag THEN
      PERFORM set_config('role', substr(doing, length(tg_tag) + 2), true), set_config('howdah.handing_over', '', true);
      RETURN;
    END IF;
    IF doing <> '' OR me = here.heir OR NOT pg_has_role(here.heir, 'USAGE') OR (SELECT rolsuper FROM pg_roles WHERE oid = me)
       OR starts_with(shobj_description(me, 'pg_authid'), ${literal(HOLDER_PREFIX)}) IS NOT true THEN RETURN; END IF;

    IF tg_event = 'ddl_command_start' THEN
      IF tg_tag = 'CREATE EXTENSION' OR current_query() !~* '\mprivileges\s[^;]*\mfor\s+(role|user)\M' THEN
        PERFORM set_config('howdah.handing_over', tg_tag || ':' || current_setting('role'), true);
        PERFORM set_config('role', pg_get_userbyid(here.heir), true);
      END IF;
      RETURN;
    END IF;

    PERFORM set_config('howdah.handing_over', 'objects', true);
    -- After a rotation, the default privileges of the User's first role hold for its second.
    SELECT roleid INTO first FROM pg_auth_members WHERE member = me AND pg_get_userbyid(roleid) = left(current_user, -7);
    -- A schema goes before what is in it, and a table takes its sequences along.
    FOR made IN
      SELECT type, identity, schema::regnamespace::oid AS schema, letter, keyword,
             tg_tag !~ '^ALTER' AND (classid, objid) IN (SELECT classid, objid FROM pg_event_trigger_ddl_commands()) AS fresh
      FROM (SELECT * FROM pg_shdepend WHERE refclassid = 'pg_authid'::regclass AND refobjid = me AND deptype = 'o'
                                        AND dbid = here.oid AND classid = ANY ('{${CATALOGS}}'::regclass[]) OFFSET 0) own
      CROSS JOIN pg_identify_object(classid, objid, 0)
      LEFT JOIN (VALUES ('pg_class', 'r', 'TABLE'), ('pg_class', 'S', 'SEQUENCE'), ('pg_proc', 'f', 'ROUTINE'),
                        ('pg_type', 'T', 'TYPE'), ('pg_namespace', 'n', 'SCHEMA')) kinds (catalog, letter, keyword)
        ON classid = catalog::regclass AND (type = 'sequence') = (letter = 'S')
      WHERE identity IS NOT NULL AND coalesce(schema, '') !~ '^pg_' ORDER BY type <> 'schema', type = 'sequence'
    LOOP
      CONTINUE WHEN NOT has_schema_privilege(here.heir, made.schema, 'CREATE');
      EXECUTE format('ALTER %s %s OWNER TO %s', replace(made.type, ' object', ''), made.identity, here.heir);
      -- A new one gets the owner role's default privileges, as if that had made it.
      FOR statement IN
        WITH defaults AS (SELECT * FROM pg_default_acl WHERE made.fresh AND defaclrole IN (here.heir, first)
                                                         AND defaclobjtype::text = made.letter AND defaclnamespace IN (0, made.schema))
        SELECT format('REVOKE ALL ON %s %s FROM PUBLIC', made.keyword, made.identity) FROM defaults
        WHERE made.letter IN ('f', 'T') AND defaclnamespace = 0 AND 0 NOT IN (SELECT grantee FROM aclexplode(defaclacl))
        UNION ALL
        SELECT format('GRANT %s ON %s %s TO %s %s', string_agg(DISTINCT privilege_type, ', '), made.keyword, made.identity,
                      coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'), CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END)
        FROM defaults, aclexplode(defaclacl) WHERE grantee NOT IN (here.heir, defaclrole)
          AND NOT (is_dump AND pg_get_userbyid(grantee) ~ '^howdah_') GROUP BY grantee, is_grantable
      LOOP
        EXECUTE statement;
      END LOOP;
    END LOOP;
    PERFORM set_config('howdah.handing_over', '', true);
  END`;

export async function ensureHandOver(home: Session, target: Target, database: string, roles: string[]): Promise<void> {
  await inside(home, target, { database, subject: `owner ${database}` }, async (session) => {
    const present = await session.rows(z.unknown(), `SELECT WHERE to_regproc('${ROUTINE}') IS NOT NULL`);
    // Event triggers fire in the order of their names, and this one must come before that of routines.ts.
    if (present.length === 0)
      await session.run(eventTriggers(ROUTINE, BODY, 'howdah_owner', { start: AS_OWNER, end: [] }).join(';\n'));
    return true;
  });

  // No trigger fires for a large object.
  const holders = await home.rows(
    z.object({ role: z.string() }),
    `SELECT rolname AS role FROM pg_roles r, pg_database d WHERE rolname = ANY ($1) AND datname = $2
       AND EXISTS (SELECT FROM pg_shdepend WHERE refclassid = 'pg_authid'::regclass AND refobjid = r.oid AND dbid = d.oid
                                             AND deptype = 'o' AND classid = 'pg_largeobject'::regclass)`,
    [roles, database],
  );
  for (const { role } of holders) {
    await serially(target, async () => {
      await using session = await openSession(target, database);
      await handOverLargeObjects(session, role);
    });
  }
}
