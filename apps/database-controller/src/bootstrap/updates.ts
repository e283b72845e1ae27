/** Minor updates. A Database says when the installation offers another image, and takes it when it is allowed to. */
import { Annotation, type Database } from '@howdah/api';
import { isTrue } from '@howdah/conditions';
import { imageStatus, pinning, type Images, type Lineage } from '../model/lineage.ts';
import { onlineUpgradeOf } from '../model/upgrade.ts';
import { isOpen } from '../model/window.ts';
import { updateAvailable } from '../status/conditions.ts';
import type { Pass, Report } from '../status/pass.ts';
import type { LineagePlan } from './lineage.ts';

interface UpdatePlan extends Report {
  /** With the images that are now pinned. The instances then roll, as for any new image. */
  lineage: Lineage;
  /** For the Event, if it takes an update in this pass. */
  taken?: string;
}

export function planUpdate(database: Database, origin: LineagePlan, images: Images, now: number): UpdatePlan {
  const { metadata, spec, status } = database;
  const { lineage } = origin;
  // An upgrade by logical replication needs this release's agent and modules, and then no more restarts.
  const phase = onlineUpgradeOf(database)?.phase;
  const isHeld = spec.paused === true || (phase !== undefined && phase !== 'Preparing');
  const request = isHeld ? undefined : metadata.annotations?.[Annotation.updateRequestedAt]?.slice(0, 253);
  const asked = request !== undefined && request !== status?.updateRequestedAt;
  const open = spec.maintenanceWindow ? isOpen(spec.maintenanceWindow, now) : false;
  const hasOwnImage = spec.imageName !== undefined;
  const kept = {
    lineage,
    status: { ...origin.status, ...(asked && { updateRequestedAt: request }) },
    conditions: [updateAvailable(undefined, hasOwnImage)],
    problem: origin.problem ?? (typeof open === 'object' ? open : undefined),
  };

  const image = (hasOwnImage ? undefined : images.byVersion.get(lineage.version)) ?? lineage.pinnedImage;
  // Release 0.1.0 had no agent. Its pods must be replaced once, and so take the new image in the same roll.
  const lacksAgent = origin.status.agent?.pinnedImage === undefined;
  const hasNewImage = image !== lineage.pinnedImage;
  if (!hasNewImage && !lacksAgent && images.agent === lineage.agentImage) return kept;

  const offered = hasNewImage ? image : images.agent;
  // Nobody is watching in a window, so nothing begins there unless all is well.
  const isDue = !isHeld && (lacksAgent || phase === 'Preparing' || (open === true && isTrue(database, 'Ready')));
  if (!asked && !isDue) {
    const otherwise = spec.maintenanceWindow ? 'wait for its maintenance window' : 'set spec.maintenanceWindow';
    const offer = `${offered} is available. To take it, set the annotation ${Annotation.updateRequestedAt}, or ${otherwise}.`;
    return { ...kept, conditions: [updateAvailable(offer, hasOwnImage)] };
  }

  const pinned = pinning(image, images, lineage);
  const why = asked
    ? 'that was asked for'
    : lacksAgent
      ? 'its pods have no agent yet'
      : phase
        ? 'a major upgrade begins with the newest minor version'
        : 'its maintenance window is open';
  const back = hasNewImage ? ` To go back, set spec.imageName to ${lineage.pinnedImage}.` : '';
  return {
    ...kept,
    lineage: { ...lineage, ...pinned },
    status: { ...kept.status, ...imageStatus(pinned, images) },
    taken: `Moving to ${offered}, because ${why}.${back}`,
  };
}

export async function takeUpdate({ taken }: UpdatePlan, pass: Pass): Promise<void> {
  if (!taken) return;
  await pass.record({});
  await pass.kube.event('UpdateTaken', taken);
}
