/** On the primary: confirms, again and again, up to what time the archive has every commit. */
import { archiveIdIn, Path } from '@howdah/agent-protocol';
import * as z from 'zod';
import { SEGMENT_BYTES, segmentOf } from '../archive/timelines.ts';
import { failureOf } from '../failure.ts';
import { exists } from '../files.ts';
import { oneAtATime } from '../server.ts';
import { ArchiveReporter } from './archive-reporter.ts';
import type { OwnSession } from './own-session.ts';
import { isReplica, readySegments } from './self.ts';
import { updateIndex } from './update-index.ts';
import { nextTick } from '../tick.ts';

const UPDATE_EVERY_MS = 15_000;
/** How long a commit may stay in a WAL file that is not full. */
const PATIENCE_S = 25;

const Sample = z.object({
  time: z.number(),
  snapshot: z.string(),
  /** The segment in which the log ends, which is the one before if this one has nothing but its header. */
  last: z.number(),
  writing: z.number(),
  timeline: z.int(),
  command: z.string(),
  started: z.string(),
});
type Sample = z.infer<typeof Sample>;

const SAMPLE = `
  SELECT extract(epoch FROM now())::float8 AS time, pg_current_snapshot()::text AS snapshot,
         div(pg_current_wal_insert_lsn() - '0/29', ${SEGMENT_BYTES})::float8 AS last,
         div(pg_current_wal_flush_lsn() - '0/0', ${SEGMENT_BYTES})::float8 AS writing,
         ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::int AS timeline,
         current_setting('archive_command') AS command, pg_backend_pid() || ' ' || pg_postmaster_start_time() AS started`;

export interface Destination {
  reporter: ArchiveReporter;
  idFor(archiveCommand: string): string | undefined;
  /** Where that is known without asking PostgreSQL. */
  isAbsent?(): boolean;
  /** Whether a segment up to this one has yet to be sent. */
  lacks(upTo: number): Promise<boolean>;
}

/** The one that PostgreSQL's archiver sends to. */
export function firstArchive(): Destination {
  return { reporter: new ArchiveReporter(Path.archiveStatus), idFor: archiveIdIn, lacks: isUnarchived };
}

const untilPrimary = oneAtATime(async () => {
  while (await isReplica()) await nextTick(1000);
});

export async function watchArchive(session: OwnSession, destination: Destination): Promise<never> {
  for (;;) {
    await untilPrimary();
    // It throws once PostgreSQL has stopped, or is no longer the primary.
    await watch(session, destination).catch(() => undefined);
    destination.reporter.watched(undefined);
    await nextTick(500);
  }
}

/** Returns when the archive is changed or removed, or when the connection has been made anew. */
async function watch(session: OwnSession, destination: Destination): Promise<void> {
  if (destination.isAbsent?.()) return nextTick(2000);
  if (!(await exists(`${Path.data}/postmaster.pid`))) return;
  const sample = (): Promise<Sample> => session.use((open) => open.row(Sample, SAMPLE));
  const first = await sample();
  const id = destination.idFor(first.command);
  if (!id) return nextTick(2000);

  let confirmed: Sample | undefined;
  let pending: Sample | undefined;
  let nextUpdate = 0;
  for (let now = first; destination.idFor(now.command) === id && now.started === first.started; now = await sample()) {
    if (confirmed?.snapshot === now.snapshot) confirmed = { ...confirmed, time: now.time };
    else pending ??= now;

    const isOverdue = pending !== undefined && (!confirmed || now.time - pending.time >= PATIENCE_S);
    if (pending && pending.last >= now.writing) {
      if (isOverdue) await session.use((open) => open.run('SELECT pg_switch_wal()'));
    } else if (pending && !(await destination.lacks(pending.last))) {
      // The file also has whatever was committed between that sample and its end.
      confirmed = now.last === pending.last ? now : pending;
      pending = undefined;
      if (isOverdue) nextUpdate = 0;
    }

    if (performance.now() >= nextUpdate) {
      // A little earlier, so that the tick which is due then is not just missed.
      const began = performance.now() - 500;
      const status = await updateIndex(id, confirmed).catch((error: unknown) => ({ id, failure: failureOf(error) }));
      const retryMs = status.failure?.code === 'Pending' ? 1000 : 5000;
      nextUpdate = status.failure ? performance.now() + retryMs : began + UPDATE_EVERY_MS;
      destination.reporter.watched(status);
    }
    await nextTick(isOverdue && pending && now.time - pending.time < PATIENCE_S + 5 ? 300 : 3000);
  }
}

async function isUnarchived(upTo: number): Promise<boolean> {
  return (await readySegments()).some((name) => segmentOf(name) <= upTo);
}
