/** The record of the imports that follow their source, and their end here. Nothing in this file reaches a source. */
import { Following } from '@howdah/agent-protocol';
import { identifier, openSession, systemRole, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { Follower } from '../data-plane.ts';
import type { Copy } from '../model/task.ts';
import { advanceSequences } from './sequences.ts';

/** In `postgres`, for the superuser alone. It has the source's password, so that a slot can be dropped after the spec has forgotten it. */
const RECORD = `
  CREATE SCHEMA IF NOT EXISTS howdah_import;
  CREATE EXTENSION IF NOT EXISTS dblink SCHEMA howdah_import;
  CREATE TABLE IF NOT EXISTS howdah_import.sources (database text PRIMARY KEY, slot text NOT NULL, connection text NOT NULL,
    cutover_request text NOT NULL, reimport_request text NOT NULL, ended_at timestamptz)`;

/** In the logical database, for its Jobs to write to. */
export const FOR_FOLLOWING = `
  CREATE TABLE IF NOT EXISTS howdah_ledger.following (record jsonb NOT NULL);
  CREATE TABLE IF NOT EXISTS howdah_ledger.cutover (tables int NOT NULL, rows bigint NOT NULL)`;

async function rowsIn<Row>(session: Session, table: string, schema: z.ZodType<Row>, columns = '*'): Promise<Row[]> {
  const tables = await session.rows(z.unknown(), 'SELECT WHERE to_regclass($1) IS NOT NULL', [table]);
  return tables.length > 0 ? session.rows(schema, `SELECT ${columns} FROM ${table}`) : [];
}

export async function followersIn(session: Session): Promise<Follower[]> {
  const rows = await rowsIn(
    session,
    'howdah_import.sources',
    z.object({
      database: z.string(),
      slot: z.string(),
      cutoverRequest: z.string(),
      reimportRequest: z.string(),
      endedAt: z.date().nullable(),
    }),
    'database, slot, cutover_request AS "cutoverRequest", reimport_request AS "reimportRequest", ended_at AS "endedAt"',
  );
  return rows
    .map(({ endedAt, ...rest }) => ({ ...rest, endedAt: endedAt?.toISOString() }))
    .sort((a, b) => (a.database < b.database ? -1 : 1));
}

export async function recordSource(
  session: Session,
  database: string,
  follow: NonNullable<Copy['follow']>,
): Promise<void> {
  await session.run(`BEGIN; ${RECORD}`);
  await session.run('DELETE FROM howdah_import.sources WHERE database = $1', [database]);
  const values = [database, follow.slot, follow.connection, follow.cutoverRequest, follow.reimportRequest];
  await session.run('INSERT INTO howdah_import.sources VALUES ($1, $2, $3, $4, $5)', values);
  await session.run('COMMIT');
}

export function forgetSource(session: Session, { database }: Follower): Promise<void> {
  return session.run('DELETE FROM howdah_import.sources WHERE database = $1 AND ended_at IS NOT NULL', [database]);
}

/** Absent until the copy has committed, and again after its end. */
export async function recordOfCopy(session: Session): Promise<z.infer<typeof Following> | undefined> {
  return (await rowsIn(session, 'howdah_ledger.following', z.object({ record: Following })))[0]?.record;
}

export async function isCutOver(session: Session): Promise<boolean> {
  return (await rowsIn(session, 'howdah_ledger.cutover', z.unknown())).length > 0;
}

/** It has only what it got from its source, since it is still closed to Users. */
export async function isUnfinishedCopy(outside: Session, target: Target, database: string): Promise<boolean> {
  if (!(await followersIn(outside)).some((follower) => follower.database === database && !follower.endedAt))
    return false;
  await using session = await openSession(target, database);
  return (await recordOfCopy(session)) !== undefined && !(await isCutOver(session));
}

/** With no slot name, PostgreSQL leaves the source alone. */
export async function unsubscribe(target: Target, database: string): Promise<void> {
  await using session = await openSession(target, database);
  const subscriptions = await session.rows(
    z.object({ name: z.string() }),
    `SELECT subname AS name FROM pg_subscription JOIN pg_database d ON d.oid = subdbid
     WHERE datname = current_database() AND starts_with(subname, 'howdah_import_')`,
  );
  for (const { name } of subscriptions) {
    const subscription = `SUBSCRIPTION ${identifier(name)}`;
    await session.run(
      `ALTER ${subscription} DISABLE; ALTER ${subscription} SET (slot_name = NONE); DROP ${subscription}`,
    );
  }
}

/** It can be cut short at any point, and run again. */
export async function stopFollowing(outside: Session, target: Target, { database }: Follower): Promise<void> {
  if ((await outside.rows(z.unknown(), 'SELECT FROM pg_database WHERE datname = $1', [database])).length > 0) {
    await unsubscribe(target, database);
    await using session = await openSession(target, database);
    const record = await recordOfCopy(session);
    if (record) {
      if (!(await isCutOver(session))) await advanceSequences(session, systemRole('owner', database));
      const forced = await session.rows(
        z.object({ statement: z.string() }),
        `SELECT format('ALTER TABLE %s FORCE ROW LEVEL SECURITY', found) AS statement FROM unnest($1::text[]) name, to_regclass(name) found WHERE found IS NOT NULL`,
        [record.unforced],
      );
      for (const { statement } of forced) await session.run(statement);
      await session.run(`UPDATE howdah_ledger.import SET tables = c.tables, rows = c.rows, completed_at = now() FROM howdah_ledger.cutover c;
        DROP TABLE howdah_ledger.following`);
    }
  }
  await outside.run('UPDATE howdah_import.sources SET ended_at = now() WHERE database = $1 AND ended_at IS NULL', [
    database,
  ]);
}
