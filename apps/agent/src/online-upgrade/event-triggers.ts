/**
 * The User controller's event triggers are members of the built-in extension, so pg_upgrade leaves them behind. The
 * new version needs them from its first statement on, and making them after the move would end the way back.
 */
import type { Session } from '@howdah/postgres/session';
import { textsOf } from '../sessions.ts';

const MEMBERS = `SELECT objid FROM pg_depend JOIN pg_extension e ON e.oid = refobjid
  WHERE refclassid = 'pg_extension'::regclass AND extname = 'plpgsql' AND classid = 'pg_event_trigger'::regclass`;

const FUNCTIONS = `
  SELECT format('%s; ALTER EXTENSION plpgsql ADD FUNCTION %s', pg_get_functiondef(evtfoid), evtfoid::regprocedure)
  FROM pg_event_trigger WHERE oid IN (${MEMBERS}) GROUP BY evtfoid`;

const TRIGGERS = `
  SELECT format('CREATE EVENT TRIGGER %I ON %I %s EXECUTE FUNCTION %s; ALTER EVENT TRIGGER %1$I ENABLE ALWAYS; ALTER EXTENSION plpgsql ADD EVENT TRIGGER %1$I',
    evtname, evtevent, (SELECT 'WHEN TAG IN (' || string_agg(quote_literal(tag), ', ') || ')' FROM unnest(evttags) tag), evtfoid::regprocedure)
  FROM pg_event_trigger WHERE oid IN (${MEMBERS})`;

/** The statements that make them again. */
export async function eventTriggersOf(session: Session): Promise<string[]> {
  return [...(await textsOf(session, FUNCTIONS)), ...(await textsOf(session, TRIGGERS))];
}
