import { defineApp } from 'howdah/controller';
import { z } from 'zod';
import { bucketController } from './bucket/controller.ts';
import { connectToS3, S3Settings } from './bucket/s3.ts';

export const app = defineApp({
  name: 'bucket',
  group: 'storage.example.com',
  settings: {
    ...S3Settings.shape,
    CHECK_SECONDS: z.coerce.number().min(1).max(86_400).default(300).describe('How often to look for drift.'),
  },
  controllers: (settings) => [bucketController(connectToS3(settings), settings.CHECK_SECONDS * 1000)],
});
