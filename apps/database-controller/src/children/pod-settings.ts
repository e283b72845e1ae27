import { allPullSecrets, GROUP, type Database, type Location, type PodSettings } from '@howdah/api';
import type { Cluster, Instance } from '../observe/instances.ts';
import type { Lineage } from '../model/lineage.ts';
import { resourcesInForce } from '../model/resources.ts';
import { isReversible } from '../model/upgrade.ts';

/** On an instance's pod: the images that were asked for, which a webhook may have rewritten in the containers. */
export const IMAGE_NOTE = `${GROUP}/image`;
export const AGENT_NOTE = `${GROUP}/agent-image`;

/** `source` is the archive that it restores from. */
export function podSettingsOf(
  database: Database,
  lineage: Lineage,
  source: Location | undefined = lineage.restore?.archive,
): PodSettings {
  const { spec } = database;
  const { inheritedMetadata, nodeSelector, tolerations, affinity, topologySpreadConstraints } = spec;
  const { priorityClassName, podSecurityContext } = spec;
  // Azure's webhook looks only at pods with this label.
  const azure = [spec.archive, spec.secondArchive, spec.restoreFrom?.archive, spec.standbyOf?.archive, source].some(
    (at) => at?.azure?.podIdentity,
  );
  const labels = { ...inheritedMetadata?.labels, 'azure.workload.identity/use': 'true' };
  return {
    // The agent's image is always the installation's, also beside an image of the user's own.
    imagePullSecrets: allPullSecrets(spec.imagePullSecrets, lineage.imagePullSecrets),
    inheritedMetadata: azure ? { ...inheritedMetadata, labels } : inheritedMetadata,
    nodeSelector,
    tolerations,
    affinity,
    topologySpreadConstraints,
    priorityClassName,
    podSecurityContext,
    assignedIds: lineage.assignedIds,
    sidecarResources: resourcesInForce(database).sidecar,
  };
}

/** The other pods take new settings once an instance runs with them, so a bad placement stops one replica and no more. */
export function provenPodSettings(database: Database, lineage: Lineage, instances: Instance[]): PodSettings {
  const proven = !database.status?.endpoint || instances.some(({ ready, outdated }) => ready && !outdated);
  return (proven ? undefined : database.status?.pods) ?? podSettingsOf(database, lineage);
}

/** An image that comes with another version is for that version, and is taken with it. */
export function instanceImage(database: Database, { pinnedImage, version, initialized }: Lineage): string {
  const { spec, status } = database;
  // A move replaces no pod.
  if (isReversible(database)) return status?.earlierImages?.[status.upgrade?.from ?? 0] ?? pinnedImage;
  const isForOther = spec.imageName !== undefined && initialized && (spec.version ?? version) !== version;
  return (isForOther ? status?.image : spec.imageName) ?? pinnedImage;
}

/**
 * Both ends of pgBackRest's protocol must be the same version, so the archive takes a new image only once the primary
 * has. A bad one, which stops the roll at a replica, never reaches it.
 */
export function archiveImage(database: Database, lineage: Lineage, { instances, primary }: Cluster): string {
  // Jobs need the programs of the version that serves.
  if (isReversible(database)) return lineage.pinnedImage;
  const wanted = instanceImage(database, lineage);
  const running = instances.find(({ name }) => name === primary?.name)?.pod.metadata.annotations?.[IMAGE_NOTE];
  return lineage.initialized && running !== wanted ? (database.status?.image ?? wanted) : wanted;
}

/** Whether the primary has started with the pinned agent. While asleep, there is nothing for a bad one to disturb. */
export function isAgentProven(
  { spec }: Database,
  { initialized, agentImage }: Lineage,
  { instances, primary }: Cluster,
): boolean {
  const hasIt = ({ name, pod }: Instance): boolean =>
    name === primary?.name && pod.metadata.annotations?.[AGENT_NOTE] === agentImage;
  return !initialized || (spec.replicas === 0 && instances.length === 0) || instances.some(hasIt);
}
