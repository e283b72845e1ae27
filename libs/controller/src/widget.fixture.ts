import { defineKind, type ObjectOf } from '@howdah/crd';
import { ConfigMap } from '@howdah/kube';
import * as z from 'zod';
import type { Declaration } from './declaration.ts';
import { ready } from './outcome.ts';

export const GROUP = 'example.com';

export const Widget = defineKind({
  apiVersion: `${GROUP}/v1`,
  kind: 'Widget',
  plural: 'widgets',
  description: 'A colour, kept in a ConfigMap.',
  spec: z.object({ colour: z.string().max(63).default('red'), uses: z.string().max(63).optional() }),
  status: { painted: z.string().max(63) },
});
export type Widget = ObjectOf<typeof Widget>;

/** A whole small controller, with a child, a status and a finalizer. */
export const painter: Declaration<Widget> = {
  name: 'painter',
  for: Widget,
  owns: [ConfigMap],
  async reconcile({ metadata: { name }, spec: { colour } }, ctx) {
    await ctx.apply(ConfigMap, { metadata: { name }, data: { colour } });
    ctx.status.set({ painted: colour });
    return ready();
  },
  async finalize({ metadata: { name } }, ctx) {
    await ctx.prune(ConfigMap, name);
    return ready();
  },
};
