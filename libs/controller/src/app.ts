import * as z from 'zod';
import type { Controller } from './controller.ts';
import { parseSettings } from './settings.ts';
import type { Webhook } from './webhook.ts';

/** One process: its name, its own settings, and the controllers and webhooks that it runs. */
export interface App {
  /** Names its Deployment, ServiceAccount, image and Lease. */
  readonly name: string;
  /** The API group under which its finalizer and annotations are named. */
  readonly group: string;
  readonly settings: Record<string, z.ZodType>;
  /** Takes the raw values of the settings. With none, the defaults apply. */
  controllers(raw?: Record<string, unknown>): Controller[];
  webhooks(raw?: Record<string, unknown>): Webhook[];
}

export function defineApp<Shape extends Record<string, z.ZodType>>(app: {
  name: string;
  group: string;
  /** Keys are environment variables. Give each a default and a description. */
  settings: Shape;
  controllers(settings: z.output<z.ZodObject<Shape>>): Controller[];
  /** From `howdah/admission`. Manifests are derived from the list that the default settings give. */
  webhooks?(settings: z.output<z.ZodObject<Shape>>): Webhook[];
}): App {
  const settings = z.object(app.settings);
  const required = app.webhooks && settings.safeParse({}).error?.issues[0]?.path[0];
  if (required) {
    throw new Error(`Give ${String(required)} a default, or make it optional: webhooks are listed without settings.`);
  }
  return {
    ...app,
    controllers: (raw = {}) => app.controllers(parseSettings(settings, raw)),
    webhooks: (raw = {}) => app.webhooks?.(parseSettings(settings, raw)) ?? [],
  };
}
