import { Database, User } from '@howdah/api';
import { defineApp, defineController } from 'howdah/controller';
import { Deployment, Service } from 'howdah/kube';
import { z } from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { reconcile } from './visitors-app/reconcile.ts';
import { GROUP, VisitorsApp } from './visitors-app/kind.ts';
import { webhooks } from './visitors-app/webhooks.ts';

const imageOf = (part: string): z.ZodDefault<z.ZodString> =>
  z.string().max(512).default(`localhost/visitors-site/${part}:${manifest.version}`).describe(`The ${part}'s image.`);

export const app = defineApp({
  name: 'visitors-site',
  group: GROUP,
  settings: { RELATED_IMAGE_BACKEND: imageOf('backend'), RELATED_IMAGE_FRONTEND: imageOf('frontend') },
  controllers: ({ RELATED_IMAGE_BACKEND: backendImage, RELATED_IMAGE_FRONTEND: frontendImage }) => [
    defineController({
      name: 'visitorsapp',
      for: VisitorsApp,
      owns: [Database, User, Deployment, Service],
      reconcile: (site, ctx) => reconcile(site, ctx, { backendImage, frontendImage }),
    }),
  ],
  webhooks: () => webhooks,
});
