/** What the controller asks of the agents beside the instances, in a mounted file, and what each says of that. */
import * as z from 'zod';
import { UpgradeReport, UpgradeSpec } from './upgrade.ts';

export const RewindSpec = z.object({
  id: z.string().regex(/^\w+$/),
  time: z.string(),
  /** The instance that restores. The others copy from it. */
  restoreOn: z.string(),
  /** The data is swapped only while this instance is still the primary on this timeline. */
  primary: z.string(),
  timeline: z.int(),
  addresses: z.record(z.string(), z.string()),
  /** Every instance has the restored data, and is now to take it. */
  swap: z.boolean(),
});
export type RewindSpec = z.infer<typeof RewindSpec>;

export const StandbySpec = z.object({
  /** A digest of the rest. */
  id: z.string(),
  phase: z.enum(['Checking', 'Demoting', 'Following', 'Waiting', 'Promoting']),
  source: z.string().optional(),
  archiveId: z.string().optional(),
  address: z.object({ host: z.string(), port: z.int() }).optional(),
});
export type StandbySpec = z.infer<typeof StandbySpec>;

/** What the leader has found of its source. */
export const StandbyReport = z.object({
  /** Of the spec that this answers. */
  id: z.string(),
  timeline: z.int(),
  /** How far it has replayed. */
  position: z.int(),
  streaming: z.boolean(),
  currentAsOf: z.iso.datetime().optional(),
  lagBytes: z.int().optional(),
  limits: z.record(z.string(), z.int()),
  /** Why it cannot follow. */
  fault: z
    .object({
      code: z.enum(['SourceUnreachable', 'SourceUnknown', 'SourceUpgraded', 'SourceDiverged', 'ReplayStopped']),
      message: z.string(),
    })
    .optional(),
  /** What fails without keeping it from following. */
  warning: z.string().optional(),
  /** Its own, once all of its WAL is archived. Null if that does not end with a shutdown. */
  demotion: z.string().nullish(),
  sourceDemotion: z.string().optional(),
});
export type StandbyReport = z.infer<typeof StandbyReport>;

/** A demoted primary's word that its WAL ends here, and that it leaves the writes to that Database. */
export function demotionAt({ timeline, position }: { timeline: number; position: number }, successor: string): string {
  return `${timeline} ${position} ${successor}`;
}

export const InstanceSpec = z.object({
  /** A digest of the rest. */
  version: z.string(),
  /** The instances on which PostgreSQL must not run. */
  fenced: z.array(z.string()),
  rewind: RewindSpec.optional(),
  standby: StandbySpec.optional(),
  upgrade: UpgradeSpec.optional(),
  /** An upgrade may yet switch over, so the tables that it has made logged stay so. */
  keepsLogged: z.boolean().optional(),
  /** The upgrade to this version is done, so the data from before it may go. */
  upgradedTo: z.int().optional(),
});
export type InstanceSpec = z.infer<typeof InstanceSpec>;

/** The answer to `GET /status`. */
export const InstanceStatus = z.object({
  /** Of the spec that the agent has read. */
  version: z.string().optional(),
  /** PostgreSQL has stopped, because it is fenced. */
  fenced: z.boolean(),
  /** The last rewind that its data has come of. */
  rewoundBy: z.string().optional(),
  /** Of that rewind: a time after the last commit on the old data, and before any on the new. */
  swapTime: z.iso.datetime().optional(),
  standby: StandbyReport.optional(),
  upgrade: UpgradeReport.optional(),
  /** Its volume says whose it is, so a clone of it would be known for one. */
  canBeCloned: z.boolean().optional(),
  rewind: z
    .object({
      id: z.string(),
      state: z.enum(['Restoring', 'Restored', 'Swapping', 'Swapped', 'Failed']),
      /** Why it failed. */
      message: z.string().max(800).optional(),
    })
    .optional(),
});
export type InstanceStatus = z.infer<typeof InstanceStatus>;
