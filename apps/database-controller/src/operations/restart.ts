/** Bringing a changed template or setting to the instances, one at a time and the primary last. */
import { instanceNames, type Database, type Operation } from '@howdah/api';
import { Pod } from '@howdah/kube';
import { whyUnhealthy, type Cluster, type Instance } from '../observe/instances.ts';
import { ordinalOf } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import type { Settings } from '../model/settings.ts';
import type { Pass } from '../status/pass.ts';

export type Step = { awaited?: Note } & (
  | { action: 'none' | 'wait' }
  | { action: 'replace' | 'restart' | 'replaceBroken'; instance: Instance }
  | { action: 'switchOver'; instance: Instance; to?: string }
);

function staysIn(database: Database): (instance: Instance) => boolean {
  const wanted = instanceNames(database);
  return ({ name }) => wanted.includes(name);
}

export function nextStep(database: Database, cluster: Cluster, settings: Settings, asked?: { to?: string }): Step {
  const { replicas } = database.spec;
  const stays = staysIn(database);
  const primary = cluster.instances.find(({ name }) => name === cluster.primary?.name);
  const others = cluster.instances.filter((instance) => stays(instance) && instance.name !== cluster.leader);
  // A deleted claim lasts as long as its pod. Where another instance has the data, a new pod gets a new volume.
  const doomed = ({ claim }: Instance): boolean => claim?.metadata.deletionTimestamp !== undefined;
  const needsPod = (instance: Instance): boolean =>
    doomed(instance) ? replicas > 1 && primary !== undefined : instance.outdated;
  const needsWork = (instance: Instance): boolean => needsPod(instance) || instance.report?.restartPending === true;
  const act = (action: 'replace' | 'restart' | 'replaceBroken', instance: Instance): Step => ({
    action,
    instance,
    awaited: { reason: 'Restarting', message: `Restarting instance "${instance.name}", to apply a change.` },
  });
  const switchOver = (instance: Instance, to?: string): Step => ({
    action: 'switchOver',
    instance,
    to,
    awaited: {
      reason: 'SwitchingOver',
      message: `Moving the primary from "${instance.name}" to ${to ? `"${to}"` : 'a replica'}.`,
    },
  });

  // Nothing can fail over until these are replaced. The leader goes first: it takes its lock up again, and all follow.
  const lockedOut = cluster.instances.filter((instance) => instance.tokenVoid && !instance.fenced);
  const first = lockedOut.find(({ name }) => name === cluster.leader) ?? lockedOut[0];
  if (first) {
    const message = `Its ServiceAccount was deleted. Replacing the pod of "${first.name}", to give it a new token.`;
    const awaited = { reason: 'ReplacingToken', message };
    const leaderHasPod = !cluster.leader || cluster.instances.some(({ name }) => name === cluster.leader);
    const mayGo = leaderHasPod && !cluster.instances.some(({ terminating }) => terminating);
    return mayGo ? { action: 'replaceBroken', instance: first, awaited } : { action: 'wait', awaited };
  }

  // The StatefulSet's controller gives up at the first pod that lacks one of its volumes, and makes none after it.
  const blocking = cluster.instances.find((instance) => stays(instance) && instance.lacksWalVolume);
  const missing = instanceNames(database).find((name) => !cluster.instances.some((instance) => instance.name === name));
  if (
    blocking &&
    !blocking.fenced &&
    // The one that was replaced before it must be back, unless this one is down anyway.
    (!blocking.ready ||
      cluster.instances.slice(0, cluster.instances.indexOf(blocking)).every(({ healthy }) => healthy)) &&
    missing &&
    ordinalOf(missing) > ordinalOf(blocking.name) &&
    !cluster.instances.some(({ terminating }) => terminating)
  )
    return act('replaceBroken', blocking);

  // A pod that a bad template keeps down is replaced as soon as the template changes. That costs nothing more.
  // While the new one fails too, it is not given to a pod that may only be down for a moment.
  const down = cluster.instances.filter(
    (instance) => stays(instance) && !instance.fenced && !(doomed(instance) ? instance.healthy : instance.ready),
  );
  const newOneFails = down.some(({ outdated }) => !outdated);
  // One that is restoring its data is left to finish.
  const lost = down.filter(
    (instance) =>
      needsPod(instance) &&
      (!instance.lacksWalVolume || instance === blocking) &&
      !instance.preparing &&
      (!newOneFails || doomed(instance) || instance.stuck),
  );
  const broken = lost.find(({ name }) => name === cluster.leader) ?? lost[0];
  if (broken && !cluster.instances.some(({ terminating }) => terminating)) return act('replaceBroken', broken);

  const unsettled = whatIsUnsettled(database, cluster, settings);
  if (unsettled !== undefined || !primary) {
    // A restart stays the operation until the instance that it last touched is back.
    const begun = database.status?.operation?.type === 'Restart' && replicas > 0;
    return { action: begun || cluster.instances.filter(stays).some(needsWork) ? 'wait' : 'none', awaited: unsettled };
  }

  // Whoever recorded a step may yet take it. Taking it for them, even if it is no longer needed, leaves them nothing to do.
  const begun = database.status?.operation?.step;
  const subject = begun && cluster.instances.find(({ pod }) => pod.metadata.uid === begun.pod.uid);
  if (subject && !subject.terminating) {
    if (begun.action === 'replace') return act('replace', subject);
    if (begun.action === 'restart' && subject.report?.restartPending) return act('restart', subject);
    const hasHeir = others.some(({ name }) => name === (begun.to ?? name));
    if (begun.action === 'switchOver' && hasHeir && subject === primary) return switchOver(subject, begun.to);
  }

  // A replica cannot run with lower limits than its primary, so lowering one starts at the primary.
  const lowering = Object.entries(primary.report?.limits ?? {}).some(
    ([name, value]) => Number(settings.parameters[name]) < value,
  );
  if (lowering && primary.report?.restartPending) return act('restart', primary);

  const replica = blocking ? others.find((other) => other === blocking) : others.findLast(needsWork);
  if (replica) return act(needsPod(replica) ? 'replace' : 'restart', replica);
  if (stays(primary) && !needsWork(primary) && !asked)
    return { action: 'none', awaited: whatIsLeaving(database, cluster) };

  const [heir] = others;
  if (!heir) return act(needsPod(primary) ? 'replace' : 'restart', primary);
  // Named, an heir costs two more seconds, for which Patroni holds back the other replicas that its commits need.
  const anyWillDo = cluster.instances.every(stays);
  // Of those that are still to be replaced, the last is in the way for the shortest time.
  const done = blocking && (others.find(({ lacksWalVolume }) => !lacksWalVolume) ?? others.at(-1));
  return switchOver(primary, asked?.to ?? done?.name ?? (anyWillDo ? undefined : heir.name));
}

