/** Which cluster of data a Database stands for, and the images that it runs with. */
import type { PodSettings } from '@howdah/api';
import type { Restore } from './restore-request.ts';

const MOST_PULL_SECRETS = 16;

/** What this installation offers. A Database keeps what it had when it got its data, so an upgrade restarts nothing. */
export interface Images {
  byVersion: ReadonlyMap<number, string>;
  agent: string;
  pullSecrets?: PodSettings['imagePullSecrets'];
}

export interface Pinned {
  pinnedImage: string;
  agentImage: string;
  imagePullSecrets?: PodSettings['imagePullSecrets'];
}

export interface Lineage extends Pinned {
  id: string;
  version: number;
  /** It has data, so no instance may ever be started empty. */
  initialized: boolean;
  restore?: Restore;
  /** It is to be restored, and from what is not known yet. */
  undecided?: boolean;
  /** The pod that was last the primary, and so has the newest data. */
  primary?: string;
  /** The cluster chooses its pods' uid. That owns the data, so this is decided once. */
  assignedIds?: boolean;
  /** Every instance is to be stopped, for an upgrade. */
  offline?: boolean;
}

/** With the installation's agent. Until a roll has ended, pods of the old images may have to be pulled too. */
export function pinning(image: string, { agent, pullSecrets = [] }: Images, { imagePullSecrets = [] }: Pinned): Pinned {
  const names = new Set([...pullSecrets, ...imagePullSecrets].map(({ name }) => name));
  const secrets = [...names].slice(0, MOST_PULL_SECRETS).map((name) => ({ name }));
  return { pinnedImage: image, agentImage: agent, imagePullSecrets: secrets.length > 0 ? secrets : undefined };
}

/** As status keeps them. Jobs get the installation's agent, so that a fix reaches them with no restart. */
export function imageStatus(
  { agentImage, ...pinned }: Omit<Pinned, 'agentImage'> & Partial<Pinned>,
  { agent, pullSecrets }: Images,
): Pick<Pinned, 'pinnedImage' | 'imagePullSecrets'> & {
  agent: { image: string; imagePullSecrets: Pinned['imagePullSecrets']; pinnedImage?: string };
} {
  const { pinnedImage, imagePullSecrets } = pinned;
  return {
    pinnedImage,
    imagePullSecrets,
    agent: { image: agent, imagePullSecrets: pullSecrets, pinnedImage: agentImage },
  };
}
