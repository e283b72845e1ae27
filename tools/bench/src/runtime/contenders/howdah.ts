import { defineApp, defineController, ready, run } from '@howdah/controller';
import { ConfigMap } from '@howdah/kube';
import { Widget } from '../widget.ts';
import { announce, WORKERS } from './assignment.ts';

const objects = Number(process.env.OBJECTS);
let begun = 0;
let ended = 0;

const painter = defineController({
  name: 'painter',
  for: Widget,
  owns: [ConfigMap],
  concurrency: WORKERS,
  async reconcile({ metadata: { name }, spec: { colour } }, ctx) {
    if (++begun === 1) announce('working');
    await ctx.apply(ConfigMap, { metadata: { name }, data: { colour } });
    ctx.status.set({ painted: colour });
    if (++ended === objects) announce('swept');
    return ready();
  },
});

announce('loaded');
await run(defineApp({ name: 'painter', group: 'example.com', settings: {}, controllers: () => [painter] }));
