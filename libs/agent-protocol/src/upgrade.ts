/** A major upgrade by logical replication: what the controller asks of the instances, and what each says of that. */
import * as z from 'zod';

/**
 * Annotations of Patroni's ConfigMap `-config`. One compare-and-swap there sets `version` and Patroni's own system
 * identifier, and so is the move. Anyone can rule out a move that has not happened, by writing `ended`.
 */
export const MoveNote = { version: 'howdah.dev/version', ended: 'howdah.dev/move-ended' } as const;

export const UpgradeSpec = z.object({
  /** With another, the agents begin afresh. */
  id: z.string(),
  /** The version that is to serve. The other one is kept current. */
  version: z.int(),
  /** Of every instance that there should be. Empty while one has no pod. */
  addresses: z.record(z.string(), z.string()),
  /** The new version is to be backed up to this archive, so its WAL must go there. */
  archiveId: z.string().optional(),
  /** The move is to happen now, provided that the ConfigMap still has this resourceVersion. */
  move: z.string().optional(),
});
export type UpgradeSpec = z.infer<typeof UpgradeSpec>;

export const UpgradeReport = z.object({
  id: z.string(),
  /** `Ready`: the primary could move. `Moving` and `Stopped` are before and after it has stopped serving. */
  state: z.enum(['Copying', 'Following', 'Ready', 'Moving', 'Stopped', 'Failed']),
  /** What it is doing or waiting for, or why it has failed, as the end of a sentence. */
  message: z.string().max(800).optional(),
  /** Why the last move did not happen. */
  setback: z.string().max(800).optional(),
  /** The primary's subscriber, once the replicas may copy that. */
  subscriber: z.string().optional(),
  /** An id for the stanza that takes the WAL of the primary's subscriber, once that is ready for a backup. */
  stanza: z.string().max(64).optional(),
});
export type UpgradeReport = z.infer<typeof UpgradeReport>;
