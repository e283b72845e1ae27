/** Applying the children that run. Each group goes by itself, so a refused Service holds up no restart or repair. */
import type { Location } from '@howdah/api';
import { PodDisruptionBudget, Service } from '@howdah/kube';
import { RESIZED_AT, type ArchiveServer } from '../children/archive-server.ts';
import { disruptionBudget, mostUnavailable } from '../children/disruption-budget.ts';
import { archiveImage, provenPodSettings } from '../children/pod-settings.ts';
import { services } from '../children/services.ts';
import { awaitsRemountSince, type Volumes } from '../model/claims.ts';
import type { Lineage } from '../model/lineage.ts';
import { instanceLabels, namesOf } from '../model/names.ts';
import type { Settings } from '../model/settings.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';
import { tendSnapshots } from './clones.ts';
import { applyArchiveServer, applyPoolers } from './deployments.ts';
import { applyInstances } from './instances.ts';

interface WorkloadsPlan extends Report {
  /** With the lineage as this pass has found it. */
  seen: Snapshot;
  settings: Settings;
  /** For the archive's server and for Jobs. */
  image: string;
  hasArchiveVolume: boolean;
  templates?: Volumes;
  /** This pass saw the pods against the template that is now wanted. */
  current: boolean;
}

const UPDATING = { reason: 'Updating', message: 'Waiting for Kubernetes to take up the change.' };

export function planWorkloads(
  seen: Snapshot,
  lineage: Lineage,
  settings: Settings,
  archive: Location | undefined,
  templates?: Volumes,
): WorkloadsPlan {
  const image = archiveImage(seen.database, lineage, seen.cluster);
  const [missing] = seen.missingVolumes;
  return {
    hint: missing && `spec.volumes names the ${missing.kind.kind} "${missing.name}", which does not exist.`,
    seen: { ...seen, lineage },
    settings,
    image,
    hasArchiveVolume: archive?.claimName !== undefined,
    templates,
    current: false,
  };
}

export async function applyWorkloads(plan: WorkloadsPlan, pass: Pass): Promise<Partial<WorkloadsPlan>> {
  const { seen, settings, image, hasArchiveVolume } = plan;
  const { database, lineage, cluster, now } = seen;
  const names = namesOf(database);
  const attempt = <Result>(act: () => Promise<Result>): Promise<Result | undefined> => pass.attempt('workloads', act);

  for (const service of services(database)) await attempt(() => pass.kube.apply(Service, service));
  const budget = disruptionBudget(
    database,
    names.budget,
    instanceLabels(database),
    mostUnavailable(database, cluster.instances, now),
  );
  await attempt(() => pass.kube.apply(PodDisruptionBudget, budget));
  const current = (await attempt(() => applyInstances(seen, settings, plan.templates, pass))) ?? false;

  await attempt(() => tendSnapshots(seen, pass));
  const pods = provenPodSettings(database, lineage, current ? cluster.instances : []);
  // An instance archives its last WAL as it stops.
  const awake = database.spec.replicas > 0 || cluster.instances.length > 0;
  const { agentImage } = lineage;
  const resizedAt =
    awaitsRemountSince(seen.archiveClaim, now) ??
    seen.deployments.get(names.archive)?.spec?.template.metadata?.annotations?.[RESIZED_AT];
  const server: ArchiveServer = {
    component: 'archive',
    claimName: names.archiveClaim,
    image,
    agentImage,
    pods,
    awake,
    resizedAt,
  };
  await attempt(() => applyArchiveServer(seen, names.archive, hasArchiveVolume ? server : undefined, pass));
  await pass.attempt('pooler', () => applyPoolers(seen, { image, pods }, pass));
  return { current, status: { image, pods }, awaited: current ? undefined : UPDATING };
}
