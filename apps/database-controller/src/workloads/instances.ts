/** The StatefulSet, after all that its pods need. */
import { File } from '@howdah/agent-protocol';
import { Database } from '@howdah/api';
import { withLabels } from '@howdah/controller';
import {
  ConfigMap,
  controllerOf,
  PersistentVolumeClaim,
  Pod,
  Role,
  RoleBinding,
  ServiceAccount,
  StatefulSet,
  type Manifest,
} from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import { accounts, instanceRole, instanceRoleBinding } from '../children/access.ts';
import { instanceConfig } from '../children/instance-config.ts';
import { patroniState } from '../children/patroni-state.ts';
import { instanceImage, podSettingsOf } from '../children/pod-settings.ts';
import { podsIn, statefulSet, versionsIn } from '../children/stateful-set.ts';
import { isCalledOff } from '../model/call-off.ts';
import { hasTemplatesFor, hasWalVolume, walClaims, walVolumeOf, type Volumes } from '../model/claims.ts';
import { DATA_VOLUME, instanceLabels, namesOf } from '../model/names.ts';
import type { Settings } from '../model/settings.ts';
import { onlineUpgradeOf } from '../model/upgrade.ts';
import { readLastLeader } from '../observe/leader.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass } from '../status/pass.ts';
import { createClones, startsAlone } from './clones.ts';
import { applyArchiveServer } from './deployments.ts';

/** How long the last primary has to come back before Patroni considers the others. */
const RESERVATION_S = 600;

/** Resolves to whether this pass saw the pods against the template that is now wanted. */
export async function applyInstances(
  seen: Snapshot,
  settings: Settings,
  templates: Volumes | undefined,
  pass: Pass,
): Promise<boolean> {
  const { database, lineage, cluster, statefulSet: before } = seen;
  const { kube } = pass;
  for (const account of accounts(database)) await kube.apply(ServiceAccount, account);
  await kube.apply(Role, instanceRole(database));
  await kube.apply(RoleBinding, instanceRoleBinding(database));
  await applyInstanceConfig(seen, pass);
  await applyPatroniState(seen, settings, pass);

  const { restore, initialized, undecided, agentImage } = lineage;
  const claimName = restore?.backupId && !initialized ? restore.archive?.claimName : undefined;
  const awake = database.spec.replicas > 0 && !lineage.offline;
  const like = { image: instanceImage(database, lineage), agentImage, pods: podSettingsOf(database, lineage), awake };
  const server = claimName ? { component: 'source' as const, claimName, ...like } : undefined;
  const source = await applyArchiveServer(seen, namesOf(database).source, server, pass);

  // A restore that starts too early fails, and then sits out the kubelet's back-off.
  const isEarly = awake && (undecided || (source && !source.status?.availableReplicas));
  if (!before && (isEarly || pass.hasNameConflict)) return false;
  // The cache may still show pods that have gone, and may not yet show those that a StatefulSet has let go.
  const pods = before?.spec?.replicas ? undefined : await kube.live.list(withLabels(Pod, instanceLabels(database)));
  const hasOrphans = pods?.some((pod) => !controllerOf(pod) && !pod.metadata.deletionTimestamp) ?? false;
  if (awake && pods && !hasOrphans && (cluster.instances.length === 0 || pods.length === 0))
    await reserveLock(seen, pass);

  const wal = templates?.wal ?? walVolumeOf(database, seen.claims);
  if (before && (before.metadata.deletionTimestamp || (await letGo(before, wal !== undefined, templates, seen, pass))))
    return false;
  const wanted = statefulSet(database, lineage, cluster.leader, before, {
    data: templates?.data ?? database.spec.storage,
    wal,
  });
  if (wanted.spec?.replicas && startsAlone(seen)) wanted.spec.replicas = 1;
  await createClones(seen, podsIn(wanted), pass);
  const set = await applySet(wanted, hasOrphans, seen, pass);
  const generation = set?.metadata.generation;
  return set !== undefined && set.status?.observedGeneration === generation && generation === cluster.generation;
}

/**
 * A StatefulSet's claim templates cannot change. So for other volumes, to gain the WAL volume, or to lose one that never came, it is
 * deleted without its pods, and the next takes them up. Resolves to whether it was.
 */
async function letGo(
  set: StatefulSet,
  wantsWal: boolean,
  templates: Volumes | undefined,
  seen: Snapshot,
  { kube }: Pass,
): Promise<boolean> {
  const { database, cluster, claims } = seen;
  const unbound = walClaims(database, claims).filter(({ metadata }) => !wantsWal && !metadata.deletionTimestamp);
  for (const claim of unbound) await kube.delete(PersistentVolumeClaim, claim, { ifUnchanged: true });
  const isWhole = cluster.instances.filter(({ healthy }) => healthy).length === set.spec?.replicas;
  const mayGo = wantsWal
    ? (isWhole || !(seen.lineage.initialized || seen.lineage.undecided)) && !database.status?.operation
    : !database.status?.operation?.offline;
  const isOutdated = templates && !hasTemplatesFor(set, templates) && !database.status?.operation?.offline;
  if (hasWalVolume(set) === wantsWal ? !isOutdated : !mayGo) return false;
  await kube.live.confirm();
  await kube.delete(StatefulSet, set, { orphan: true, ifUnchanged: true });
  return true;
}

