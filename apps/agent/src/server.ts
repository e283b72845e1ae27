/** The agent's HTTP server. Anyone may call it, so it only ever reports. */
import { statfs } from 'node:fs/promises';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { VolumeUsage } from '@howdah/agent-protocol';

export interface Answer {
  status?: number;
  type?: string;
  body?: string;
}

export type Route = (request: IncomingMessage) => Promise<Answer>;

/** Rejects if the port cannot be had, and otherwise serves for ever. */
export async function serve(port: number, routes: Record<string, Route>): Promise<void> {
  const byPath = new Map(Object.entries(routes));
  const server = createServer({ requestTimeout: 30_000, headersTimeout: 10_000 }, (request, response) => {
    const answer =
      byPath.get(request.url?.replace(/\?.*/, '') ?? '')?.(request) ?? Promise.resolve<Answer>({ status: 404 });
    void answer
      .catch((): Answer => ({ status: 503 }))
      .then(({ status = 200, type = 'application/json', body }) =>
        response.writeHead(status, { 'content-type': type }).end(body),
      );
  });
  // A client that never reads its answer would hold that for ever.
  server.setTimeout(30_000);
  await once(server.listen(port), 'close');
}

/** Callers that arrive while it runs share its answer. No number of them can then pile up work. */
export function oneAtATime<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<Result> | undefined;
  return () => (running ??= work().finally(() => (running = undefined)));
}

/** The blocks that are kept for root are of no use to PostgreSQL. */
export async function usageOf(volume: string): Promise<VolumeUsage> {
  const { blocks, bfree, bavail, bsize } = await statfs(volume);
  return { usedBytes: (blocks - bfree) * bsize, capacityBytes: (blocks - bfree + bavail) * bsize };
}

export function usageRoute(volume: string): () => Promise<Answer> {
  return oneAtATime(async () => ({ body: JSON.stringify(await usageOf(volume)) }));
}
