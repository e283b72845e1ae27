import { chmod } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { Path } from '@howdah/agent-protocol';
import { ifMissing } from '../files.ts';
import { log } from '../log.ts';
import { endMove, takeRecordedData } from '../online-upgrade/record.ts';
import { undoHalfSwap } from '../rewind/folders.ts';
import { usageOf } from '../server.ts';
import { matchVersion } from '../upgrade/match-version.ts';
import { holdFromStart } from './hold.ts';
import { self } from './self.ts';
import { isFenced, readSpec } from './spec.ts';
import { moveWal } from './wal-volume.ts';

const LEAST_FREE_BYTES = 2 ** 20;
/** Longer than the controller takes to look, and shorter than the liveness probe allows. */
const WAIT_FOR_ROOM_MS = 30_000;

/** At each start of the main container, before Patroni. */
export async function checkVolume(): Promise<void> {
  await holdFromStart(isFenced(readSpec()));
  await undoHalfSwap();
  if (self.otherVersion) await takeRecordedData(await endMove());
  await matchVersion(self.version);
  await moveWal();
  // The kubelet may open the directory to the pod's group when it mounts the volume, and PostgreSQL refuses that.
  await chmod(Path.data, 0o700).catch(ifMissing);

  // On a full volume Patroni may exit at once. The agent would go with it, before it had told the controller.
  if (await hasRoom()) return;
  log('The volume is full. Waiting for it to grow.', 'WARNING');
  const deadline = Date.now() + WAIT_FOR_ROOM_MS;
  while (Date.now() < deadline && !(await hasRoom())) await setTimeout(500);
}

async function hasRoom(): Promise<boolean> {
  const usages = await Promise.all([usageOf(Path.volume), usageOf(Path.walVolume).catch(ifMissing)]);
  return usages.every((usage) => !usage || usage.capacityBytes - usage.usedBytes >= LEAST_FREE_BYTES);
}
