/**
 * The part of an upgrade for which the instances are stopped. Its Job leaves both versions' data on the primary's
 * volume, and one write of `status.version` chooses the new. Until then, whatever goes wrong, the old one starts again.
 */
import { Database } from '@howdah/api';
import { withLabels } from '@howdah/controller';
import { ConfigMap, Pod, StatefulSet } from '@howdah/kube';
import { patroniMapNames } from '../children/patroni-state.ts';
import { imageStatus, pinning } from '../model/lineage.ts';
import { instanceLabels, namesOf } from '../model/names.ts';
import { readLastLeader } from '../observe/leader.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass } from '../status/pass.ts';
import { planUpgrade } from './upgrade.ts';

/**
 * The instance whose data is to be converted, once all have stopped. Every read is live: the primary can move until
 * the last pod has gone, and only its data has every commit.
 */
export async function chooseInstance({ database, cluster }: Snapshot, pass: Pass): Promise<string | undefined> {
  const { live } = pass.kube;
  const upgrade = database.status?.upgrade;
  if (upgrade?.phase !== 'Converting' || cluster.instances.length > 0) return undefined;
  const set = await live.child(StatefulSet, namesOf(database).instances);
  if (set?.spec?.replicas !== 0 || set.status?.observedGeneration !== set.metadata.generation) return undefined;
  if ((await live.list(withLabels(Pod, instanceLabels(database)))).length > 0) return undefined;
  const instance = upgrade.instance ?? (await readLastLeader(database, pass.kube)).leader;

  // Patroni's records are erased before the commit, which can still fail. Status is then all that knows who led last.
  await pass.record({ primary: instance, upgrade: { ...upgrade, instance } });
  return instance;
}

/** Takes the new version for good, if a conversion that is still wanted has succeeded. Resolves to whether it did. */
export async function commitConversion(seen: Snapshot, pass: Pass): Promise<boolean> {
  const { database, lineage, images, taskJob } = seen;
  if (!database.status?.operation?.offline || taskJob.state !== 'succeeded') return false;
  const { progress } = planUpgrade(seen, false);
  const image = progress && images.byVersion.get(progress.to);
  if (progress?.phase !== 'Converting' || !image) return false;

  // To Patroni the converted data is another cluster. Read before the Database, these cannot be the new one's records.
  const { kube } = pass;
  const maps = await Promise.all(patroniMapNames(database).map((name) => kube.live.child(ConfigMap, name)));
  await kube.live.confirm([Database, database]);
  for (const map of maps) {
    const records = Object.keys(map?.metadata.annotations ?? {}).filter((key) => key !== 'config');
    const annotations = Object.fromEntries(records.map((key) => [key, null]));
    if (map && records.length > 0) await kube.patch(ConfigMap, map, { metadata: { annotations } });
  }

  await pass.record({
    version: progress.to,
    earlierImages: { ...database.status.earlierImages, [progress.from]: database.status.image ?? lineage.pinnedImage },
    ...imageStatus(pinning(image, images, lineage), images),
    upgrade: { ...progress, phase: 'Finishing' },
    primary: progress.instance,
    timeline: undefined,
    operation: undefined,
  });
  return true;
}
