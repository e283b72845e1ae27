/**
 * Keeping ReadOnly from the routines that write with more than their caller's rights. PostgreSQL gives EXECUTE to
 * PUBLIC, and has no way to leave one role out. So in a logical database that has readers, PUBLIC's privilege on those
 * routines passes to a role that everyone else is a member of: the callers.
 */
import { HOLDER_PREFIX, identifier, literal, systemRole, type Session } from '@howdah/postgres';
import * as z from 'zod';
import type { Group } from '../data-plane.ts';
import { eventTriggers } from './inside.ts';
import { statementsFrom } from './take-away.ts';

const LARGE_OBJECTS = [
  'lo_creat',
  'lo_create',
  'lo_from_bytea',
  'lo_put',
  'lowrite',
  'lo_truncate',
  'lo_truncate64',
  'lo_unlink',
];

/** Conditions on a row of pg_proc. A trigger's function cannot be called. */
const IS_DEFINER = `prosecdef AND prorettype NOT IN ('trigger'::regtype, 'event_trigger'::regtype)`;
const grantedTo = (role: string): string =>
  `EXISTS (SELECT FROM aclexplode(coalesce(proacl, acldefault('f', proowner))) WHERE grantee = ${role})`;
const HAND_OVER = `'REVOKE EXECUTE ON ROUTINE %1$s FROM PUBLIC; GRANT EXECUTE ON ROUTINE %1$s TO %2$s'`;

const CLOSINGS = `
  SELECT format(${HAND_OVER}, oid::regprocedure, $1::text) FROM pg_proc
  WHERE (${IS_DEFINER} OR pronamespace = 'pg_catalog'::regnamespace AND proname = ANY ($2::name[]))
    AND (proacl IS NULL OR NOT $3::boolean) AND ${grantedTo('0')} AND NOT ${grantedTo('$1::text::regrole')}`;

/** The roles of Users have it through their groups. Those made by hand keep what they had as part of PUBLIC. */
const NEWCOMERS = `
  SELECT format('GRANT %s TO %I %s', $1::text, rolname, $4::text) FROM pg_roles r
  WHERE NOT EXISTS (SELECT FROM pg_auth_members WHERE member = r.oid AND roleid = $1::text::regrole)
    AND CASE WHEN rolname = ANY ($2::name[]) THEN true
             WHEN rolname ~ '^howdah_(writer|connect)_'
             THEN oid IN (SELECT grantee FROM pg_database, aclexplode(datacl) WHERE datname = current_database())
             WHEN rolname ~ '^(pg|howdah)_' OR rolsuper OR starts_with(shobj_description(oid, 'pg_authid'), $3) THEN false
             ELSE NOT EXISTS (SELECT FROM pg_auth_members
                              WHERE member = r.oid AND starts_with(pg_get_userbyid(roleid), 'howdah_reader_')) END`;

/**
 * Does the same to a routine in the statement that creates or alters it, with the rights of whoever runs that.
 *
 * It also keeps `REVOKE … FROM PUBLIC` working, which is how an owner closes a routine to all. An event trigger is not
 * told what a REVOKE names. The routines are those whose rows it rewrote, and the roles show in its text or its effect.
 */
