import { defineKind, type ObjectOf } from 'howdah/crd';
import { z } from 'zod';

export const Bucket = defineKind({
  apiVersion: 'storage.example.com/v1alpha1',
  kind: 'Bucket',
  plural: 'buckets',
  description: 'A bucket on an S3 server.',
  spec: z.object({
    versioning: z.boolean().default(false).describe('Whether to keep the old versions of each object.'),
    deletionPolicy: z
      .enum(['Retain', 'Delete'])
      .default('Retain')
      .describe('With Delete, the bucket goes with this object, but only once it is empty.'),
  }),
  status: { bucketName: z.string().max(63).describe("The bucket's name on the server, once it exists.") },
  columns: [{ name: 'Bucket', type: 'string', jsonPath: '.status.bucketName' }],
});
export type Bucket = ObjectOf<typeof Bucket>;
