/** What the controller asks of the agents beside the instances, in a mounted file, and what each says of that. */
import * as z from 'zod';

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

export const InstanceSpec = z.object({
  /** A digest of the rest. */
  version: z.string(),
  /** The instances on which PostgreSQL must not run. */
  fenced: z.array(z.string()),
  rewind: RewindSpec.optional(),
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
