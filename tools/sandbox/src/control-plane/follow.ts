import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { kubectlCommand } from './kubectl.ts';

const WatchEvent = z.object({ type: z.string(), object: z.unknown() });
const retryDelayMs = 1000;

/**
 * Calls `handle` for each object of a core resource and for each change, one at a time and for ever. A new watch
 * begins with every object that exists, so starting over is also how a failure is retried.
 */
export async function follow<T>(
  kubeconfig: string,
  resource: string,
  schema: z.ZodType<T>,
  handle: (object: T, isGone: boolean) => Promise<void>,
): Promise<never> {
  for (;;) {
    const [program, ...args] = kubectlCommand(kubeconfig, ['get', `--raw=/api/v1/${resource}?watch=true`]);
    const watch = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    for await (const line of createInterface({ input: watch.stdout })) {
      try {
        const { type, object } = WatchEvent.parse(JSON.parse(line));
        await handle(schema.parse(object), type === 'DELETED');
      } catch (error) {
        console.error(error);
        // Not at once: the objects behind one that always fails must get their turn.
        void setTimeout(retryDelayMs).then(() => watch.kill());
      }
    }
    await setTimeout(retryDelayMs);
  }
}
