/** The primary's subscriber, from its first start until it is to serve. */
import { glob, writeFile } from 'node:fs/promises';
import { Path, UPGRADE_NAME } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import type { Session } from '@howdah/postgres/session';
import { MOVE_AHEAD_BYTES, positionOf, SEGMENT_BYTES, Timeline } from '../archive/timelines.ts';
import { AgentError } from '../failure.ts';
import { remove } from '../files.ts';
import { self } from '../instance/self.ts';
import { programOf, run, versionOf } from '../programs.ts';
import { textsOf } from '../sessions.ts';
import { describeState } from '../sql-errors.ts';
import { MOVED_FROM, SUBSCRIBER } from '../upgrade/folders.ts';
import { writeState, type Baseline, type State } from './folders.ts';
import { Outdated } from './outdated.ts';
import { runsIn, servesNewVersion, startSubscriber, STOPPED_SOCKET, takeLog, type Sides } from './servers.ts';

/** Leaves it running and subscribed, from whichever step it has reached. */
export async function subscribe(state: State, { publisher, subscriber }: Sides): Promise<void> {
  if (state.step === 'Copied') {
    await using session = await publisher();
    await resetWal(state.position, session);
    await writeFile(`${SUBSCRIBER}/${MOVED_FROM}`, String(self.version), { flush: true });
    await writeState(Object.assign(state, { step: 'Reset' }));
  }
  if (!(await runsIn(SUBSCRIBER))) await startSubscriber({ archive_mode: servesNewVersion() ? 'off' : 'on' });
  if (state.step === 'Subscribed') return;
  for (const database of state.databases) {
    await using session = await subscriber(database.name);
    // A move that did not happen has made them.
    await session.run(
      'SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots WHERE database = current_database()',
    );
    await subscribeIn(session, database, state.position);
  }
  await writeState(Object.assign(state, { step: 'Subscribed' }));
}

/**
 * A consumer remembers a position in the WAL or a transaction id, and would skip every change that came before that.
 * So both start far beyond the publisher's.
 */
async function resetWal(position: string, publisher: Session): Promise<void> {
  const [epoch = ''] = await textsOf(publisher, 'SELECT ((pg_current_xact_id()::text::bigint >> 32) + 2)::text');
  const next = new Timeline(1).walName(Math.ceil((positionOf(position) + MOVE_AHEAD_BYTES) / SEGMENT_BYTES));
  for await (const slot of glob(`${SUBSCRIBER}/pg_replslot/*`)) await remove(slot);
  await run([
    programOf(await versionOf(SUBSCRIBER), 'pg_resetwal'),
    `--next-wal-file=${next}`,
    `--epoch=${epoch}`,
    SUBSCRIBER,
  ]);
}

const OWN = `FROM pg_subscription WHERE subname = '${UPGRADE_NAME}' AND subdbid = (SELECT oid FROM pg_database WHERE datname = current_database())`;

async function subscribeIn(session: Session, { name, slot, forced }: Baseline, position: string): Promise<void> {
  const [enabled] = await textsOf(session, `SELECT subenabled::text ${OWN}`);
  if (!slot || enabled === 'true') return;
  await forceRowSecurity(session, forced, false);
  const connection = `host=${Path.socket},${STOPPED_SOCKET} user=postgres dbname='${name.replaceAll(/['\\]/g, '\\$&')}'`;
  if (!enabled)
    await session.run(`CREATE SUBSCRIPTION ${UPGRADE_NAME} CONNECTION ${literal(connection)} PUBLICATION ${UPGRADE_NAME}
      WITH (create_slot = false, slot_name = ${slot}, copy_data = false, streaming = off, enabled = false)`);
  await session.run(`SELECT pg_replication_origin_advance('pg_' || oid, $1) ${OWN}`, [position]);
  await session.run(`ALTER SUBSCRIPTION ${UPGRADE_NAME} ENABLE`);
}

/** The slot stays, since the publisher's are all removed if the move happens. */
export async function unsubscribe(session: Session, { slot, forced }: Baseline): Promise<void> {
  if (!slot) return;
  await session.run('BEGIN');
  for (const change of ['DISABLE', 'SET (slot_name = NONE)'])
    await session.run(`ALTER SUBSCRIPTION ${UPGRADE_NAME} ${change}`);
  await session.run(`DROP SUBSCRIPTION ${UPGRADE_NAME}`);
  await forceRowSecurity(session, forced, true);
  await session.run('COMMIT');
}

/** From version 16 a change is applied as its table's owner, which is refused where that one's rows are filtered. */
function forceRowSecurity(session: Session, tables: string[], isForced: boolean): Promise<void> {
  return session.run('UPDATE pg_class SET relforcerowsecurity = $2 WHERE oid = ANY ($1::oid[])', [tables, isForced]);
}

export async function refuseLostSlots(publisher: Session, { databases }: State): Promise<void> {
  const kept = await textsOf(publisher, `SELECT slot_name::text FROM pg_replication_slots WHERE wal_status <> 'lost'`);
  if (databases.some(({ slot }) => slot && !kept.includes(slot)))
    throw new Outdated('the changes that it lacked are gone, since it fell behind by more than max_slot_wal_keep_size');
}

/** Errors of the connection, a shutdown, a deadlock or a lack of resources pass. */
const APPLY_ERROR =
  /^(?!08|57|40|53|55P03|55006)(\w{5}) logical replication [\w ]*worker ERROR: [^]*?(?:target relation (".*?")|$(?!\n\1))/m;

export async function refuseFailedApply(): Promise<void> {
  const [, state, table] = APPLY_ERROR.exec(await takeLog()) ?? [];
  if (!state) return;
  const cure =
    state === '42883' ? '. A function that an index or a constraint calls needs a search_path of its own' : '';
  throw new AgentError(
    'Refused',
    `a change${table ? ` to ${table}` : ''} cannot be applied: ${describeState(state)}${cure}`,
  );
}
