import { defineKind } from 'howdah/crd';
import { z } from 'zod';

export const WebApp = defineKind({
  apiVersion: 'samples.example.com/v1alpha1',
  kind: 'WebApp',
  plural: 'webapps',
  description: 'Replicas of one image, kept running by a Deployment.',
  spec: z.object({
    image: z.string().max(255).regex(/^\S+$/).describe('The image, without its tag.'),
    tag: z
      .string()
      .regex(/^\w[\w.-]*$/)
      .max(128)
      .default('latest')
      .describe("The image's tag."),
    replicas: z.int().min(0).max(100).default(1).describe('How many pods to run.'),
  }),
  status: { availableReplicas: z.int().describe('How many pods are available.') },
  columns: [{ name: 'Available', type: 'integer', jsonPath: '.status.availableReplicas' }],
});
