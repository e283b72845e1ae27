import { Database, User } from '@howdah/api';
import { isTrue, whyNot } from 'howdah/conditions';
import { ready, waiting, type Context, type Outcome } from 'howdah/controller';
import { Deployment, Service } from 'howdah/kube';
import { deployment, isRolledOut, service, type Tier } from './tier.ts';
import type { VisitorsApp } from './kind.ts';

export async function reconcile(
  { metadata: { name }, spec }: VisitorsApp,
  ctx: Context<VisitorsApp>,
  images: { backendImage: string; frontendImage: string },
): Promise<Outcome> {
  const database = await ctx.apply(Database, {
    metadata: { name },
    spec: {
      replicas: 2,
      synchronous: true,
      databases: [{ name: 'visits' }],
      storage: { size: '1Gi' },
      deletionPolicy: 'Retain',
    },
  });
  const user = await ctx.apply(User, {
    metadata: { name },
    spec: { databaseRef: { name }, roleName: 'site', grants: [{ database: 'visits', access: 'Owner' }] },
  });
  if (!isTrue(database, 'Writable')) {
    return waiting('DatabaseNotWritable', `Waiting for Database "${name}": ${whyNot(database, 'Writable')}`);
  }
  const binding = user.status?.binding?.name;
  if (!binding || !isTrue(user, 'Ready')) {
    return waiting('UserNotReady', `Waiting for User "${name}": ${whyNot(user, 'Ready')}`);
  }

  const backend: Tier = { name: `${name}-backend`, image: images.backendImage, replicas: spec.size, binding };
  const frontend: Tier = {
    name: `${name}-frontend`,
    image: images.frontendImage,
    replicas: 1,
    // The title is missing only if the webhooks are not installed.
    env: { TITLE: spec.title ?? name, BACKEND_URL: `http://${backend.name}` },
  };
  const pending: string[] = [];
  for (const tier of [backend, frontend]) {
    await ctx.apply(Service, service(tier));
    if (!isRolledOut(await ctx.apply(Deployment, deployment(tier)))) pending.push(`Deployment "${tier.name}"`);
  }
  if (pending.length > 0) return waiting('RollingOut', `Waiting for the pods of ${pending.join(' and ')}.`);

  ctx.status.set(images);
  return ready(`The page is behind Service "${frontend.name}".`);
}
