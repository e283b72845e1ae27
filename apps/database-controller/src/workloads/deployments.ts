/** The archive's server and the pooler. */
import type { PodSettings } from '@howdah/api';
import { ConfigMap, Deployment, PodDisruptionBudget, Service, type Manifest } from '@howdah/kube';
import { archiveDeployment, archiveService, type ArchiveServer } from '../children/archive-server.ts';
import { disruptionBudget, isLongUnready } from '../children/disruption-budget.ts';
import { isAgentProven } from '../children/pod-settings.ts';
import { poolerConfig, poolerDeployment, type Pooler } from '../children/pooler.ts';
import { service } from '../children/services.ts';
import { containerIn } from '../model/containers.ts';
import { namesOf, poolerLabels } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import { acceptPoolerParameters, poolerSettings } from '../model/pooler-parameters.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass } from '../status/pass.ts';

export async function applyArchiveServer(
  seen: Snapshot,
  name: string,
  server: ArchiveServer | undefined,
  pass: Pass,
): Promise<Deployment | undefined> {
  if (server) {
    await pass.kube.apply(Service, archiveService(seen.database, name));
    return applyDeployment(seen, archiveDeployment(seen.database, name, server), pass);
  }
  await pass.kube.prune(Deployment, name);
  await pass.kube.prune(Service, name);
  return undefined;
}

interface PoolerPods {
  image: string;
  pods: PodSettings;
}

export async function applyPoolers(seen: Snapshot, like: PoolerPods, pass: Pass): Promise<void> {
  const {
    spec: { pooler: spec },
    status,
  } = seen.database;
  const { accepted, problem } = acceptPoolerParameters(spec ?? {}, status?.poolerParameters);
  pass.note('pooler', {
    problem,
    status: { poolerParameters: Object.keys(accepted).length > 0 ? accepted : undefined },
  });
  for (const role of ['readOnlyPooler', 'pooler'] as const) {
    if (spec && (role === 'pooler' || spec.readOnly)) {
      const awaited = await applyPooler(seen, { role, spec, settings: poolerSettings(spec, accepted) }, like, pass);
      if (awaited) pass.note('pooler', { awaited });
    } else {
      for (const kind of [Service, Deployment, PodDisruptionBudget, ConfigMap])
        await pass.kube.prune(kind, namesOf(seen.database)[role]);
    }
  }
}

/** Resolves to what is awaited. */
async function applyPooler(
  seen: Snapshot,
  pooler: Pooler,
  { image, pods }: PoolerPods,
  pass: Pass,
): Promise<Note | undefined> {
  const { database, lineage, deployments, now } = seen;
  const { kube } = pass;
  const { services } = database.spec;
  const name = namesOf(database)[pooler.role];
  const selector = poolerLabels(database, pooler.role);
  await kube.apply(ConfigMap, poolerConfig(database, pooler));
  const exposure = pooler.role === 'pooler' ? services?.pooler : services?.poolerReadOnly;
  await kube.apply(Service, service(database, name, 'postgres', selector, exposure));
  // An update reaches it only once the primary runs that image.
  const running = containerIn(deployments.get(name)?.spec?.template.spec, 'pgbouncer')?.image;
  const pinnedImage = image === lineage.pinnedImage ? image : (running ?? lineage.pinnedImage);
  const {
    metadata,
    spec,
    status = {},
  } = (await applyDeployment(seen, poolerDeployment(database, pooler, { ...lineage, pinnedImage }, pods), pass)) ?? {};
  const givenUpOn = isLongUnready(database, now) ? (status.unavailableReplicas ?? 0) : 0;
  await kube.apply(PodDisruptionBudget, disruptionBudget(database, name, selector, 1 + givenUpOn));

  const { observedGeneration, replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status;
  const counts = [replicas, updatedReplicas, availableReplicas];
  if (observedGeneration === metadata?.generation && counts.every((count) => count === spec?.replicas))
    return undefined;
  return { reason: 'PoolerNotReady', message: `Waiting for the pods of its pooler, Deployment "${name}".` };
}

/** A new agent reaches these pods only once the primary runs it. One that cannot be pulled then stops a replica, and no more. */
async function applyDeployment(
  seen: Snapshot,
  wanted: Manifest<Deployment>,
  pass: Pass,
): Promise<Deployment | undefined> {
  const stored = seen.deployments.get(wanted.metadata.name);
  const agentOf = ({ spec }: Manifest<Deployment>): string | undefined =>
    containerIn(spec?.template.spec, 'install-agent')?.image;
  const isHeld = stored
    ? stored.spec?.replicas === wanted.spec?.replicas &&
      agentOf(stored) !== agentOf(wanted) &&
      !isAgentProven(seen.database, seen.lineage, seen.cluster)
    : pass.hasNameConflict;
  return isHeld ? stored : pass.kube.apply(Deployment, wanted);
}
