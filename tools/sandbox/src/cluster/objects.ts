import { z } from 'zod';

const Condition = z.object({
  type: z.string(),
  status: z.string(),
  message: z.string().optional(),
  observedGeneration: z.number().optional(),
  lastHeartbeatTime: z.string().optional(),
});

/** The little that the sandbox reads of any object. */
const KubeObject = z.object({
  kind: z.string(),
  metadata: z.object({
    name: z.string(),
    namespace: z.string().default(''),
    generation: z.number().optional(),
    annotations: z.record(z.string(), z.string()).default({}),
  }),
  status: z.object({ conditions: z.array(Condition).default([]) }).prefault({}),
});
export type KubeObject = z.infer<typeof KubeObject>;

export const ObjectList = z.object({ items: z.array(KubeObject) });

export function readyCondition(object: KubeObject): z.infer<typeof Condition> | undefined {
  return object.status.conditions.find(({ type }) => type === 'Ready');
}
