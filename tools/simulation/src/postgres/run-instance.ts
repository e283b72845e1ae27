/** The agent's `prepare` and `run-instance`. */
import { Bootstrap, File, type Failure, type RestorePlan } from '@howdah/agent-protocol';
import { Label } from '@howdah/api';
import { ConfigMap, decodeSecret, Deployment, PersistentVolumeClaim, Secret, type Pod } from '@howdah/kube';
import { setPodStatus, type Program } from '../cluster/kubelet.ts';
import { claimsOf, envOf } from '../cluster/pods.ts';
import { named } from '../world.ts';
import { Instance } from './instance.ts';
import type { Plane } from './plane.ts';
import { copyOf, emptyData, type Data } from './storage.ts';
import { settleVersion } from './upgrade.ts';

const RETRY_MS = 3000;

export function runInstance(plane: Plane, pod: Pod): ReturnType<Program> {
  const { world, storage, agents } = plane;
  const volumes = pod.spec?.volumes ?? [];
  const secretName = volumes.find(({ secret }) => secret)?.secret?.secretName ?? '';
  const configName = volumes.find(({ configMap }) => configMap)?.configMap?.name ?? '';
  let running: { instance: Instance; stop: (how?: 'abruptly') => void } | undefined;
  let cancel = world.clock.after(0, prepare);

  function exited(exitCode: number, message?: string): Pod['status'] {
    const container = { name: 'prepare', image: '', imageID: '', ready: false, restartCount: 0 };
    return { initContainerStatuses: [{ ...container, state: { terminated: { exitCode, message } } }] };
  }

  function prepare(): void {
    cancel = world.clock.after(RETRY_MS, prepare);
    const config = world.server.get(ConfigMap, named(configName));
    const secret = world.server.get(Secret, named(secretName));
    const volume = storage.mount(claimsOf(pod.spec)[0]);
    if (!config || !secret || !volume || volume.locked || !settleVersion(plane, pod, volume)) return;

    const json = volume.data ? undefined : config.data?.[File.bootstrap];
    const plan = json === undefined ? undefined : Bootstrap.parse(JSON.parse(json));
    if (plan?.instance === pod.metadata.name) {
      const source = plan.restore;
      const version = Number(envOf(pod, 'POSTGRES_VERSION'));
      if (source !== 'undecided')
        volume.data = source
          ? restore(plane, pod, source)
          : plan.clone
            ? clone(plane, pod)
            : emptyData(version, storage.newSystemId());
      if (volume.data && plan.standby) Object.assign(volume.data, { isStandby: true, lineage: 'of its source' });
      if (source === 'undecided' || !volume.data) {
        const failure: Failure = { code: source === 'undecided' ? 'Undecided' : 'Error', message: 'it cannot restore' };
        setPodStatus(world, pod, exited(1, JSON.stringify(failure)));
        return;
      }
      volume.data.restoredFrom = source?.backupId;
      world.note(`${pod.metadata.name} ${source ? `restores ${source.backupId}` : 'runs initdb'}`);
    }

    cancel();
    volume.locked = true;
    const instance = new Instance(world, pod, volume, decodeSecret(secret)['ca.crt']);
    const main = { name: 'postgres', image: '', imageID: '', ready: false, restartCount: 0, state: { running: {} } };
    setPodStatus(world, pod, { ...exited(0), containerStatuses: [main], phase: 'Running', podIP: instance.address });
    running = { instance, stop: agents.start(instance) };
  }

  return {
    stop(how) {
      cancel();
      if (!running) return;
      running.stop(how);
      running.instance.volume.locked = false;
    },
  };
}

function restore({ world, storage }: Plane, pod: Pod, source: RestorePlan): Data | undefined {
  const server = world.server.get(Deployment, named(`${pod.metadata.labels?.[Label.database] ?? ''}-source`));
  const archive = server?.status?.availableReplicas
    ? storage.mount(claimsOf(server.spec?.template.spec)[0])
    : storage.bucket(source.archiveId);
  const copy = archive?.copies.find(({ id, stanza }) => id === source.backupId && stanza === source.lineage);
  if (copy) world.count('restores');
  return copy && copyOf(copy.data);
}

/** A real one is made with its claim, and this one only when it is first mounted. */
function clone({ world, storage }: Plane, pod: Pod): Data | undefined {
  const claim = world.server.get(PersistentVolumeClaim, named(claimsOf(pod.spec)[0] ?? ''));
  const data = storage.mount(claim?.spec?.dataSource?.name)?.data;
  if (data) world.count('volumes cloned');
  return data && { ...copyOf(data), isStandby: false };
}
