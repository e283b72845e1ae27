import { get } from 'node:https';
import type { Access } from './credentials.ts';

/** Why the API server cannot be used yet, if so. It makes the default namespace a moment after it calls itself ready. */
export async function whyNotReady(access: Access): Promise<string | undefined> {
  return (await probe(access, '/readyz')) ?? (await probe(access, '/api/v1/namespaces/default'));
}

function probe({ url, ca, token }: Access, path: string): Promise<string | undefined> {
  const options = {
    ca,
    agent: false,
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(5000),
  };
  return new Promise((resolve) => {
    get(url + path, options, (response) => {
      response.resume();
      resolve(response.statusCode === 200 ? undefined : `${path} answers ${String(response.statusCode)}`);
    }).on('error', (error) => resolve(error.message));
  });
}
