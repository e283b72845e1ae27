import type { Webhook } from '@howdah/controller';
import { serveFromSource } from './from-source/serve.ts';
import { Settings } from './settings.ts';
import { listen } from './start.ts';

export const server: Webhook['server'] = {
  settings: Settings.shape,
  async start(webhooks, host) {
    const settings = host.parse(Settings);
    if (settings.WEBHOOK_REGISTER) return serveFromSource(webhooks, host, settings);
    return settings.WEBHOOK_PORT === 0 ? undefined : listen(webhooks, host, settings);
  },
};
