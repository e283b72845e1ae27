/** Repairs inside one instance. Each can be repeated, and none writes WAL that a commit would wait for. */
import { identifier, refusalIn, sqlState, type Session } from '@howdah/postgres';

/** object_in_use, undefined_object and duplicate_object: the replica, Patroni or another controller came between. */
const OVERTAKEN = ['55006', '42704', '42710'];

export async function resetSystem(session: Session, names: string[]): Promise<string | undefined> {
  try {
    for (const name of names) await session.run(`ALTER SYSTEM RESET ${name.split('.').map(identifier).join('.')}`);
  } catch (error) {
    const refusal = refusalIn(error);
    if (refusal === undefined) throw error;
    return refusal;
  }
  await session.run('SELECT pg_reload_conf()');
  return undefined;
}

/** A replica can stream through a lost slot, which then keeps no WAL for it. It connects again at once. */
export async function renewSlot(session: Session, slot: string): Promise<void> {
  try {
    await session.run(
      `SELECT pg_terminate_backend(active_pid, 1000), pg_drop_replication_slot(slot_name),
              pg_create_physical_replication_slot(slot_name, true)
       FROM pg_replication_slots WHERE slot_name = $1 AND wal_status = 'lost'`,
      [slot],
    );
  } catch (error) {
    if (!OVERTAKEN.includes(sqlState(error) ?? '')) throw error;
  }
}
