/** The painter as a process. A Widget of the colour `wet` keeps its pass waiting until the signal fires. */
import { once } from 'node:events';
import * as z from 'zod';
import { defineApp, defineController, run } from './index.ts';
import { GROUP, painter } from './widget.fixture.ts';

const controller = defineController({
  ...painter,
  async reconcile(widget, ctx) {
    if (widget.spec.colour === 'wet') {
      ctx.log.info('Waiting');
      await once(ctx.signal, 'abort');
      ctx.log.info('Interrupted');
    }
    return painter.reconcile(widget, ctx);
  },
});

const settings = { COATS: z.coerce.number().default(2).describe('How many coats.') };
await run(defineApp({ name: 'painter', group: GROUP, settings, controllers: () => [controller] }));