const guard = (callers: string): string => String.raw`
  DECLARE
    callers regrole := to_regrole(${literal(callers)});
    readers oid[] := ARRAY(SELECT oid FROM pg_roles WHERE starts_with(rolname, 'howdah_reader_'));
    earlier jsonb;
    said text;
    routine record;
  BEGIN
    IF callers IS NULL THEN RETURN; END IF;
    IF tg_event = 'ddl_command_start' THEN
      SELECT jsonb_object_agg(oid, jsonb_build_object('row', ctid, 'acl', proacl::text, 'definer', prosecdef, 'public', ${grantedTo('0')}))
      INTO earlier FROM pg_proc
      WHERE oid = ANY (ARRAY(SELECT objid FROM pg_shdepend
                             WHERE refclassid = 'pg_authid'::regclass AND classid = 'pg_proc'::regclass
                               AND refobjid = ANY (CASE tg_tag WHEN 'REVOKE' THEN ARRAY[callers::oid] ELSE readers END)));
      PERFORM set_config('howdah.routines', coalesce(earlier, '{}')::text, true);
      RETURN;
    END IF;
    earlier := nullif(current_setting('howdah.routines', true), '');

    IF tg_tag = 'REVOKE' THEN
      IF NOT EXISTS (SELECT FROM pg_event_trigger_ddl_commands() WHERE object_type IN ('FUNCTION', 'PROCEDURE', 'ROUTINE')) THEN RETURN; END IF;
      GET DIAGNOSTICS said = PG_CONTEXT;
      said := CASE WHEN NOT EXISTS (SELECT FROM pg_event_trigger_ddl_commands() WHERE in_extension) THEN said || ';' || current_query() END;
      FOR routine IN
        SELECT oid::regprocedure AS name FROM pg_proc, jsonb_extract_path(earlier, oid::text) was
        WHERE xmin = ANY (ARRAY(SELECT transactionid FROM pg_locks WHERE pid = pg_backend_pid()))
          AND ctid::text IS DISTINCT FROM was ->> 'row' AND pg_has_role(proowner, 'USAGE')
          AND ${grantedTo('callers')} AND NOT ${grantedTo('0')}
          AND ((was -> 'public')::boolean OR said ~* '\mrevoke\M[^;]*\mfrom\M[^;]*(,\s*public\M|\mpublic\s*,)'
               OR proacl::text = coalesce(was ->> 'acl', proacl::text)
                  AND coalesce(said ~* '\mrevoke\M[^;]*\mfrom\M[^;]*\mpublic\M' OR said !~* '\mrevoke\M', true))
      LOOP
        EXECUTE format('REVOKE EXECUTE ON ROUTINE %s FROM %s', routine.name, callers);
      END LOOP;
      RETURN;
    END IF;

    FOR routine IN
      SELECT oid::regprocedure AS name, ${IS_DEFINER} AS definer, ${grantedTo('0')} AS open, ${grantedTo('callers')} AS passed,
             (SELECT string_agg(grantee::regrole::text, ', ') FROM aclexplode(proacl)
              WHERE grantee = ANY (readers) AND earlier -> oid::text -> 'definer' = 'false') AS granted
      FROM pg_proc WHERE pronamespace <> 'pg_catalog'::regnamespace AND pg_has_role(proowner, 'USAGE')
        AND oid IN (SELECT objid FROM pg_event_trigger_ddl_commands() WHERE classid = 'pg_proc'::regclass)
    LOOP
      -- What readers were granted was a routine that ran with their own rights.
      IF routine.definer AND routine.granted IS NOT NULL THEN
        EXECUTE format('REVOKE EXECUTE ON ROUTINE %s FROM %s CASCADE', routine.name, routine.granted);
      END IF;
      IF routine.definer AND routine.open AND NOT routine.passed THEN
        EXECUTE format(${HAND_OVER}, routine.name, callers);
      ELSIF routine.passed AND NOT routine.definer THEN
        EXECUTE format('GRANT EXECUTE ON ROUTINE %1$s TO PUBLIC; REVOKE EXECUTE ON ROUTINE %1$s FROM %2$s', routine.name, callers);
      END IF;
    END LOOP;
  END`;

const GUARD = 'pg_catalog.howdah_guard_routines';
const TAGS = ['REVOKE', 'CREATE FUNCTION', 'CREATE PROCEDURE', 'ALTER FUNCTION', 'ALTER PROCEDURE', 'ALTER ROUTINE'];

export async function ensureCallers(
  session: Session,
  { name, database, owner, writes }: Group,
  version: number,
): Promise<void> {
  const callers = identifier(systemRole('reader', database).replace('_reader_', '_caller_'));
  const { made, guarded } = await session.row(
    z.object({ made: z.boolean(), guarded: z.boolean() }),
    `SELECT to_regrole($1) IS NOT NULL AS made, to_regproc('${GUARD}') IS NOT NULL AS guarded`,
    [callers],
  );
  if (!made && writes) return;
  if (!made) await session.run(`CREATE ROLE ${callers}`);

  const members = [owner, 'howdah_monitor', ...(writes ? [name] : [])];
  // Its arguments changed in 17, and pg_upgrade fails on the privileges of a function that is no longer there.
  const builtIn = [...LARGE_OBJECTS, ...(version >= 17 ? ['pg_logical_emit_message'] : [])];
  const statements = [
    ...(await statementsFrom(
      session,
      NEWCOMERS,
      callers,
      members,
      HOLDER_PREFIX,
      version >= 16 ? 'WITH INHERIT TRUE' : '',
    )),
    ...(await statementsFrom(session, CLOSINGS, callers, builtIn, guarded)),
    ...(guarded ? [] : eventTriggers(GUARD, guard(callers), 'howdah_routines', { start: TAGS, end: TAGS })),
  ];
  if (statements.length > 0) await session.run(statements.join(';\n'));
}
