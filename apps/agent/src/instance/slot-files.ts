/** The files that a replica's copy of a logical slot needs from the primary. */
import { mkdir, writeFile } from 'node:fs/promises';
import { Path } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { exists, remove, renameDurably } from '../files.ts';
import { textsOf } from '../sessions.ts';
import type { OwnSession } from './own-session.ts';
import { WAL } from './self.ts';

const CHUNK_BYTES = 2 ** 19;

/** PostgreSQL removes a folder that ends in .tmp as it starts. */
export async function writeSlot(name: string, state: Buffer): Promise<void> {
  const folder = `${Path.data}/pg_replslot/${name}`;
  await remove(`${folder}.tmp`);
  await mkdir(`${folder}.tmp`, { mode: 0o700 });
  await writeFile(`${folder}.tmp/state.tmp`, state, { mode: 0o600, flush: true });
  await renameDurably(`${folder}.tmp/state.tmp`, `${folder}.tmp/state`);
  await remove(folder);
  await renameDurably(`${folder}.tmp`, folder);
}

/** A consumer that is behind needs files that this replica has removed, or never had. From now on the copy keeps them. */
export async function fetchWhatSlotNeeds(slot: string, primary: Session, own: OwnSession): Promise<void> {
  const range = await own.use((session) =>
    textsOf(
      session,
      `SELECT restart_lsn::text AS first, pg_last_wal_replay_lsn()::text AS last FROM pg_replication_slots WHERE slot_name = $1`,
      [slot],
    ),
  );
  // Without the snapshot at which it begins, decoding would silently pass over the transactions that were open then.
  const logical = await textsOf(
    primary,
    `SELECT 'pg_logical/snapshots/' || name FROM pg_ls_logicalsnapdir() WHERE CASE WHEN name ~ '^[0-9A-F]+-[0-9A-F]+[.]snap$'
       THEN translate(left(name, -5), '-', '/')::pg_lsn BETWEEN $1 AND $2 END
     UNION ALL
     SELECT 'pg_logical/mappings/' || name FROM pg_ls_logicalmapdir()
     WHERE translate(split_part(name, '-', 4), '_', '/')::pg_lsn < $2`,
    range,
  );
  const wal = await textsOf(
    primary,
    `SELECT name FROM pg_ls_waldir() WHERE name ~ '^[0-9A-F]{24}$' AND right(name, 16) COLLATE "C" >= right(pg_walfile_name($1), 16)
       AND right(name, 16) COLLATE "C" < right(pg_walfile_name($2), 16)`,
    range,
  );
  for (const path of logical) if (!(await exists(`${Path.data}/${path}`))) await fetchFile(path, primary);
  for (const name of wal) {
    if (await exists(`${WAL}/${name}`)) continue;
    // Archiving it is up to the primary.
    await writeFile(`${WAL}/archive_status/${name}.done`, '', { mode: 0o600 });
    await fetchFile(`pg_wal/${name}`, primary);
  }
}

async function fetchFile(path: string, primary: Session): Promise<void> {
  await writeFile(`${WAL}/fetching`, chunksOf(path, primary), { mode: 0o600, flush: true });
  await renameDurably(`${WAL}/fetching`, `${Path.data}/${path}`);
}

async function* chunksOf(path: string, primary: Session): AsyncGenerator<Buffer> {
  const Chunk = z.object({ bytes: z.instanceof(Buffer) });
  for (let at = 0; ; at += CHUNK_BYTES) {
    const { bytes } = await primary.row(Chunk, 'SELECT pg_read_binary_file($1, $2, $3) AS bytes', [
      path,
      at,
      CHUNK_BYTES,
    ]);
    yield bytes;
    if (bytes.length < CHUNK_BYTES) return;
  }
}
