/** The end of a demotion: Patroni has shut the primary down, and started it again in recovery. */
import { readdir } from 'node:fs/promises';
import { demotionAt } from '@howdah/agent-protocol';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { SEGMENT_BYTES } from '../archive/timelines.ts';
import { localTimeline, self, WAL } from '../instance/self.ts';
import { sendWal } from '../instance/send-wal.ts';
import { updateIndex } from '../instance/update-index.ts';
import { attempt, programOf } from '../programs.ts';

interface End {
  timeline: number;
  position: number;
}

/** More than a checkpoint's record. */
const TAIL_BYTES = 256;

/** Undefined while WAL waits to be archived. Null if this instance may lack the last commits, as after a crash. */
export async function finishDemotion(
  end: End,
  successor: string,
  archiveIds: string[],
): Promise<string | null | undefined> {
  if ((await readdir(`${WAL}/archive_status`)).some((name) => name.endsWith('.ready'))) return undefined;
  const last = Math.floor((end.position - 1) / SEGMENT_BYTES);
  if (!(await endsWithShutdown(end, last * SEGMENT_BYTES))) return null;
  const demotion = demotionAt(end, successor);
  for (const archiveId of archiveIds) {
    // PostgreSQL never archives the segment with its last checkpoint. Nothing more will be written on this timeline.
    await sendWal(PgBackRest.open({ archiveId }), (await localTimeline(end.timeline)).walName(last));
    await updateIndex(archiveId, { timeline: end.timeline, last, time: Date.now() / 1000, demotion });
  }
  return demotion;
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
