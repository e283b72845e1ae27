/** Which cluster of data a Database stands for, and the image that it runs with. */
import type { PodSettings } from '@howdah/api';
import type { Note } from './report.ts';
import type { Restore } from './restore/request.ts';

/** What this installation offers. A Database keeps what it had when it got its data, so an upgrade restarts nothing. */
export interface Images {
  byVersion: ReadonlyMap<number, string>;
  pullSecrets?: PodSettings['imagePullSecrets'];
}

export interface Lineage {
  id: string;
  version: number;
  pinnedImage: string;
  imagePullSecrets?: PodSettings['imagePullSecrets'];
  /** It has data, so no instance may ever be started empty. */
  initialized: boolean;
  restore?: Restore;
  /** It is to be restored, and from what is not known yet. */
  undecided?: boolean;
  /** The pod that was last the primary, and so has the newest data. */
  primary?: string;
  /** Every instance is to be stopped, for an upgrade. */
  offline?: boolean;
  problem?: Note;
}
