/**
 * Keeps a copy of each of the primary's logical slots on this replica, so that a consumer can go on after a failover.
 *
 * A copy is never ahead of its consumer, which may so see a change twice and never misses one. A slot that a replica
 * made for itself would begin too late for that. So the slot's file is copied, which PostgreSQL reads only as it starts.
 */
import { setTimeout } from 'node:timers/promises';
import { LASTING_SLOTS_SQL, LONGEST_LAG_S, Path } from '@howdah/agent-protocol';
import { sqlState, type Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { replaceFile } from '../files.ts';
import { log } from '../log.ts';
import { localSession, peerSession, textsOf } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';
import { UNLOGGED, type OwnSession } from './own-session.ts';
import { restart } from './patroni.ts';
import { isReplica, self } from './self.ts';
import { fetchWhatSlotNeeds, writeSlot } from './slot-files.ts';
import { followsSource } from './spec.ts';
import { nextTick } from '../tick.ts';

const EVERY_MS = 1000;
/** For as long as a replica may be behind and ready. */
const REPLAY_TRIES = LONGEST_LAG_S * 10;
const UNDEFINED_FILE = '58P01';

const Slot = z.object({ name: z.string(), database: z.string(), kind: z.string(), confirmed: z.number() });
type Slot = z.infer<typeof Slot>;
const SLOTS = `SELECT slot_name AS name, database, concat_ws(' ', datoid, plugin) AS kind, (confirmed_flush_lsn - '0/0')::float8 AS confirmed
               FROM ${LASTING_SLOTS_SQL}`;

const Upstream = z.object({ host: z.string(), feedback: z.boolean() });
const UPSTREAM = `SELECT sender_host AS host, current_setting('hot_standby_feedback')::boolean AS feedback FROM pg_stat_wal_receiver
                  WHERE status = 'streaming' AND sender_host <> '' AND current_setting('wal_level') = 'logical'`;

export async function copyLogicalSlots(own: OwnSession): Promise<never> {
  const upstream = (): Promise<z.infer<typeof Upstream> | undefined> =>
    own
      .use((session) => session.rows(Upstream, UPSTREAM))
      .then(
        ([row]) => row,
        () => undefined,
      );
  for (let said = ''; ;) {
    await nextTick(EVERY_MS);
    if (followsSource()) {
      // Those of a demoted primary would keep WAL for ever, here and on the source.
      await dropAllBut([], own).catch(() => undefined);
      continue;
    }
    if (!(await isReplica()) || (await lacksLogicalWal(own))) {
      await nextTick(3 * EVERY_MS);
      continue;
    }
    const { host } = (await upstream()) ?? {};
    if (!host) continue;
    try {
      await using primary = await peerSession(host, { version: self.version, settings: UNLOGGED });
      const whole = new Set<string>();
      for (let now = await upstream(); now?.host === host && !followsSource(); now = await upstream()) {
        await follow(primary, own, whole, now.feedback);
        await nextTick(EVERY_MS);
      }
    } catch (error) {
      const cause = causeOf(error);
      if (cause !== said) log(`Could not copy the primary's logical slots: ${cause}`, 'WARNING');
      said = cause;
    }
  }
}

function lacksLogicalWal(own: OwnSession): Promise<boolean> {
  return own
    .use((session) => textsOf(session, 'SHOW wal_level'))
    .then(
      ([level]) => level !== 'logical',
      () => false,
    );
}

/** `whole` are the copies that are known to have their WAL. A switchover waits for that. */
async function follow(primary: Session, own: OwnSession, whole: Set<string>, feedback: boolean): Promise<void> {
  const { replica } = await primary.row(z.object({ replica: z.boolean() }), 'SELECT pg_is_in_recovery() AS replica');
  if (replica) return;
  // Without the feedback, the primary would vacuum away the catalog rows that a copy needs.
  const wanted = feedback ? await primary.rows(Slot, SLOTS) : [];
  const copies = (await own.use((session) => session.rows(Slot, SLOTS))).filter((copy) =>
    wanted.some(({ name, kind }) => name === copy.name && kind === copy.kind),
  );
  const kept = copies.map(({ name }) => name);
  await dropAllBut(kept, own);
  const record = (): Promise<void> => replaceFile(Path.wholeSlots, [...whole].join('\n'));

  const missing = wanted.map(({ name }) => name).filter((name) => !kept.includes(name));
  if (missing.length > 0) {
    for (const name of missing) whole.delete(name);
    await record();
    return copyFiles(missing, primary, own);
  }
  for (const slot of wanted) {
    const isNew = !whole.has(slot.name);
    if (isNew) await fetchWhatSlotNeeds(slot.name, primary, own);
    try {
      if (copies.some(({ name, confirmed }) => name === slot.name && confirmed < slot.confirmed)) await advance(slot);
    } catch (error) {
      // The consumer has moved on, and the primary has removed WAL that this copy still needed. So it is taken again.
      if (sqlState(error) !== UNDEFINED_FILE) throw error;
      return dropAllBut(
        kept.filter((name) => name !== slot.name),
        own,
      );
    }
    whole.add(slot.name);
    if (isNew) await record();
  }
}

function dropAllBut(names: string[], own: OwnSession): Promise<void> {
  return own.use((session) =>
    session.run(
      `SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots
       WHERE slot_type = 'logical' AND NOT active AND slot_name <> ALL ($1) AND pg_is_in_recovery()`,
      [names],
    ),
  );
}

async function copyFiles(names: string[], primary: Session, own: OwnSession): Promise<void> {
  // One replica restarts at a time, so that commits still have another to wait for.
  const lock = (verb: string): Promise<{ done: boolean }> =>
    primary.row(z.object({ done: z.boolean() }), `SELECT pg_${verb}(hashtextextended('howdah slots', 0)) AS done`);
  if (!(await lock('try_advisory_lock')).done) return;

  const files = await primary.rows(
    z.object({ name: z.string(), state: z.instanceof(Buffer) }),
    `SELECT name, pg_read_binary_file('pg_replslot/' || name || '/state') AS state FROM unnest($1::text[]) name`,
    [names],
  );
  const { position } = await primary.row(
    z.object({ position: z.string() }),
    'SELECT pg_current_wal_flush_lsn() AS position',
  );
  if (await hasReplayed(position, own)) {
    for (const { name, state } of files) await writeSlot(name, state);
    log(`Restarting PostgreSQL, to take a copy of the logical slots ${names.join(', ')}`);
    await restart();
  } else {
    log('Replay is too far behind to take a copy of the logical slots', 'WARNING');
  }
  await lock('advisory_unlock');
}

/** A slot that was ahead of this replica would, after a promotion, pass over the first new changes. */
async function hasReplayed(position: string, own: OwnSession): Promise<boolean> {
  for (let tries = 0; tries < REPLAY_TRIES; tries++) {
    const sql = 'SELECT pg_last_wal_replay_lsn() >= $1 AS done WHERE pg_is_in_recovery()';
    const [row] = await own.use((session) => session.rows(z.object({ done: z.boolean() }), sql, [position]));
    if (row?.done !== false) return row !== undefined;
    await setTimeout(100);
  }
  return false;
}

/** In a session of its own, since it reads all the WAL on the way. */
async function advance({ name, database, confirmed }: Slot): Promise<void> {
  await using session = await localSession({ version: self.version, database, settings: UNLOGGED });
  await session.run(
    `SELECT pg_replication_slot_advance(slot_name, goal)
     FROM pg_replication_slots, least('0/0'::pg_lsn + $2::numeric, pg_last_wal_replay_lsn()) goal
     WHERE slot_name = $1 AND NOT active AND confirmed_flush_lsn < goal AND pg_is_in_recovery()`,
    [name, confirmed],
  );
}