/**
 * An old leader must not bring back a plan from before there was data, or from before `restoreFrom` was corrected.
 * Nor may it lift a fence.
 */
export async function applyInstanceConfig(
  { database, lineage, configMaps, cluster }: Snapshot,
  { kube }: Pass,
): Promise<void> {
  const wanted = instanceConfig(database, lineage, cluster.instances);
  const stored = configMaps.get(wanted.metadata.name);
  const planned = !lineage.initialized;
  const replans = planned && stored && stored.data?.[File.bootstrap] !== wanted.data?.[File.bootstrap];
  if (replans && (await kube.live.confirm()).status?.initialized) return;
  const asksAnew = stored && stored.data?.[File.instanceSpec] !== wanted.data?.[File.instanceSpec];
  if (asksAnew) await kube.live.confirm([Database, database]);
  await kube.apply(ConfigMap, wanted, { over: planned || asksAnew ? (stored ?? 'absent') : undefined });
}

/** Without `standby_cluster` Patroni promotes, so an old leader must never take that out, or put it back. */
async function applyPatroniState(
  { database, configMaps }: Snapshot,
  settings: Settings,
  { kube }: Pass,
): Promise<void> {
  for (const map of patroniState(database, settings)) {
    const stored = configMaps.get(map.metadata.name);
    const [was, is] = [stored, map].map((each) => each?.metadata.annotations?.config);
    const changesRole =
      was === undefined
        ? database.status?.initialized
        : was.includes('"standby_cluster"') !== Boolean(settings.standbyCluster);
    if (is && changesRole) await kube.live.confirm([Database, database]);
    await kube.apply(ConfigMap, map, { over: is ? (stored ?? 'absent') : undefined });
  }
}

/**
 * Before stopped instances start, gives the lock to the one with the newest data. Otherwise the quickest would win.
 * If any has led since the lock was read, the write fails.
 */
export async function reserveLock({ database, claims }: Snapshot, { kube }: Pass): Promise<void> {
  const sync = await kube.live.child(ConfigMap, `${namesOf(database).scope}-sync`);
  const { leader, lock } = await readLastLeader(database, kube);
  if (!leader || !lock) return;
  const annotations = { leader, ttl: String(RESERVATION_S) };
  if (!matchesLabels(lock.metadata.annotations, annotations))
    await kube.patch(ConfigMap, lock, { metadata: { annotations } });

  // Retained volumes come with no record of which replicas were synchronous, and Patroni would then trust any.
  const hasVolume = claims.some(({ metadata }) => metadata.name === `${DATA_VOLUME}-${leader}`);
  if (sync && !sync.metadata.annotations?.leader && hasVolume)
    await kube.patch(ConfigMap, sync, { metadata: { annotations: { leader } } });
}

/**
 * Pods make volumes, which outlive everything. So the StatefulSet is made empty, and its pods and version change only
 * after a live read. A deposed leader can neither leave volumes behind a Database that is gone, nor stop one that has
 * grown, nor start the old version on data that has been converted.
 */
async function applySet(
  wanted: Manifest<StatefulSet>,
  hasOrphans: boolean,
  { database, statefulSet: before, lineage: { version, offline } }: Snapshot,
  { kube }: Pass,
): Promise<StatefulSet | undefined> {
  const hasOtherPrograms = (live: Database): boolean => onlineUpgradeOf(live)?.to !== onlineUpgradeOf(database)?.to;
  // Made empty, it would take up the pods that are running, and stop them.
  if (!before && hasOrphans) {
    const live = await kube.live.confirm();
    if (live.status?.version !== version || hasOtherPrograms(live)) return undefined;
    return kube.apply(StatefulSet, wanted, { over: 'absent' });
  }
  const empty = { ...wanted, spec: wanted.spec && { ...wanted.spec, replicas: 0 } };
  const over = before ?? (await kube.apply(StatefulSet, empty, { over: 'absent' }));
  if (podsIn(over).join() !== podsIn(wanted).join() || versionsIn(over) !== versionsIn(wanted)) {
    const live = await kube.live.confirm();
    if (live.status?.version !== version || live.status.operation?.offline !== offline) return undefined;
    if (live.status.onlyInstance !== database.status?.onlyInstance) return undefined;
    if (isCalledOff(over, live.status.operation) || hasOtherPrograms(live)) return undefined;
  }
  return kube.apply(StatefulSet, wanted, { over });
}
