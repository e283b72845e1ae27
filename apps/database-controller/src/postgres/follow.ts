/** What the primary does with the source of an import that follows. The controller itself never connects to one. */
import { setTimeout } from 'node:timers/promises';
import { LAYOUT_SQL } from '@howdah/agent-protocol';
import { identifier, literal, openSession, refusalIn, sqlState, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { Follower, Lag } from '../data-plane.ts';
import { recordOfCopy, unsubscribe } from './followers.ts';
import { handOver } from './subscriptions.ts';

const OBJECT_IN_USE = '55006';
const ON_SOURCE = `SET search_path = pg_catalog; SET statement_timeout = '4s'; SET default_transaction_read_only = off`;

const Slot = z.object({
  streaming: z.boolean(),
  lagBytes: z.number(),
  lagSeconds: z.number().nullable(),
  layout: z.string(),
});

/** `sql` returns one column. `connection` is in place of the one on record. */
async function ask<Row>(
  session: Session,
  { database }: Pick<Follower, 'database'>,
  schema: z.ZodType<Row>,
  sql: string,
  connection?: string,
): Promise<Row[]> {
  await session.run(`SET statement_timeout = '5s'`);
  const rows = await session.rows(
    z.object({ answer: schema }),
    'SELECT answer FROM howdah_import.sources, howdah_import.dblink(coalesce($3, connection), $2) remote (answer json) WHERE database = $1',
    [database, `${ON_SOURCE}; COMMIT; ${sql}`, connection],
  );
  return rows.map(({ answer }) => answer);
}

/** libpq names the host and the role, and never the password. */
function causeOf(error: unknown): string {
  const why = refusalIn(error);
  if (why === undefined) throw error;
  const detail = error instanceof Error && 'detail' in error && typeof error.detail === 'string' ? error.detail : why;
  return why.includes('statement timeout')
    ? 'it does not answer in time'
    : detail.replaceAll(/\s+/g, ' ').trim().slice(0, 400);
}

export async function follow(target: Target, follower: Follower, owner: string, connection?: string): Promise<Lag> {
  const { database, slot } = follower;
  await using outside = await openSession(target);
  await using inside = await openSession(target, database);
  const record = await recordOfCopy(inside);
  const [found] = await inside.rows(
    z.object({ hasSlot: z.boolean(), enabled: z.boolean(), connection: z.string(), failing: z.boolean() }),
    `SELECT subslotname IS NOT NULL AS "hasSlot", subenabled AS enabled, subconninfo AS connection, coalesce(apply_error_count, 0) > 0 AS failing
     FROM pg_subscription s LEFT JOIN pg_stat_subscription_stats ON subid = s.oid WHERE s.subname = $1`,
    [slot],
  );
  // A restore or a rewind takes the slot from a subscription, whose data is then behind that.
  if (!record || found?.hasSlot === false) return { fault: 'SlotLost' };

  try {
    const [state] = await ask(
      outside,
      follower,
      Slot,
      `SELECT json_build_object('streaming', active, 'lagBytes', greatest(pg_current_wal_flush_lsn() - confirmed_flush_lsn, 0), 'layout', ${LAYOUT_SQL},
         'lagSeconds', (SELECT extract(epoch FROM replay_lag) FROM pg_stat_replication WHERE pid = active_pid))
       FROM pg_replication_slots WHERE slot_name = ${literal(slot)} AND restart_lsn IS NOT NULL`,
      connection,
    );
    if (!state) return { fault: 'SlotLost' };
    // Only now, since the one on record must lead to the slot.
    if (connection)
      await outside.run('UPDATE howdah_import.sources SET connection = $2 WHERE database = $1 AND connection <> $2', [
        database,
        connection,
      ]);

    const subscription = `SUBSCRIPTION ${identifier(slot)}`;
    await inside.run(`SET statement_timeout = '10s'`);
    // The publisher sends no commit twice, so one that the replicas lacked would be lost in a failover.
    if (!found && connection)
      await inside.run(`CREATE ${subscription} CONNECTION ${literal(connection)} PUBLICATION ${identifier(slot)}
        WITH (enabled = false, create_slot = false, copy_data = false, synchronous_commit = on)`);
    if (found ? !found.enabled : connection)
      await inside.run(
        [
          ...(await handOver(inside, subscription, owner.replace('_owner_', '_sub_'), owner)),
          `ALTER ${subscription} ENABLE`,
        ].join(';'),
      );
    if (found && connection && found.connection !== connection)
      await inside.run(`ALTER ${subscription} CONNECTION ${literal(connection)}`);

    const { streaming, lagBytes, lagSeconds, layout } = state;
    const isFailing = found?.failing === true && lagBytes > 0 && !(await isApplying(inside, slot));
    const fault = layout !== record.layout ? 'SchemaChanged' : isFailing ? 'ApplyFailing' : undefined;
    return { streaming, lagBytes, lagSeconds: streaming ? Math.round(lagSeconds ?? 0) : undefined, fault };
  } catch (error) {
    return { fault: 'SourceUnreachable', why: causeOf(error) };
  }
}

/** A worker that fails is started again and again. */
async function isApplying(session: Session, slot: string): Promise<boolean> {
  const sql = `SELECT FROM pg_stat_subscription JOIN pg_stat_activity USING (pid) WHERE subname = $1 AND backend_start < now() - interval '2s'`;
  return (await session.rows(z.unknown(), sql, [slot])).length > 0;
}

export async function leaveSource(
  target: Target,
  follower: Pick<Follower, 'database' | 'slot' | 'endedAt'>,
): Promise<string | undefined> {
  const { database, slot, endedAt } = follower;
  await using session = await openSession(target);
  const exists =
    !endedAt && (await session.rows(z.unknown(), 'SELECT FROM pg_database WHERE datname = $1', [database])).length > 0;
  if (exists) await unsubscribe(target, database);
  const dropSlot = `SELECT to_json(pg_drop_replication_slot(slot_name)::text) FROM pg_replication_slots WHERE slot_name = ${literal(slot)}`;
  for (let triesLeft = 10; ; triesLeft--) {
    try {
      await ask(session, follower, z.unknown(), dropSlot);
      await ask(session, follower, z.unknown(), `DROP PUBLICATION IF EXISTS ${identifier(slot)}; SELECT 'null'`);
      return undefined;
    } catch (error) {
      // Its walsender has yet to notice that the subscription has gone.
      if (sqlState(error) !== OBJECT_IN_USE || triesLeft === 0) return causeOf(error);
    }
    await setTimeout(100);
  }
}
