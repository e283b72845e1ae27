import { readFileSync } from 'node:fs';
import { Pool } from 'undici';

export interface Http extends AsyncDisposable {
  /** Resolves to the body, unparsed. Rejects unless the answer is a success. */
  send(method: string, path: string, body?: object, contentType?: string): Promise<string>;
}

interface Kubeconfig {
  clusters: [{ cluster: { server: string; 'certificate-authority-data': string } }];
  users: [{ user: { token: string } }];
}

/** The least that can talk to the API server of `startApiServer`, whose kubeconfig is JSON. */
export function openHttp(kubeconfig: string): Http {
  const { clusters, users } = JSON.parse(readFileSync(kubeconfig, 'utf8')) as Kubeconfig;
  const { server, 'certificate-authority-data': ca } = clusters[0].cluster;
  const pool = new Pool(server, { connect: { ca: Buffer.from(ca, 'base64') }, allowH2: false });
  const authorization = `Bearer ${users[0].user.token}`;
  return {
    async send(method, path, body, contentType = 'application/json') {
      const headers = { authorization, 'content-type': contentType };
      const response = await pool.request({ method, path, headers, body: body && JSON.stringify(body) });
      const text = await response.body.text();
      if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${text}`);
      return text;
    },
    [Symbol.asyncDispose]: () => pool.destroy(),
  };
}
