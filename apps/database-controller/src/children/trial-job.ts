/**
 * A Job whose pod is like an instance's and runs no server. If it can be admitted, placed and started beside the
 * instance, then so can the pod that is to replace that.
 */
import { Path, type RequestOf } from '@howdah/agent-protocol';
import {
  componentLabels,
  inherit,
  Label,
  placement,
  requestVariable,
  resourcesOf,
  type Database,
  type Resources,
} from '@howdah/api';
import { parseQuantity, type Container, type Job, type Manifest, type Pod, type PodSpec } from '@howdah/kube';
import { containerIn } from '../model/containers.ts';
import type { Lineage } from '../model/lineage.ts';
import { DATA_VOLUME, WAL_VOLUME } from '../model/names.ts';
import { podSettingsOf } from './pod-settings.ts';
import { instancePod } from './stateful-set.ts';

export const TRIAL_LABELS = { ...componentLabels('task'), [Label.trial]: 'true' };

/** The agent runs within these. */
const LEAST_LIMITS = { cpu: '500m', memory: '192Mi', 'ephemeral-storage': '64Mi' };

export function trialJob(
  database: Database,
  lineage: Lineage,
  { name, replaces }: { name: string; replaces: Pod },
  request: RequestOf<'check-image'>,
): Manifest<Job> {
  const settings = podSettingsOf(database, lineage);
  const labels = { ...componentLabels('task'), [Label.task]: database.metadata.name };
  const { spec = { containers: [] } } = instancePod(database, lineage, {}, false);
  // A claim that is listed decides where the pod can go. Only one that is mounted would have to be attached there.
  const claims = replaces.spec?.volumes?.filter(({ name }) => name === DATA_VOLUME || name === WAL_VOLUME) ?? [];
  const volumes = [...(spec.volumes ?? []), ...claims];
  const isMounted = (name: string): boolean =>
    volumes.some((volume) => volume.name === name && !volume.persistentVolumeClaim);

  const containers = spec.containers.map((container): Container => {
    const { name, image, imagePullPolicy, env = [], envFrom, securityContext, volumeMounts, resources } = container;
    return {
      ...{ name, image, imagePullPolicy, envFrom, securityContext },
      // A sidecar's image may not have `true`. It has been pulled and given its variables by the time that this shows.
      ...(name === 'postgres'
        ? { command: [`${Path.agent}/bin/agent`], args: ['check-image'], env: [...env, requestVariable(request)] }
        : { command: ['true'], env }),
      terminationMessagePolicy: 'FallbackToLogsOnError',
      volumeMounts: volumeMounts?.filter(({ name }) => isMounted(name)),
      resources: growth(
        resources,
        replaces.status?.containerStatuses?.find((status) => status.name === name)?.resources ??
          containerIn(replaces.spec, name)?.resources,
        settings.sidecarResources,
      ),
    };
  });
  const pod: PodSpec = {
    ...spec,
    ...placement(settings, { peers: labels }),
    restartPolicy: 'Never',
    automountServiceAccountToken: false,
    terminationGracePeriodSeconds: 5,
    initContainers: spec.initContainers?.filter(({ name }) => name !== 'prepare'),
    containers,
    volumes,
  };
  return {
    metadata: { name, ...inherit(settings, { labels: TRIAL_LABELS }) },
    // One that has failed is tried again when it has gone.
    spec: {
      backoffLimit: 0,
      ttlSecondsAfterFinished: 300,
      template: { metadata: inherit(settings, { labels }), spec: pod },
    },
  };
}

type Amounts = Partial<Record<string, string | number>>;

/** The old pod still holds its share of the node and of a quota, so the trial asks only for what the new one adds. */
export function growth(
  { requests: asked, limits }: Container['resources'] = {},
  held: Container['resources'] = {},
  sidecar?: Resources,
): Container['resources'] {
  const added = (wanted: Amounts, had?: Amounts, ...floors: (Amounts | undefined)[]): Record<string, number> =>
    Object.fromEntries(
      Object.keys(wanted).map((name) => {
        const of = (amounts?: Amounts): number => parseQuantity(amounts?.[name] ?? 0);
        return [name, Math.min(of(wanted), Math.max(of(wanted) - of(had), ...floors.map(of)))];
      }),
    );
  const least = resourcesOf(sidecar);
  // Kubernetes requests all of a limit that has no request.
  const requests = added({ ...limits, ...asked }, held.requests, least.requests);
  return resourcesOf({ requests, limits: limits && added(limits, held.limits, requests, least.limits, LEAST_LIMITS) });
}
