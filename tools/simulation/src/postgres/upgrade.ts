/** The agent's `check-upgrade`, `convert-data`, `finish-upgrade` and `matchVersion`. */
import { JOBS } from '@howdah/agent-protocol';
import type { Pod } from '@howdah/kube';
import type { Program } from '../cluster/kubelet.ts';
import { claimsOf, envOf, requestOf } from '../cluster/pods.ts';
import type { Plane } from './plane.ts';
import { copyOf, type Volume } from './storage.ts';
import { newVersionOf } from './subscribers.ts';
import { onPrimary, TaskJob } from './task-job.ts';

const LOCK_RETRY_MS = 500;

/** Neither the check nor the statistics change anything that is simulated. */
export function visitPrimary(plane: Plane, pod: Pod): ReturnType<Program> {
  return onPrimary(plane, pod, (job) => job.work([]));
}

/** Only its turn as the one operation is simulated, and not what it stores. */
export function backUpSubscriber(plane: Plane, pod: Pod): ReturnType<Program> {
  return onPrimary(plane, pod, (job) => job.work([]), requestOf(pod, JOBS['back-up-subscriber']).primaryHost);
}

export function convertData(plane: Plane, pod: Pod): ReturnType<Program> {
  const { world, storage, upgrades } = plane;
  const job = new TaskJob(plane, pod);
  const version = requestOf(pod, JOBS['convert-data']).newVersion;

  function convert(volume: Volume): void {
    if (volume.locked) {
      job.atEnd(world.clock.after(LOCK_RETRY_MS, () => convert(volume)));
      return;
    }
    volume.locked = true;
    job.atEnd(() => (volume.locked = false));
    const { data } = volume;
    if (volume.converted) {
      job.work([]);
      return;
    }
    if (!data || volume.standby || data.version >= version) {
      job.fail({ cause: 'the primary moved as the instances were stopping', reason: 'Refused' });
      return;
    }

    job.atEnd(upgrades.beginConversion(pod, volume, data));
    const rename = (): undefined => {
      const converted = { ...copyOf(data), version, systemId: storage.newSystemId(), timeline: 1 };
      volume.converted = { data: converted, asOf: data.timeline };
      world.note(`${pod.metadata.name} has converted the data`);
    };
    // It can still be killed once the converted data has its name.
    job.work([rename, () => undefined]);
  }

  const volume = storage.mount(claimsOf(pod.spec)[0]);
  upgrades.conversionStarts(pod);
  // Without its claim, the pod stays pending.
  if (volume) convert(volume);
  return job;
}

/** Leaves the volume with data of the pod's version, or with none. False if its data is newer, so that it cannot start. */
export function settleVersion({ world, upgrades, subscribers }: Plane, pod: Pod, volume: Volume): boolean {
  const hasBoth = newVersionOf(pod) !== undefined;
  const wanted = hasBoth ? subscribers.settle(pod, volume) : Number(envOf(pod, 'POSTGRES_VERSION'));
  const { data, converted } = volume;
  upgrades.instanceStarts(pod, wanted);
  if (data && data.version > wanted && !hasBoth) return false;

  if (data?.version === wanted) {
    if (converted) world.count('conversions taken back');
    volume.converted = undefined;
  } else if (data) {
    upgrades.setsAside(pod, data);
    if (!converted) world.count('old data set aside');
    volume.data = undefined;
  }
  if (!volume.data && converted?.data.version === wanted) {
    upgrades.takesUp(pod, converted.data);
    volume.data = converted.data;
    volume.converted = undefined;
    volume.standby = false;
  }
  return true;
}
