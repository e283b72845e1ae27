/** The end of a demotion: Patroni has shut the primary down, and started it again in recovery. */
import { readdir } from 'node:fs/promises';
import { demotionAt } from '@howdah/agent-protocol';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { SEGMENT_BYTES } from '../archive/timelines.ts';
import { AgentError } from '../failure.ts';
import { isReplica, localTimeline, self, WAL } from '../instance/self.ts';
import { sendWal } from '../instance/send-wal.ts';
import { readSpec } from '../instance/spec.ts';
import { updateIndex } from '../instance/update-index.ts';
import { attempt, programOf } from '../programs.ts';

interface End {
  timeline: number;
  position: number;
}

/** More than a checkpoint's record. */
const TAIL_BYTES = 256;

/** Undefined while WAL waits to be archived. Null if this instance may lack the last commits, as after a crash. */
export async function demotionOf(end: End, successor: string): Promise<string | null | undefined> {
  if ((await readdir(`${WAL}/archive_status`)).some((name) => name.endsWith('.ready'))) return undefined;
  return (await endsWithShutdown(end, lastSegment(end) * SEGMENT_BYTES)) ? demotionAt(end, successor) : null;
}

export async function archiveDemotion(archiveId: string, end: End, demotion: string): Promise<void> {
  const last = lastSegment(end);
  // PostgreSQL never archives the segment with its last checkpoint. Nothing more will be written on this timeline.
  await sendWal(PgBackRest.open({ archiveId }), (await localTimeline(end.timeline)).walName(last));
  // That may have taken long, and a person may have called the move off meanwhile.
  if (readSpec()?.standby?.phase === 'Promoting' || !(await isReplica()))
    throw new AgentError('Pending', 'it is being promoted');
  await updateIndex(archiveId, { timeline: end.timeline, last, time: Date.now() / 1000, demotion });
}

function lastSegment({ position }: End): number {
  return Math.floor((position - 1) / SEGMENT_BYTES);
}

async function endsWithShutdown({ timeline, position }: End, segmentStart: number): Promise<boolean> {
  const lsn = (at: number): string =>
    [Math.floor(at / 2 ** 32), at % 2 ** 32].map((half) => half.toString(16)).join('/');
  const range = [`--start=${lsn(Math.max(segmentStart, position - TAIL_BYTES))}`, `--end=${lsn(position)}`];
  const { stdout } = await attempt([
    programOf(self.version, 'pg_waldump'),
    `--path=${WAL}`,
    `--timeline=${timeline}`,
    ...range,
  ]);
  return stdout.trim().split('\n').at(-1)?.includes('desc: CHECKPOINT_SHUTDOWN') ?? false;
}
