/**
 * The logical slots of change-data consumers. One version cannot decode the other's WAL. So a slot is made anew on the
 * subscriber, and the move happens only if its consumer has confirmed every change before it.
 */
import { LASTING_SLOTS_SQL, NOT_OF_UPGRADE_SQL, Path, UPGRADE_NAME } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { signalPatroni } from '../instance/hold.ts';
import { self } from '../instance/self.ts';
import { programOf, run } from '../programs.ts';
import { textsOf } from '../sessions.ts';
import type { Connect } from '../upgrade/unreadable.ts';
import { awaitNone, endOfWal } from './catch-up.ts';

const CONFIRM_WITHIN_MS = 2000;
const COPY = `${UPGRADE_NAME}_copy`;

const Slot = z.object({
  name: z.string(),
  database: z.string(),
  plugin: z.string(),
  twoPhase: z.boolean(),
  active: z.boolean(),
  confirmed: z.string(),
});
export type Slot = z.infer<typeof Slot>;

export function slotsOf(session: Session): Promise<Slot[]> {
  const columns =
    'slot_name AS name, database, plugin, two_phase AS "twoPhase", active, confirmed_flush_lsn AS confirmed';
  return session.rows(Slot, `SELECT ${columns} FROM ${LASTING_SLOTS_SQL}`);
}

/**
 * Turns all clients away, and gives the consumers time. PostgreSQL then only waits for this session to end. Resolves to
 * the slots, since before version 17 a shutdown forgets what was last confirmed.
 */
export async function awaitConsumers(session: Session): Promise<Slot[]> {
  signalPatroni('SIGSTOP');
  await run([programOf(self.version, 'pg_ctl'), `--pgdata=${Path.data}`, '--mode=smart', '--no-wait', 'stop']);
  const clients = `SELECT pg_terminate_backend(pid)::text FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`;
  await awaitNone(session, clients, [], 1000);
  const behind = `SELECT slot_name::text FROM ${LASTING_SLOTS_SQL} AND active AND confirmed_flush_lsn < $1`;
  await awaitNone(session, behind, [await endOfWal(session)], CONFIRM_WITHIN_MS);
  const slots = await slotsOf(session);
  await session.run(
    `SELECT pg_terminate_backend(active_pid) FROM pg_replication_slots WHERE slot_type = 'logical' AND ${NOT_OF_UPGRADE_SQL}`,
  );
  return slots;
}

export async function refuseUnconfirmed(publisher: Connect, slots: Slot[]): Promise<void> {
  for (const { name, database, confirmed } of slots) {
    await using session = await publisher(database);
    await session.run(`SELECT pg_copy_logical_replication_slot($1, '${COPY}', true, 'test_decoding')`, [name]);
    await session.run(
      `SELECT pg_replication_slot_advance(slot_name, $1) FROM pg_replication_slots WHERE slot_name = '${COPY}' AND confirmed_flush_lsn < $1`,
      [confirmed],
    );
    const changes = await textsOf(
      session,
      `SELECT lsn::text FROM pg_logical_slot_peek_binary_changes('${COPY}', NULL, 1, 'skip-empty-xacts', 'on') LIMIT 1`,
    );
    await session.run(`SELECT pg_drop_replication_slot('${COPY}')`);
    if (changes.length > 0) {
      const cure = `It must do so within ${CONFIRM_WITHIN_MS / 1000} s of the last write`;
      throw new Error(`the consumer of the slot "${name}" had not confirmed every change. ${cure}`);
    }
  }
}

export async function createSlots(session: Session, slots: Slot[]): Promise<void> {
  for (const { name, plugin, twoPhase } of slots)
    await session.run('SELECT pg_create_logical_replication_slot($1, $2, false, $3)', [name, plugin, twoPhase]);
}
