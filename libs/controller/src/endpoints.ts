import { once } from 'node:events';
import { createServer } from 'node:http';

export interface Answer {
  code?: number;
  contentType?: string;
  body: string;
}

/** Serves a few GET paths on a port, or nothing on port 0. */
export async function serve(port: number, paths: Record<string, () => Answer | Promise<Answer>>): Promise<Disposable> {
  const routes = new Map(Object.entries(paths));
  const server = createServer((request, response) => {
    const route =
      routes.get(request.url?.split('?', 1)[0] ?? '') ?? ((): Answer => ({ code: 404, body: 'Not found\n' }));
    Promise.resolve(route()).then(
      ({ code = 200, contentType = 'text/plain', body }) =>
        response.writeHead(code, { 'content-type': contentType }).end(body),
      () => response.writeHead(500).end(),
    );
  });
  if (port !== 0) await once(server.listen(port), 'listening');
  return { [Symbol.dispose]: () => server.close().closeAllConnections() };
}
