import { systemClock, type Clock } from '@howdah/clock';
import { CredentialSource } from './credentials.ts';
import { errorFrom, isNotFound } from './errors.ts';
import { pathOf, type Kind } from './kind.ts';
import type { Kube, ListOptions, WatchEvent, WriteOptions } from './kube.ts';
import { lingers, type KubeObject, type Manifest } from './object.ts';
import { RateLimit } from './rate-limit.ts';
import { selectorQuery } from './selector.ts';
import { Transport, type Request } from './transport.ts';

export interface ConnectOptions {
  userAgent: string;
  /** Default: `KUBECONFIG`, then `~/.kube/config`, then the pod's ServiceAccount. */
  kubeconfig?: string;
  context?: string;
  /** Requests each second, on average. Default: no limit. */
  rate?: number;
  burst?: number;
  clock?: Clock;
}

export interface Connection extends Kube, AsyncDisposable {
  /** The pod's own namespace, or that of the kubeconfig's context. */
  readonly namespace: string;
}

const AS_METADATA = 'application/json;g=meta.k8s.io;v=v1;as=PartialObjectMetadata';

export function connect(options: ConnectOptions): Connection {
  const { clock = systemClock, rate = 0, burst = rate * 2 } = options;
  const credentials = new CredentialSource(clock, options.kubeconfig, options.context);
  const transport = new Transport(credentials, new RateLimit(clock, rate, burst), clock, options.userAgent);

  async function write<T extends KubeObject>(
    kind: Kind<T>,
    request: Request,
    { fieldManager, signal }: WriteOptions,
    force?: true,
  ): Promise<T> {
    // Strict validation turns a misspelt field into an error, where the default would drop it.
    const path = request.path + query({ fieldManager, fieldValidation: 'Strict', force });
    return decode(kind, await transport.json({ ...request, path, signal }));
  }

  return {
    namespace: credentials.namespace,
    [Symbol.asyncDispose]: () => transport.close(),

    async get(kind, { namespace, name }, { signal, managedFields } = {}) {
      const found = await orNothing(transport.json({ method: 'GET', path: pathOf(kind, namespace, name), signal }));
      return found === undefined ? undefined : decode(kind, found, managedFields);
    },

    async list(kind, options = {}) {
      const { items, metadata } = (await transport.json({
        method: 'GET',
        path: collectionPath(kind, options, { limit: options.limit, continue: options.continue }),
        accept: options.metadataOnly ? `${AS_METADATA}List` : undefined,
        signal: options.signal,
      })) as { items: unknown[] | null; metadata: { resourceVersion: string; continue?: string } };
      return {
        items: (items ?? []).map((item) => decode(kind, item)),
        resourceVersion: metadata.resourceVersion,
        continue: metadata.continue || undefined,
      };
    },

    watch(kind, options, onEvent) {
      const { resourceVersion, timeoutSeconds, metadataOnly, signal } = options;
      const path = collectionPath(kind, options, {
        watch: true,
        allowWatchBookmarks: true,
        resourceVersion,
        timeoutSeconds,
      });
      return transport.lines(
        { method: 'GET', path, accept: metadataOnly ? AS_METADATA : undefined, signal },
        (line) => {
          const { type, object } = JSON.parse(line) as { type: WatchEvent<unknown>['type'] | 'ERROR'; object: unknown };
          if (type === 'ERROR') throw errorFrom(500, object);
          onEvent({ type, object: decode(kind, object) });
        },
      );
    },

    create(kind, manifest, options) {
      const path = pathOf(kind, manifest.metadata.namespace);
      return write(kind, { method: 'POST', path, body: encode(kind, manifest) }, options);
    },

    apply(kind, manifest, options) {
      const path = pathOf(kind, manifest.metadata.namespace, manifest.metadata.name);
      const contentType = 'application/apply-patch+yaml';
      return write(kind, { method: 'PATCH', path, contentType, body: encode(kind, manifest) }, options, true);
    },

    patch(kind, { namespace, name }, body, options) {
      const contentType = 'application/merge-patch+json';
      const path = pathOf(kind, namespace, name) + (options.subresource ? `/${options.subresource}` : '');
      return write(kind, { method: 'PATCH', path, contentType, body }, options);
    },

    replaceStatus(kind, object, options) {
      const path = `${pathOf(kind, object.metadata.namespace, object.metadata.name)}/status`;
      return write(kind, { method: 'PUT', path, body: object }, options);
    },

    async delete(kind, { namespace, name }, { preconditions, foreground, orphan, now, signal } = {}) {
      const body = {
        preconditions,
        propagationPolicy: orphan ? 'Orphan' : foreground ? 'Foreground' : 'Background',
        gracePeriodSeconds: now ? 0 : undefined,
      };
      const answer = await orNothing(
        transport.json({ method: 'DELETE', path: pathOf(kind, namespace, name), body, signal }),
      );
      if (answer === undefined) return undefined;
      // For an object that is gone, some kinds answer with a Status and others with its last state.
      const object = decode(kind, answer);
      return lingers(object) ? object : undefined;
    },

    async verbs({ group, apiVersion, plural }, { signal } = {}) {
      const path = `/${group ? 'apis' : 'api'}/${apiVersion}`;
      const found = await orNothing(transport.json({ method: 'GET', path, signal }));
      const { resources = [] } = (found ?? {}) as { resources?: { name: string; verbs: string[] }[] };
      return resources.find(({ name }) => name === plural)?.verbs ?? [];
    },
  };
}

function encode<T extends KubeObject>({ apiVersion, kind }: Kind<T>, manifest: Manifest<T>): object {
  return { apiVersion, kind, ...manifest };
}

/**
 * The one place where JSON becomes a typed object. The API server has checked it against the kind's schema,
 * so it is not checked again. List items come without their `kind`, and metadata-only objects with another.
 */
function decode<T extends KubeObject>(kind: Kind<T>, json: unknown, whole = false): T {
  const object = json as T & { metadata: { managedFields?: unknown } };
  const { managedFields, ...metadata } = object.metadata;
  return { ...object, apiVersion: kind.apiVersion, kind: kind.kind, metadata: whole ? object.metadata : metadata };
}

type Query = Record<string, string | number | boolean | undefined>;

function collectionPath(kind: Kind, options: ListOptions, rest: Query): string {
  return pathOf(kind, options.namespace) + query({ ...selectorQuery(options), ...rest });
}

function query(parameters: Query): string {
  let text = '';
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined) text += `${text ? '&' : '?'}${name}=${encodeURIComponent(value)}`;
  }
  return text;
}

async function orNothing(request: Promise<unknown>): Promise<unknown> {
  try {
    return await request;
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}