function whatIsUnsettled(database: Database, cluster: Cluster, settings: Settings): Note | undefined {
  if (database.spec.replicas === 0) return whatIsLeaving(database, cluster);
  for (const name of instanceNames(database)) {
    const instance = cluster.instances.find((instance) => instance.name === name);
    if (!instance?.healthy || instance.fenced)
      return { reason: 'InstanceNotReady', message: `Waiting for instance "${name}": ${whyUnhealthy(instance)}` };
    if (instance.report?.settingsId !== settings.id)
      return { reason: 'ApplyingSettings', message: 'Waiting for the instances to load the new settings.' };
  }
  const unnamed = settings.synchrony === 'required' && cluster.primary?.synchrony !== 'on';
  // Of two instances, the replica is synchronous for two seconds before Patroni records it.
  const hasHeir = cluster.instances.some(({ name }) => name !== cluster.leader && cluster.standbys?.includes(name));
  if (unnamed || (settings.synchrony === 'preferred' && !hasHeir)) {
    return { reason: 'FormingQuorum', message: 'Waiting for Patroni to record which replicas can take over.' };
  }
  return whatLacksSlot(database, cluster);
}

/** A switchover to it would lose the slot. A pod that is about to be replaced is not waited for. */
function whatLacksSlot(database: Database, { instances, primary }: Cluster): Note | undefined {
  const slots = instances.find(({ name }) => name === primary?.name)?.report?.logicalSlots ?? [];
  for (const { name, outdated, report: { logicalSlots = slots } = {} } of instances.filter(staysIn(database))) {
    const slot = slots.find((slot) => !logicalSlots.includes(slot));
    if (slot === undefined || outdated) continue;
    const message = `Waiting for instance "${name}" to copy the logical slot "${slot}". If that lasts, "kubectl logs ${name}" says why.`;
    return { reason: 'CopyingSlot', message };
  }
  return undefined;
}

function whatIsLeaving(database: Database, { instances }: Pick<Cluster, 'instances'>): Note | undefined {
  const leaving = instances.find((instance) => !staysIn(database)(instance));
  return leaving && { reason: 'ScalingDown', message: `Waiting for instance "${leaving.name}" to stop.` };
}

export function awaitedBy(step: Step, operation: Operation | undefined): Note | undefined {
  if (!('instance' in step) || !operation || operation.type === 'Restart') return step.awaited;
  const holder =
    operation.type === 'Backup' ? `Backup "${operation.holder.name}"` : `its ${operation.type.toLowerCase()}`;
  return { reason: 'RestartQueued', message: `A restart is waiting for ${holder} to end.` };
}

/** Each act names what it expects to find, so one that comes late or twice does nothing. */
export async function takeStep(step: Step, operation: Operation, pass: Pass): Promise<void> {
  const { kube, plane } = pass;
  if (!('instance' in step) || kube.now() >= Date.parse(operation.expiresAt)) return;
  const { name, pod, target } = step.instance;
  // The cache may be behind a pod that has come up since, and then deleting it would be a restart like any other.
  if (step.action === 'replaceBroken') return kube.delete(Pod, pod, { ifUnchanged: true });

  // A compare-and-swap: two processes share the operation's id, and must not each take down an instance under it.
  const record = {
    action: step.action,
    pod: { name, uid: pod.metadata.uid },
    ...('to' in step && step.to && { to: step.to }),
  };
  await pass.record({ operation: { ...operation, step: record } });

  if (step.action === 'replace') await kube.delete(Pod, pod);
  else if (target && step.action === 'switchOver') await plane.switchOver(target, name, step.to);
  else if (target) await plane.restartIfPending(target);
}
