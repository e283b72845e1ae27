import { GROUP, type Database, type PodSettings } from '@howdah/api';
import type { Cluster, Instance } from '../instances.ts';
import type { Lineage } from '../lineage.ts';
import { resourcesInForce } from '../resources.ts';

/** On an instance's pod: the image that was asked for, which a webhook may have rewritten in the container. */
export const IMAGE_NOTE = `${GROUP}/image`;

export function podSettingsOf(database: Database, lineage: Lineage): PodSettings {
  const { spec } = database;
  const { inheritedMetadata, nodeSelector, tolerations, affinity, topologySpreadConstraints } = spec;
  const { priorityClassName, imagePullSecrets = lineage.imagePullSecrets } = spec;
  return {
    imagePullSecrets,
    inheritedMetadata,
    nodeSelector,
    tolerations,
    affinity,
    topologySpreadConstraints,
    priorityClassName,
    sidecarResources: resourcesInForce(database).sidecar,
  };
}

/** The other pods take new settings once an instance runs with them, so a bad placement stops one replica and no more. */
export function provenPodSettings(database: Database, lineage: Lineage, instances: Instance[]): PodSettings {
  const proven = !database.status?.endpoint || instances.some(({ ready, outdated }) => ready && !outdated);
  return (proven ? undefined : database.status?.pods) ?? podSettingsOf(database, lineage);
}

export function instanceImage({ spec }: Database, { pinnedImage }: Lineage): string {
  return spec.imageName ?? pinnedImage;
}

/**
 * Both ends of pgBackRest's protocol must be the same version, so the archive takes a new image only once the primary
 * has. A bad one, which stops the roll at a replica, never reaches it.
 */
export function archiveImage(database: Database, lineage: Lineage, { instances, primary }: Cluster): string {
  const wanted = instanceImage(database, lineage);
  const running = instances.find(({ name }) => name === primary?.name)?.pod.metadata.annotations?.[IMAGE_NOTE];
  return lineage.initialized && running !== wanted ? (database.status?.image ?? wanted) : wanted;
}
