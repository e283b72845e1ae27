/** `spec.paused`: look and report, and change nothing. */
import { locationIn, type Database } from '@howdah/api';
import { waiting, type Context, type Outcome } from '@howdah/controller';
import { planArchiving, wakeArchiver } from './archive/contents.ts';
import { planWrites } from './databases/writable.ts';
import type { Snapshot } from './observe/snapshot.ts';
import { arbitrate, planWhilePaused } from './operations/operations.ts';
import { DISKS_PAUSED, restoring } from './status/conditions.ts';
import { measure } from './status/metrics.ts';
import type { Pass } from './status/pass.ts';
import { RECHECK_MS } from './status/summary.ts';

export const PAUSED = waiting('Paused', 'No change is made until spec.paused is removed.', RECHECK_MS);

/** The conditions that others read stay fresh, and describe what runs, whatever the spec asks by now. */
export async function watchOver(asked: Snapshot, ctx: Context<Database>, pass: Pass): Promise<Outcome> {
  const { database, lineage, statefulSet } = asked;
  const { spec, status } = database;
  const running = {
    replicas: statefulSet?.spec?.replicas ?? 0,
    archive: { retention: status?.archive?.retention },
    secondArchive: { retention: status?.secondArchive?.retention },
  };
  const seen = { ...asked, database: { ...database, spec: { ...spec, ...running } } };

  measure(seen, ctx, pass.plane.pki);
  pass.note('restore', { conditions: [DISKS_PAUSED, restoring(lineage.restore, lineage.initialized)] });
  const writes = pass.note('databases', planWrites(seen));
  const archiving = await pass.run(
    'archiving',
    planArchiving(
      seen,
      { location: status?.archive && locationIn(status.archive) },
      { location: status?.secondArchive && locationIn(status.secondArchive) },
    ),
    wakeArchiver,
  );
  await pass.run('arbiter', planWhilePaused(seen, writes.ok && archiving.takesBackups), arbitrate);
  return pass.endEarly(PAUSED);
}
