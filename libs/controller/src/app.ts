import { z } from 'zod';
import type { Controller } from './controller.ts';
import { parseSettings } from './settings.ts';

/** One process: its name, its own settings, and the controllers that it runs. */
export interface App {
  /** Names its Deployment, ServiceAccount, image and Lease. */
  readonly name: string;
  /** The API group under which its finalizer and annotations are named. */
  readonly group: string;
  readonly settings: Record<string, z.ZodType>;
  /** Takes the raw values of the settings. With none, the defaults apply. */
  controllers(raw?: Record<string, unknown>): Controller[];
}

export function defineApp<Shape extends Record<string, z.ZodType>>(app: {
  name: string;
  group: string;
  /** Keys are environment variables. Give each a default and a description. */
  settings: Shape;
  controllers(settings: z.output<z.ZodObject<Shape>>): Controller[];
}): App {
  return { ...app, controllers: (raw = {}) => app.controllers(parseSettings(z.object(app.settings), raw)) };
}
