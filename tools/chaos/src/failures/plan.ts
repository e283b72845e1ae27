/** What passes between a trial and its clients, which run in another network namespace. */
import { z } from 'zod';

const Writer = z.object({
  name: z.string(),
  host: z.string(),
  /** `patient` is like `direct`, and has no timeouts. `beside` is on the primary's node and connects to its pod. Its commits count, and its gaps do not. */
  route: z.enum(['direct', 'patient', 'pooler', 'beside']),
  /** It turns `synchronous_commit` off, so its rows may be lost. */
  asynchronous: z.boolean().optional(),
  /** It opens a new connection for each commit. */
  reconnects: z.boolean(),
});
export type Writer = z.infer<typeof Writer>;

export const Plan = z.object({
  login: z.object({ user: z.string(), password: z.string(), database: z.string(), ca: z.string() }),
  writers: z.array(Writer),
});
export type Plan = z.infer<typeof Plan>;

export const Attempt = z.object({
  writer: z.string(),
  at: z.number(),
  id: z.string().optional(),
  /** Of a commit: when it was sent, and the version and timeline of the primary that acknowledged it. */
  sent: z.number().optional(),
  primary: z.string().optional(),
  error: z.string().optional(),
});
export type Attempt = z.infer<typeof Attempt>;
