/** Asks the running server what it would make of each parameter, without changing any. */
import { NOT_OF_UPGRADE_SQL } from '@howdah/agent-protocol';
import { refusalIn, type Session } from '@howdah/postgres';
import * as z from 'zod';
import { inMi, tooLarge } from '../model/memory.ts';
import { PRELOAD, REPLICATION_SLOTS } from '../model/parameters.ts';
import { Setting, valueFault } from '@howdah/postgres/setting-values';

export async function checkParameters(
  session: Session,
  parameters: Record<string, string>,
): Promise<Record<string, string>> {
  const known = await session.rows(
    Setting,
    `SELECT lower(name) AS name, context, vartype AS type, unit, min_val::float8 AS least, max_val::float8 AS most, enumvals AS choices
     FROM pg_settings WHERE lower(name) = ANY ($1)`,
    [Object.keys(parameters)],
  );
  const faults = new Map<string, string>();
  for (const [name, value] of Object.entries(parameters)) {
    if (name === PRELOAD) {
      const [missing] = await missingLibraries(session, value.split(','));
      if (missing) faults.set(name, `names "${missing.name}", which the image does not have`);
      continue;
    }
    const setting = known.find((setting) => setting.name === name);
    // A name with a dot belongs to an extension or an application, which the server may not know of yet.
    const fault = setting
      ? (valueFault(setting, value) ?? (await tryOut(session, setting, value)))
      : name.includes('.')
        ? undefined
        : 'is not a setting of PostgreSQL';
    if (fault) faults.set(name, fault);
  }
  const unmet = { ...(await beyondNode(session, parameters)), ...(await neededByData(session, parameters)) };
  return { ...unmet, ...Object.fromEntries(faults) };
}

/** With or without a limit, the kernel gives no process more shared memory than the node has. */
async function beyondNode(session: Session, parameters: Record<string, string>): Promise<Record<string, string>> {
  const { bytes } = await session.row(
    z.object({ bytes: z.number() }),
    `SELECT substring(pg_read_file('/proc/meminfo', 0, 256) FROM 'MemTotal: *([0-9]+)')::float8 * 1024 AS bytes`,
  );
  return Object.fromEntries(
    tooLarge(parameters, bytes).map(({ name, needs }) => [
      name,
      `brings the memory that an instance needs to ${inMi(needs)}, beyond the ${inMi(bytes)} of the primary's node`,
    ]),
  );
}

/** PostgreSQL would not start again. A parameter that is not given counts too, since it may just have been removed. */
async function neededByData(session: Session, parameters: Record<string, string>): Promise<Record<string, string>> {
  const { prepared, mostPrepared, slots, logicalSlot } = await session.row(
    z.object({ prepared: z.int(), mostPrepared: z.int(), slots: z.int(), logicalSlot: z.string().nullable() }),
    `SELECT (SELECT count(*)::int FROM pg_prepared_xacts) AS prepared,
            current_setting('max_prepared_transactions')::int AS "mostPrepared",
            count(*)::int AS slots, min(slot_name::text) FILTER (WHERE slot_type = 'logical' AND ${NOT_OF_UPGRADE_SQL}) AS "logicalSlot"
     FROM pg_replication_slots`,
  );
  const { max_prepared_transactions = 0, max_replication_slots = REPLICATION_SLOTS, wal_level = '' } = parameters;
  const faults: Record<string, string> = {};
  if (prepared > 0 && Number(max_prepared_transactions) < mostPrepared)
    faults.max_prepared_transactions = `must stay at ${mostPrepared} until each transaction in pg_prepared_xacts has been committed or rolled back`;
  if (logicalSlot && wal_level.toLowerCase() !== 'logical')
    faults.wal_level = `must stay logical until the replication slot "${logicalSlot}" has been dropped`;
  if (slots > Number(max_replication_slots))
    faults.max_replication_slots = `must be at least ${slots} until some of pg_replication_slots have been dropped`;
  return faults;
}

/** PostgreSQL would not start without one. */
function missingLibraries(session: Session, names: string[]): Promise<{ name: string }[]> {
  return session.rows(
    z.object({ name: z.string() }),
    `SELECT library AS name FROM unnest($1::text[]) library
     WHERE library || '.so' NOT IN (SELECT pg_ls_dir(setting) FROM pg_config WHERE name = 'PKGLIBDIR')`,
    [names],
  );
}

/** Text has rules of its own, such as the names of time zones, which only setting it can check. So has the stack. */
async function tryOut(
  session: Session,
  { name, context, type }: z.infer<typeof Setting>,
  value: string,
): Promise<string | undefined> {
  if (type !== 'string' && name !== 'max_stack_depth') return undefined;
  // The log's time zone cannot be set in a session, but follows the same rules as the session's own.
  const stand = name === 'log_timezone' ? 'timezone' : ['user', 'superuser'].includes(context) ? name : undefined;
  if (!stand) return undefined;
  await session.run('BEGIN');
  try {
    await session.run('SELECT pg_catalog.set_config($1, $2, true)', [stand, value]);
    return undefined;
  } catch (error) {
    const refusal = refusalIn(error);
    if (refusal === undefined) throw error;
    return `is refused by PostgreSQL (${refusal})`;
  } finally {
    await session.run('ROLLBACK');
  }
}
