import { readFileSync } from 'node:fs';
import type { RequestOptions } from 'node:https';
import { dirname, delimiter, join, resolve } from 'node:path';
import { homedir } from 'node:os';
import type { ConnectionOptions } from 'node:tls';
import type { Clock } from '@howdah/clock';
// Imported by itself, so that a bundle can leave out the package's generated API classes.
import { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import * as z from 'zod';

export interface Credentials {
  headers: Record<string, string>;
  tls: Pick<ConnectionOptions, 'ca' | 'cert' | 'key' | 'servername' | 'rejectUnauthorized'>;
}

/** Projected tokens are replaced long before they expire, so a minute of staleness is safe. */
const REUSE_MS = 60_000;

/** Who we are to the API server. Many requests share one look-up, so an exec plugin runs once, not once each. */
export class CredentialSource {
  readonly server: URL;
  /** The pod's own namespace, or that of the kubeconfig's context. */
  readonly namespace: string;
  readonly #config = new KubeConfig();
  readonly #clock: Clock;
  readonly #kubeconfig: string | undefined;
  #found: { tokenFile?: string } | undefined;
  #current: { credentials: Promise<Credentials>; at: number } | undefined;

  constructor(clock: Clock, kubeconfig?: string, context?: string) {
    this.#clock = clock;
    if (kubeconfig) this.#config.loadFromFile(kubeconfig);
    else this.#config.loadFromDefault();
    if (context) this.#config.setCurrentContext(context);

    const name = this.#config.getCurrentContext();
    const cluster = this.#config.getCurrentCluster();
    // With nothing to load, client-node invents a context of this name that points at localhost:8080.
    if (!cluster || name === 'loaded-context') {
      throw new Error(
        context ? `The kubeconfig has no context "${context}".` : 'Found no cluster. Set KUBECONFIG, or run in a pod.',
      );
    }
    this.server = new URL(cluster.server);
    this.namespace = this.#config.getContextObject(name)?.namespace?.trim() || 'default';
    this.#kubeconfig = kubeconfig;
  }

  get(): Promise<Credentials> {
    const now = this.#clock.now();
    if (!this.#current || now - this.#current.at > REUSE_MS) {
      const credentials = this.#load();
      this.#current = { credentials, at: now };
      credentials.catch(() => this.forget());
    }
    return this.#current.credentials;
  }

  /** Makes the next request look again, as after a 401. */
  forget(): void {
    this.#current = undefined;
  }

  async #load(): Promise<Credentials> {
    const options: RequestOptions = {};
    await this.#config.applyToHTTPSOptions(options);
    const { ca, cert, key, servername, rejectUnauthorized = true } = options;
    const headers = z.record(z.string(), z.string()).parse(options.headers ?? {});
    this.#found ??= { tokenFile: await findTokenFile(this.#config, this.#kubeconfig) };
    const { tokenFile } = this.#found;
    if (tokenFile) headers.Authorization = `Bearer ${readFileSync(tokenFile, 'utf8').trim()}`;
    return { headers, tls: { ca, cert, key, servername, rejectUnauthorized } };
  }
}

const WithTokenFile = z.object({ tokenFile: z.string() });
const Users = z.object({ users: z.array(z.object({ name: z.string(), user: z.unknown() })) });

/** client-node ignores a kubeconfig's `tokenFile`, and will not read a pod's token again after a 401. */
async function findTokenFile(config: KubeConfig, kubeconfig?: string): Promise<string | undefined> {
  const user = config.getCurrentUser();
  const inCluster = z.object({ config: WithTokenFile }).safeParse(user?.authProvider).data;
  if (inCluster) return inCluster.config.tokenFile;

  const { parse } = await import('yaml');
  const files = kubeconfig ?? (process.env.KUBECONFIG || join(homedir(), '.kube', 'config'));
  for (const file of files.split(delimiter).filter(Boolean)) {
    const entry = Users.safeParse(parse(readFileSync(file, 'utf8'))).data?.users.find(
      ({ name }) => name === user?.name,
    );
    const found = WithTokenFile.safeParse(entry?.user).data;
    if (found) return resolve(dirname(file), found.tokenFile);
  }
  return undefined;
}
